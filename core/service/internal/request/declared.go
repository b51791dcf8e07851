package request

import (
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/value"
)

// interfaces adds the methods of those that a library turns into clients, as Feign, Retrofit and Spring's HttpExchange do.
func (s *scanner) interfaces() {
	if dialect := s.file.Dialect(); dialect != "java" && dialect != "kotlin" {
		return
	}
	for _, t := range s.file.Within() {
		if t.Kind() != "interface" {
			continue
		}
		host, prefix, isFeign := value.Text(""), value.Text(""), false
		for _, a := range s.Decorators(s.file.Declaration(t)) {
			switch a.Named().Name {
			case "FeignClient":
				isFeign, host, prefix = true, "http://"+s.first(a.Arg(0, "name", "value")), s.first(a.Arg(-1, "path"))+prefix
			case "RequestMapping", "HttpExchange":
				prefix += s.first(a.Arg(0, "value", "path", "url"))
			}
		}
		for _, method := range t.Members() {
			s.annotated(method, host+prefix, isFeign)
		}
	}
}

func (s *scanner) annotated(method graph.Symbol, base value.Text, isFeign bool) {
	for _, a := range s.Decorators(s.file.Declaration(method)) {
		name, verb := a.Named().Name, verbOf(a.Named().Name)
		if name == "RequestMapping" {
			verb = s.methodIn(a.Arg(-1, "method"))
		}
		isRetrofit := slices.Contains(verbs[:], name) && len(a.Args) > 0 // Those of JAX-RS, which are a server's, have no argument.
		if isRetrofit || verb != "" && strings.HasSuffix(name, "Exchange") || isFeign && strings.HasSuffix(name, "Mapping") {
			url := base + "/" + value.Text(strings.TrimPrefix(string(s.first(a.Arg(0, "value", "path", "url"))), "/"))
			s.Requests = append(s.Requests, Request{Line: method.Line(), Method: verb, URLs: []value.Text{url}, Confidence: annotated, IsSure: true})
		}
	}
}

func (s *scanner) first(v value.Value) value.Text {
	if items := s.Items(v); len(items) > 0 {
		return s.Texts(items[0])[0]
	}
	return ""
}

// rewrite adds the destination of a rule in Next.js's settings, if it is another server.
func (s *scanner) rewrite(pair *syntax.Node) {
	if pair.Children[0].Text() != "destination" || !strings.HasPrefix(path.Base(s.file.Path()), "next.config.") {
		return
	}
	urls := slices.DeleteFunc(s.Texts(s.Value(pair.Children[1])), func(url value.Text) bool { return !looksLikeURL(url) || url[0] == '/' })
	if len(urls) > 0 {
		s.add(Request{Line: s.file.LineOf(pair), URLs: urls, Confidence: rewritten, IsSure: true}, pair)
	}
}

// document adds a string that starts as GraphQL does. What is put into it from outside, mostly fragments, is left out.
func (s *scanner) document(literal *syntax.Node) {
	text := literal.Text()
	if !strings.Contains(text, "{") {
		return
	}
	text = strings.Trim(strings.TrimLeft(text, "rfbR@$#"), "\"'`")
	var plain strings.Builder
	for rest := text; rest != ""; {
		before, hole, _ := strings.Cut(rest, "${")
		plain.WriteString(before)
		_, rest, _ = strings.Cut(hole, "}")
	}
	text = strings.NewReplacer(`\"`, `"`, `\n`, " ", `\$`, "$").Replace(plain.String())
	start := strings.TrimSpace(text)
	tag := ""
	for outer := literal.Parent; outer != nil && tag == "" && outer.Is(syntax.Call, syntax.Arguments); outer = outer.Parent {
		tag = outer.Get(syntax.Target).Text()
	}
	if tag == "gql" || tag == "graphql" || slices.ContainsFunc([]string{"query", "mutation", "subscription", "#graphql", "type "}, func(word string) bool { return strings.HasPrefix(start, word) }) {
		s.Documents = append(s.Documents, Document{s.file.LineOf(literal), strings.Clone(text)})
	}
}
