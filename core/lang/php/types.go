package php

import (
	"iter"
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// A typeReader reads a type from text: a declared one, or a richer one in a doc comment.
type typeReader struct {
	*extractor
	extract.Scanner
	whole node // what the text is in
}

func (x *extractor) reader(n node) *typeReader {
	return &typeReader{x, extract.Scan(n, " \t\r\n*"), n}
}

// declared describes a declared type, which a doc comment may refine.
func (x *extractor) declared(n node, documented expr) expr {
	native := unknown
	if n.Exists() {
		native = x.reader(n).union()
	}
	if documented != unknown {
		return documented
	}
	return native
}

// tags yields a reader placed after each tag of that name in a doc comment, in its plain or a checker's spelling.
func (x *extractor) tags(doc node, name string) iter.Seq[*typeReader] {
	return func(yield func(*typeReader) bool) {
		text := doc.Text()
		for at := 0; strings.HasPrefix(text, "/**"); {
			found := strings.IndexByte(text[at:], '@')
			if found < 0 {
				return
			}
			r := x.reader(doc)
			r.At = at + found + 1
			tag, _ := r.Word("-")
			at = r.At
			for _, decoration := range [...]string{"phpstan-", "psalm-", "template-"} {
				tag = strings.TrimPrefix(tag, decoration)
			}
			if (tag == name || tag == "covariant" && name == "template") && !yield(r) {
				return
			}
		}
	}
}

// documented returns the type of the last tag of that name, and for that variable if one is given.
func (x *extractor) documented(doc node, tag, variable string) (typ expr) {
	for r := range x.tags(doc, tag) {
		line, _, _ := strings.Cut(r.Rest(), "\n")
		if _, after, names := strings.Cut(line, variable); names && (variable == "" || after == "" || !extract.IsWordByte(after[0])) {
			typ = r.union()
		}
	}
	return typ
}

// templates declares the `@template T of Bound` tags of a doc comment as the type parameters of owner.
func (x *extractor) templates(owner facts.DeclID, doc node) {
	params := x.Begin()
	for r := range x.tags(doc, "template") {
		name, _ := r.Word("")
		id := x.Declare(extract.Spec{Kind: facts.TypeParam, Name: name, Whole: doc})
		if word, _ := r.Word(""); word == "of" {
			bound := r.union()
			x.Decl(id).Type = bound
		}
		x.Push(x.Of(facts.OpDecl, id))
	}
	x.Decl(owner).TypeParams = x.End(params)
}

func (r *typeReader) union() expr {
	members := r.Begin()
	for r.Push(r.term()); r.Accept('|'); {
		r.Push(r.term())
	}
	union := r.EndUnion(members)
	if rest := r.Rest(); len(rest) > 1 && rest[0] == '&' && rest[1] != '$' && r.Accept('&') {
		return r.Group(facts.OpAll, r.List(union, r.term()))
	}
	return union
}

func (r *typeReader) term() (typ expr) {
	if !r.Enter() {
		return unknown
	}
	defer r.Leave()
	if r.Accept('?'); r.Accept('(') {
		typ = r.union()
		r.SkipBrackets()
	} else {
		typ = r.atom()
	}
	for strings.HasPrefix(r.Rest(), "[]") {
		r.At, typ = r.At+2, r.array(unknown, typ)
	}
	return typ
}

func (x *extractor) array(key, value expr) expr {
	return x.Pair(facts.OpContainer, facts.Map, key, value)
}

// items reads types up to the closing bracket, if an opening one comes at once.
func (r *typeReader) items(opening string) (items []expr) {
	if !strings.HasPrefix(r.Rest(), opening) {
		return nil
	}
	for r.At++; len(items) == 0 || r.Accept(','); {
		items = append(items, r.union())
	}
	r.SkipBrackets()
	return items
}

func (r *typeReader) atom() expr {
	name, offset := r.Word(`\-$`)
	args := r.items("<")
	if strings.HasPrefix(r.Rest(), "{") {
		return r.shape()
	}
	key, value := unknown, unknown
	if len(args) > 0 {
		value = args[min(1, len(args)-1)]
	}
	if len(args) > 1 {
		key = args[0]
	}
	if instance, ok := r.ownClass(name); ok {
		return instance
	}
	switch plain := strings.TrimPrefix(name, separator); plain {
	case "null", "void", "never", "false":
		return extract.None
	case "array", "list", "iterable", "non-empty-array", "non-empty-list":
		return r.array(key, value)
	case "class-string":
		return r.Wrap(facts.OpClassOf, value)
	case "callable", "Closure":
		return r.callable()
	case "Traversable", "Iterator", "IteratorAggregate", "Generator", "ArrayIterator", "ArrayAccess":
		args = []expr{key, value} // a lone argument is the value
	default:
		if plain == "" || plain[0] < 'A' || plain[0] >= 'a' && !strings.Contains(plain, separator) && plain != "stdClass" {
			return unknown // a scalar, mixed, or a literal
		}
	}
	class, _ := r.Lookup(name, facts.AsType)
	if r.Op(class) != facts.OpDecl {
		class = r.named(name, true)
		r.ReferAt(class, offset+uint32(len(name)-len(lastPart(name))), facts.References)
	}
	return r.With(facts.OpInstance, class, r.List(args...))
}

// shape reads the `{a: A, b?: B}` or `{A, B}` of an array.
func (r *typeReader) shape() expr {
	members := r.Begin()
	r.At++
	for position := 0; position == 0 || r.Accept(','); position++ {
		start := r.At
		key, _ := r.Word(`-'"?`)
		if !r.Accept(':') || r.Peek() == ':' {
			r.At, key = start, strconv.Itoa(position)
		}
		r.Push(r.Keyword(strings.Trim(key, `'"?`), r.union()))
	}
	r.SkipBrackets()
	return r.Group(facts.OpTuple, r.End(members))
}

// callable reads the `(A, B): R` of a function type.
func (r *typeReader) callable() expr {
	types := r.items("(")
	if types == nil {
		return unknown
	}
	result := unknown
	if r.Accept(':') {
		result = r.term()
	}
	return r.FunctionType(r.whole, types, result)
}
