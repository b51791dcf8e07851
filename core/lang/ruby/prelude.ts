// What types flow through in Ruby's core classes. Ruby has no syntax for types, and facts
// are the same for every language, so this is TypeScript. `make signatures` reads it.

interface Object {
  "dup"(): this;
  "clone"(): this;
  "freeze"(): this;
  "itself"(): this;
  "presence"(): this;
  tap(block: (self: this) => any): this;
  then<R>(block: (self: this) => R): R;
  "to_s"(): String;
  "inspect"(): String;
  "nil?"(): any;
  "frozen?"(): any;
  "respond_to?"(): any;
  "send"(): any;
  "public_send"(): any;
  "instance_variable_get"(): any;
  "instance_variable_set"(): any;
  "instance_variable_defined?"(): any;
  "hash"(): any;
  "eql?"(): any;
  "equal?"(): any;
  "method"(): any;
  "object_id"(): any;
  "puts"(): any;
  "print"(): any;
  "p"(): any;
  "warn"(): any;
  "raise"(): any;
  "fail"(): any;
  "format"(): any;
  "require"(): any;
  "require_relative"(): any;
  "loop"(): any;
  "lambda"(): any;
  "proc"(): any;
  "block_given?"(): any;
  "sleep"(): any;
}

interface Module extends Object {
  "name"(): String;
  "const_get"(): any;
  "const_defined?"(): any;
  "define_method"(): any;
  "class_eval"(): any;
  "instance_methods"(): any;
  "private_constant"(): any;
  "private_class_method"(): any;
  "autoload"(): any;
}

interface Enumerable<T> extends Object {
  "each"(block?: (item: T) => any): this;
  "each_entry"(block?: (item: T) => any): this;
  "reverse_each"(block?: (item: T) => any): this;
  each_with_index(block?: (item: T, index: Integer) => any): this;
  each_with_object<M>(memo: M, block: (item: T, memo: M) => any): M;
  "inject"<M>(memo?: M, block?: (memo: M, item: T) => M): M;
  "reduce"<M>(memo?: M, block?: (memo: M, item: T) => M): M;
  "map"<R>(block?: (item: T) => R): Array<R>;
  "collect"<R>(block?: (item: T) => R): Array<R>;
  "filter_map"<R>(block?: (item: T) => R): Array<R>;
  flat_map<R>(block?: (item: T) => Array<R>): Array<R>;
  "select"(block?: (item: T) => any): Array<T>;
  "filter"(block?: (item: T) => any): Array<T>;
  "reject"(block?: (item: T) => any): Array<T>;
  "find_all"(block?: (item: T) => any): Array<T>;
  "sort_by"(block?: (item: T) => any): Array<T>;
  "uniq"(block?: (item: T) => any): Array<T>;
  "take_while"(block?: (item: T) => any): Array<T>;
  "drop_while"(block?: (item: T) => any): Array<T>;
  "to_a"(count?: any): Array<T>;
  "take"(count?: any): Array<T>;
  "drop"(count?: any): Array<T>;
  "grep"(count?: any): Array<T>;
  "compact"(count?: any): Array<T>;
  "reverse"(count?: any): Array<T>;
  sort(block?: (a: T, b: T) => any): Array<T>;
  "find"(block?: (item: T) => any): T;
  "detect"(block?: (item: T) => any): T;
  "min_by"(block?: (item: T) => any): T;
  "max_by"(block?: (item: T) => any): T;
  "first"(block?: (item: T) => any): T;
  "last"(block?: (item: T) => any): T;
  "min"(block?: (item: T) => any): T;
  "max"(block?: (item: T) => any): T;
  "any?"(block?: (item: T) => any): any;
  "all?"(block?: (item: T) => any): any;
  "none?"(block?: (item: T) => any): any;
  "one?"(block?: (item: T) => any): any;
  "count"(block?: (item: T) => any): any;
  "sum"(block?: (item: T) => any): any;
  "index"(block?: (item: T) => any): any;
  "find_index"(block?: (item: T) => any): any;
  "to_h"(block?: (item: T) => any): any;
  group_by(block?: (item: T) => any): Hash<any, Array<T>>;
  partition(block?: (item: T) => any): Array<Array<T>>;
}

declare class Array<T> implements Enumerable<T> {
  "self[]"(index?: any): T;
  "fetch"(index?: any): T;
  "at"(index?: any): T;
  "pop"(index?: any): T;
  "shift"(index?: any): T;
  "sample"(index?: any): T;
  "delete_at"(index?: any): T;
  "<<"(other?: any): this;
  "push"(other?: any): this;
  "append"(other?: any): this;
  "unshift"(other?: any): this;
  "concat"(other?: any): this;
  "+"(other?: any): this;
  "-"(other?: any): this;
  "|"(other?: any): this;
  "&"(other?: any): this;
  "flatten"(other?: any): this;
  "shuffle"(other?: any): this;
  "compact!"(other?: any): this;
  "uniq!"(other?: any): this;
  "sort!"(other?: any): this;
  "clear"(other?: any): this;
  "select!"(block?: (item: T) => any): this;
  "reject!"(block?: (item: T) => any): this;
  "delete_if"(block?: (item: T) => any): this;
  "keep_if"(block?: (item: T) => any): this;
  "sort_by!"(block?: (item: T) => any): this;
  "map!"(block?: (item: T) => any): this;
  join(separator?: any): String;
}

declare class Set<T> implements Enumerable<T> {
  constructor(items?: Enumerable<T>);
}

declare class Range implements Enumerable<any> {}

declare class Hash<K, V> implements Object {
  "self[]"(key?: any): V;
  "fetch"(key?: any): V;
  "delete"(key?: any): V;
  "each"(block?: (key: K, value: V) => any): this;
  "each_pair"(block?: (key: K, value: V) => any): this;
  "select"(block?: (key: K, value: V) => any): this;
  "reject"(block?: (key: K, value: V) => any): this;
  "map"<R>(block?: (key: K, value: V) => R): Array<R>;
  "flat_map"<R>(block?: (key: K, value: V) => R): Array<R>;
  each_value(block?: (value: V) => any): this;
  transform_values<R>(block?: (value: V) => R): Hash<K, R>;
  keys(): Array<K>;
  values(): Array<V>;
  "merge"(other?: any): this;
  "merge!"(other?: any): this;
  "compact"(other?: any): this;
  "slice"(other?: any): this;
}

declare class String implements Object {
  "strip"(a?: any, b?: any): String;
  "chomp"(a?: any, b?: any): String;
  "downcase"(a?: any, b?: any): String;
  "upcase"(a?: any, b?: any): String;
  "capitalize"(a?: any, b?: any): String;
  "sub"(a?: any, b?: any): String;
  "gsub"(a?: any, b?: any): String;
  "tr"(a?: any, b?: any): String;
  "+"(a?: any, b?: any): String;
  "*"(a?: any, b?: any): String;
  "%"(a?: any, b?: any): String;
  "split"(separator?: any): Array<String>;
  "lines"(separator?: any): Array<String>;
  "chars"(separator?: any): Array<String>;
}

declare class Symbol implements Object {}
declare class Integer implements Object {}
declare class Float implements Object {}
declare class Regexp implements Object {}
declare class File implements Object {}
declare class Dir implements Object {}
declare class Time implements Object {}
declare class Struct implements Object {}
declare class Exception implements Object {}
declare class StandardError implements Object {}
declare class RuntimeError implements Object {}
declare class ArgumentError implements Object {}
