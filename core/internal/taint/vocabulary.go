package taint

import (
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/link"
)

// A role is what a name of a library does with input.
type role uint8

const (
	// A yields is a source of its kind: its result, or else the arguments in args. What it gives is harmless to class.
	yields role = iota
	// A sink does harm of its class with the arguments in args. With none, every use is a fault.
	sink
	// A cleans makes its operands harmless to class.
	cleans
	passes   // Its result is made from its operands, with their fields in place.
	flattens // Its result is made from its operands and all their fields.
	joins    // It puts "/" between its operands.
	formats  // Its first operand, or the first of args, is a template for the rest.
	reads    // It returns the element of its receiver that its first argument names.
	stores   // It adds its last argument to its receiver, under the first if there are two.
	appends  // It adds its arguments to the text of its receiver.
	decodes  // It fills its last argument from its other operands.
	collects // It returns a list of its arguments.
	wraps    // It returns what its first argument stands for.
	means    // It is another name for is.
	checks   // Where it is true, its operands are harmless to class.
	looksUp  // It tells whether one operand is in another.
)

// An api gives a role to some names.
type api struct {
	role role
	// names has spaces between them. Braces list alternatives, and one "*" stands for any part of the way.
	// ":key" is a key of a literal, and "<kind>" a kind of node.
	names string
	kind  Kind
	class Class
	// args lists positions, keywords, "this" for the receiver, "=" for an assigned value, "1+" for all from there on.
	args string
	// fields lists those fields of an argument that count as it does.
	fields string
	// needs is what the text around the input must be. It tells a sink by its use where its receiver is unknown.
	// A cleans gives it to what it cleans.
	needs mark
	// spares is what the text around the input must not be.
	spares       mark
	when, unless given
	// isShell is set for a Command sink whose argument is a line for a shell.
	isShell bool
	// is says what is wrong with a Crypto sink, or is the name that a means stands for.
	is string
}

// A given holds if one of the arguments or options args has a text or a name among is, which ignores case and may have a "*".
type given struct{ args, is string }

// A convention names a parameter that has no type by what it is called, and if next is set, by what the next one is.
type convention struct{ called, next, is, nextIs string }

// A language is what is known of the libraries of one.
type language struct {
	apis        []api
	conventions []convention
	// hints are words without which a file has no source that its edges do not show.
	hints string
	// carriers are the objects through which a function that is given one can read input or write a page.
	carriers string
	// self is the variable of a method's receiver, where the method does not declare one.
	self string
	// statuses are variables that by custom hold no data.
	statuses string
	// bindsParameters is set if frameworks give input to the parameters of a route's handler.
	bindsParameters bool
	// shorten brings the name of an external symbol to the form that apis use.
	shorten func(string) string

	once   sync.Once
	byWord map[string][]pattern
	// unresolved has the words of the sinks that are looked for in every file, by the key of their open edges.
	unresolved map[link.Key]string
}

type pattern struct {
	*api
	name string
}

func languageOf(dialect string) *language {
	var l *language
	switch link.Family(dialect) {
	case "javascript":
		l = javascript
	case "python":
		l = python
	case "php":
		l = php
	case "go":
		l = golang
	case "java":
		l = java
	default:
		return nil
	}
	l.once.Do(l.compile)
	return l
}

func (l *language) compile() {
	l.byWord, l.unresolved = map[string][]pattern{}, map[link.Key]string{}
	for _, apis := range [][]api{l.apis, common} {
		for i := range apis {
			a := &apis[i]
			for names := range strings.FieldsSeq(a.names) {
				for _, name := range expand(names) {
					word := dotted.Last(name)
					l.byWord[word] = append(l.byWord[word], pattern{a, name})
					if a.role == sink && (a.class&(SQL|Crypto) != 0 || a.class == Command && name == word) {
						l.unresolved[link.OpenKey(word)] = word
					}
				}
			}
		}
	}
}

func expand(names string) (all []string) {
	before, rest, ok := strings.Cut(names, "{")
	if !ok {
		return []string{names}
	}
	choices, after, _ := strings.Cut(rest, "}")
	for choice := range strings.SplitSeq(choices, ",") {
		all = append(all, expand(before+choice+after)...)
	}
	return all
}

// matches reports whether a name fits a pattern with at most one "*". In "a.*.b" that may stand for nothing.
func matches(pattern, name string) bool {
	before, after, ok := strings.Cut(pattern, "*")
	if !ok {
		return pattern == name
	}
	return strings.HasPrefix(name, before) && strings.HasSuffix(name, after)
}

// all returns what is known of a name, the language's own first.
func (l *language) all(name string) (found []*api) {
	for _, p := range l.byWord[dotted.Last(name)] {
		if matches(p.name, name) && !slices.Contains(found, p.api) {
			found = append(found, p.api)
		}
	}
	return found
}

// find returns the first api of a name that has one of the roles, or nil.
func (l *language) find(name string, roles ...role) *api {
	for _, p := range l.byWord[dotted.Last(name)] {
		if slices.Contains(roles, p.role) && matches(p.name, name) {
			return p.api
		}
	}
	return nil
}

// canonical returns the name that another stands for.
func (l *language) canonical(name string) string {
	if a := l.find(name, means); a != nil {
		return a.is
	}
	return name
}

// Texts that name weak algorithms, for a given.
const (
	weakHashes  = "md2 md4 md5 sha1 sha-1"
	weakCiphers = "des des-* des/* des3 desede* tripledes rc2* rc4* arcfour bf bf-* blowfish* *-ecb aes/ecb* aes"
)

// What is wrong with a Crypto sink.
const (
	WeakHash   = "uses a hash whose collisions are cheap (MD5 or SHA-1)"
	WeakCipher = "uses a broken cipher or mode (DES, RC4, Blowfish or ECB)"
	NoVerify   = "turns off the check of TLS certificates"
)

// common has the methods whose names mean the same in every library. Any other method of input returns input.
var common = []api{
	{role: cleans, class: anyClass, names: "*.{length,count,lastIndexOf,rfind,isEmpty,endsWith,endswith,exists,hashCode,getTime,toFixed,isoformat,toISOString,hexdigest,digest}"},
	{role: reads, names: "*.{get,Get,getOrDefault,getlist,getAll,pop,getString,getProperty}"},
	{role: stores, names: "*.{push,unshift,add,Add,put,set,Set,insert,extend,addAll,setdefault}"},
	{role: flattens, names: "*.{concat,join,toString,String}"},
	{role: checks, class: anyClass, names: "*.{test,match,matches,fullmatch,Match,MatchString,isdigit,isalnum,isalpha,isnumeric,isdecimal,isidentifier,isNumeric,isInt,isUUID,isIP,isAlphanumeric,isInteger}"},
	{role: checks, class: Path | Redirect | SSRF, names: "*.{startsWith,startswith,HasPrefix,is_relative_to,relative_to,commonpath}"},
	{role: looksUp, names: "*.{includes,has,contains,containsKey,Contains,ContainsAny,indexOf,hasOwnProperty,hasOwn,equals,equalsIgnoreCase}"},
}
