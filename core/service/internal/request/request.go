// Package request finds the places where a file asks something of a server, by HTTP or in GraphQL.
//
// A library is recognised by what a call resolves to, and its URL is worked out by package value.
package request

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/derive"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// A Request is one call that sends one, or may.
type Request struct {
	Line int
	// Method is empty if it is not known.
	Method string
	// URLs are those that it may be sent to.
	URLs []value.Text
	// Confidence is zero for a call that is a request only if Callee passes its argument on to one.
	Confidence float64
	// IsSure is set if it is a library's call or is declared, and so is a request whether or not an endpoint fits.
	IsSure bool
	// Callee is the project's function that is called, if any, and Arguments has what each of the first may be.
	Callee    graph.Key
	Arguments [][]value.Text
	// Within is the function that it is written in, if any.
	Within     graph.Key
	Parameters graph.Parameters
	// isNamedLikeOne is set if the callee's name is that of a verb or of a sender.
	isNamedLikeOne bool
}

// A Document is a text in GraphQL that starts on a line.
type Document struct {
	Line int
	Text string
}

// Found is what a file has of both.
type Found struct {
	Requests  []Request
	Documents []Document
}

// InFile keeps that of each file.
var InFile = &derive.PerFile[Found]{Make: scan}

type scanner struct {
	*value.Reader
	table
	file *source.File
	// importsSender is set if the file uses a library's name that may send, so that callees are worth looking up.
	importsSender bool
	Found
}

func scan(ctx context.Context, f *source.File) Found {
	s := &scanner{Reader: value.NewReader(ctx, f), table: tableOf(f.Dialect()), file: f}
	s.importsSender = slices.ContainsFunc(f.Snapshot().Program().File(f.Path()).Links.Externals, func(name string) bool { return s.maySend(dotted.Last(name)) })
	f.Tree.Root.Walk(func(n *syntax.Node) bool {
		switch {
		case strings.Contains(n.Kind, "decorator") || strings.Contains(n.Kind, "annotation") || n.Kind == "attribute_list":
			return false
		case n.Is(syntax.Call):
			s.call(n)
		case n.Is(syntax.Literal):
			s.document(n)
		case n.Kind == "pair" && len(n.Children) == 2:
			s.rewrite(n)
		}
		return true
	})
	s.interfaces()
	return s.Found
}

func (s *scanner) call(n *syntax.Node) {
	args, name := n.Arguments(), source.NameOf(n)
	if len(args) == 0 || !s.maySend(name.Text()) && !slices.ContainsFunc(args, hasSlash) && !s.isImported(n) {
		return
	}
	c, ok := value.Alternatives(s.Value(n))[0].(*value.Call)
	if !ok {
		return
	}
	r := Request{Line: s.file.LineOf(cmp.Or(name, n))}
	for _, path := range s.pathsOf(c.Callee, 0) {
		dot := strings.LastIndexByte(path, '.')
		if library := s.clientOf(path[:max(dot, 0)], path[dot+1:]); library != nil && s.fromLibrary(&r, library, path[dot+1:], c, n) {
			s.add(r, n)
			return
		}
	}
	if to := s.file.Target(n); (to.IsZero() || !to.IsDeclaredByLibrary()) && s.fromUnknown(&r, name.Text(), c) {
		if r.Callee == 0 && r.Method != "" && s.importsKtor() {
			r.Confidence, r.IsSure = s.clientOf(ktor, "get").confidence, true
		}
		s.add(r, n)
	}
}

// importsKtor reports whether a file has Ktor's verbs in scope. They are extensions, to which a wildcard leaves no edge.
func (s *scanner) importsKtor() bool {
	return slices.ContainsFunc(s.file.Outgoing(graph.Imports), func(e graph.Edge) bool { return e.To.IsExternal() && strings.HasPrefix(e.To.ID(), ktor) })
}

// isImported reports whether a call may be of a library's client under another name.
func (s *scanner) isImported(n *syntax.Node) bool {
	if !s.importsSender {
		return false
	}
	to := s.file.Target(n)
	return !to.IsZero() && to.IsExternal() && s.maySend(to.Name())
}

// hasSlash reports whether an argument is a string with a slash in it, or has one near its top, or is named as one.
func hasSlash(arg syntax.Argument) (found bool) {
	found = arg.Value.Text() == "url"
	arg.Value.Walk(func(n *syntax.Node) bool {
		found = found || n.Is(syntax.Literal) && strings.Contains(n.Text(), "/") || n.Text() == "url" && n.Parent != nil && n.Parent.Kind == "pair"
		return !found && !n.Is(syntax.Function, syntax.Call)
	})
	return found
}

// maxChain bounds the receivers and calls that are followed to a library.
const maxChain = 12

// pathsOf returns the dotted names that a value may be reached by: "httpx.Client.get" for the "get" of what that call made.
func (s *scanner) pathsOf(v value.Value, depth int) (paths []string) {
	if depth > maxChain {
		return nil
	}
	switch v := v.(type) {
	case *value.Either:
		for _, one := range v.Values {
			paths = append(paths, s.pathsOf(one, depth+maxChain/3)...)
		}
	case *value.Record:
		return s.pathsOf(v.Class, depth+1)
	case *value.Call:
		if v.Named().Key == 0 {
			return s.pathsOf(v.Callee, depth+1)
		} else if result := s.Force(v); result != value.Value(v) {
			return s.pathsOf(result, depth+1)
		}
	case *value.Named:
		if v.Library != "" {
			paths = append(paths, strings.TrimSuffix(strings.NewReplacer(`\`, ".", "::", ".", "node:", "", ".default.", ".").Replace(v.Library), ".default"))
		}
		switch {
		case v.Key != 0 && s.Symbol(v).IsCallable():
		case v.Key != 0:
			if forced := s.Force(v); forced != value.Value(v) {
				paths = append(paths, s.pathsOf(forced, depth+1)...)
			}
		case v.Of != nil:
			for _, of := range s.pathsOf(v.Of, depth+1) {
				paths = append(paths, of+"."+v.Name)
			}
		case v.Library == "" && v.Name != "" && (depth == 0 || strings.ContainsAny(v.Name[:1], "$ABCDEFGHIJKLMNOPQRSTUVWXYZ") || v.Name == "window" || v.Name == "useNuxtApp"):
			paths = append(paths, v.Name) // a global that the project does not declare
		}
	}
	return paths
}

func (s *scanner) fromLibrary(r *Request, library *client, name string, c *value.Call, n *syntax.Node) bool {
	at := library.url
	r.Confidence, r.IsSure, r.Method = library.confidence, true, verbOf(name)
	if name == "request" && s.methodIn(c.Arg(0, "method")) != "" || name == "request" && len(c.Args) > 1 && !wordlist.Has(link.ScriptDialects, s.file.Dialect()) {
		at = 1
	}
	switch {
	case at > 0:
		r.Method = s.methodIn(c.Arg(at-1, "method"))
	case library.methodAfter:
		r.Method = s.methodIn(c.Arg(1))
	case r.Method == "" && library.fluent:
		r.Method = chainedMethod(n)
	case r.Method == "":
		r.Method = s.optionalMethod(c, name != "curl_init" && name != "urlopen" && name != "Request" || len(c.Args) == 1 && c.Keywords == nil && name == "urlopen")
	}
	target := s.urlIn(c, at)
	if inner, ok := target.(*value.Call); target == nil || ok && inner.Named().Name == "Request" {
		return false // It has a call of its own.
	}
	base := s.baseOf(c, 0)
	for _, url := range s.Texts(target) {
		if base != nil && !strings.Contains(string(url), "://") {
			url = value.Text(strings.TrimSuffix(string(s.Texts(base)[0]), "/") + "/" + strings.TrimPrefix(string(url), "/"))
		}
		r.URLs = append(r.URLs, url)
	}
	return true
}

// fromUnknown takes a call for a request if it is named like one, or is the project's own, and is given what looks like a URL.
func (s *scanner) fromUnknown(r *Request, name string, c *value.Call) bool {
	callee := s.Symbol(c.Callee)
	if !callee.IsZero() && callee.IsCallable() {
		r.Callee = callee.Key()
	}
	position := 0
	if r.Method = verbOf(name); s.methodIn(c.Arg(0)) != "" {
		r.Method, position = s.methodIn(c.Arg(0)), 1
	}
	options, _ := c.Arg(position).(*value.Record)
	isDescribed := c.Keywords.Get("url") != nil && strings.Contains(strings.ToLower(name), "request")
	if r.Method != "" || options.Get("url") != nil || isDescribed || slices.Contains(senders[:], strings.ToLower(name)) {
		r.Confidence, r.isNamedLikeOne = lookalike, true
	}
	isHandler := func(v value.Value) bool {
		_, isFunction := v.(*value.Function)
		return isFunction || !s.Symbol(v).IsZero() && s.Symbol(v).IsCallable()
	}
	declaresRoute := c.Block != nil || slices.ContainsFunc(c.Args, isHandler) || strings.Contains(c.Named().Library, ".RequestPredicates.")
	if r.Confidence == 0 && r.Callee == 0 || declaresRoute {
		return false
	}
	if target := s.urlIn(c, position); target != nil {
		r.URLs = slices.DeleteFunc(s.Texts(target), func(url value.Text) bool { return !looksLikeURL(url) })
	}
	r.Method = cmp.Or(r.Method, s.optionalMethod(c, options != nil))
	const firstArguments = 4
	for i := 0; r.Callee != 0 && i < min(max(len(c.Args), 1), firstArguments); i++ {
		r.Arguments = append(r.Arguments, cloned(s.Texts(s.urlIn(c, i))))
	}
	if len(r.URLs) == 0 {
		r.Confidence = 0
	}
	return len(r.URLs) > 0 || r.Callee != 0 && (r.isNamedLikeOne || slices.ContainsFunc(slices.Concat(r.Arguments...), looksLikeURL))
}

func looksLikeURL(url value.Text) bool {
	parts := url.Parts()
	if len(parts) > 1 && parts[0].IsHole {
		parts = parts[1:]
	}
	return len(parts) > 0 && !parts[0].IsHole && (parts[0].Text[0] == '/' || strings.HasPrefix(parts[0].Text, "http://") || strings.HasPrefix(parts[0].Text, "https://"))
}

// urlIn returns the argument at a position, or the URL among its options.
func (s *scanner) urlIn(c *value.Call, position int) value.Value {
	v := c.Arg(position, urlKeys[:len(urlKeys)-1]...)
	if options, ok := s.Force(v).(*value.Record); ok {
		return options.Get(urlKeys[:]...)
	}
	return v
}

// methodIn returns the method that a value names, as "POST" or HttpMethod.Post does, or "".
func (s *scanner) methodIn(v value.Value) string {
	if n, ok := v.(*value.Named); ok && n.Key == 0 && (n.Of != nil || n.Library != "") {
		return verbOf(n.Name)
	} else if v == nil {
		return ""
	}
	if texts := s.Texts(v); len(texts) == 1 && slices.Contains(verbs[:], strings.ToUpper(string(texts[0]))) {
		return strings.ToUpper(string(texts[0]))
	}
	return ""
}

// optionalMethod returns the method among the options of a call. If all its options are known and none is that, it may be GET.
func (s *scanner) optionalMethod(c *value.Call, isGetByDefault bool) string {
	for i, arg := range append([]value.Value{c.Keywords}, c.Args...) {
		switch arg := s.Force(arg).(type) {
		case *value.Record:
			if method := arg.Get(methodKeys[:]...); method != nil {
				return s.methodIn(method)
			}
			isGetByDefault = isGetByDefault && (arg == nil || !strings.Contains(c.At.Text(), "..."))
		case *value.Function:
		default:
			isGetByDefault = isGetByDefault && i < 2
		}
	}
	if isGetByDefault {
		return "GET"
	}
	return ""
}

// chainedMethod returns the verb among the calls before and after one, as in client.post().uri(u) or builder.url(u).delete().
func chainedMethod(n *syntax.Node) (method string) {
	for n.Parent.Is(syntax.Call, syntax.Member) && n.Parent.Start == n.Start {
		n = n.Parent
	}
	n.Walk(func(inner *syntax.Node) bool {
		if inner.Is(syntax.Call) {
			method = cmp.Or(method, verbOf(source.NameOf(inner).Text()))
		}
		return inner.Start == n.Start
	})
	return method
}

// baseOf returns the base URL that a call, or what made its receiver, was given.
func (s *scanner) baseOf(v value.Value, depth int) value.Value {
	if depth > maxChain {
		return nil
	}
	switch v := v.(type) {
	case *value.Either:
		return s.baseOf(v.Values[0], depth+1)
	case *value.Named:
		if forced := s.Force(v); forced != value.Value(v) {
			return s.baseOf(forced, depth+1)
		}
		return s.baseOf(v.Of, depth+1)
	case *value.Call:
		for _, arg := range append([]value.Value{v.Keywords}, v.Args...) {
			if options, ok := s.Force(arg).(*value.Record); ok && options.Get(baseKeys[:]...) != nil {
				return options.Get(baseKeys[:]...)
			}
		}
		if first := v.Arg(0, "url"); depth > 0 && first != nil && slices.Contains(baseCalls[:], v.Named().Name) {
			if _, isOptions := s.Force(first).(*value.Record); !isOptions {
				return first
			}
		}
		if forced := s.Force(v); depth > 0 && forced != value.Value(v) {
			return s.baseOf(forced, depth+1)
		}
		return s.baseOf(v.Callee, depth+1)
	}
	return nil
}

func (s *scanner) add(r Request, n *syntax.Node) {
	if within := s.file.Enclosing(n); within.IsCallable() {
		r.Within, r.Parameters = within.Key(), within.Parameters()
	}
	r.URLs = cloned(r.URLs)
	s.Requests = append(s.Requests, r)
}

// cloned returns texts that do not keep the source of their file in memory.
func cloned(texts []value.Text) []value.Text {
	for i, text := range texts {
		texts[i] = value.Text(strings.Clone(string(text)))
	}
	return texts
}
