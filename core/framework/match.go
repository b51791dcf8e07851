package framework

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// Template returns the path in one form for all frameworks: see the function of that name.
func (r Route) Template() string { return Template(r.Path) }

// TakesRest reports whether the route serves all the paths below one.
func (r Route) TakesRest() bool { return strings.Contains(r.Template(), takesRest+"}") }

// Template rewrites a path's parameters, however a framework writes them, as "{name}", as "{name?}"
// where one may be left out, and as "{name...}" where one takes the rest of the path.
func Template(path string) string {
	var t strings.Builder
	for path != "" {
		name, mark, rest := parameter(path)
		switch {
		case rest != path:
			t.WriteString("{" + cmp.Or(name, "_") + mark + "}")
		case path[0] == '\\' && len(path) > 1:
			t.WriteByte(path[1])
			rest = path[2:]
		default:
			if rest = path[1:]; !strings.Contains("?^$", path[:1]) {
				t.WriteByte(path[0])
			}
		}
		path = rest
	}
	return t.String()
}

const takesRest = "..."

// parameter reads one from the start of a path. If there is none, rest is the path.
func parameter(path string) (name, mark, rest string) {
	inner, rest := bracketed(strings.TrimPrefix(path, "$"))
	switch {
	case path[0] == '*':
		name, rest = leadingName(strings.TrimLeft(path, "*"))
		return name, takesRest, rest
	case path[0] == ':':
		if name, rest = leadingName(path[1:]); name == "" {
			return "", "", path
		}
		if strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "{") {
			inner, rest = bracketed(rest)
		}
		if strings.HasPrefix(rest, "*") || strings.HasPrefix(rest, "+") {
			return name, takesRest, rest[1:]
		}
	case len(rest) >= len(path)-1:
		return "", "", path
	case path[0] == '$':
		return "", "", rest
	case path[0] == '<':
		inner, name = inner+":", inner[strings.LastIndexByte(inner, ':')+1:]
	default:
		name, _ = leadingName(strings.TrimLeft(strings.TrimPrefix(inner, "?P"), "?<[*./:"))
	}
	if strings.HasPrefix(inner, "path:") || strings.HasSuffix(inner, ":path") || strings.Contains(inner, "...") ||
		strings.HasPrefix(inner, "*") || strings.HasSuffix(inner, ".*") || strings.HasSuffix(inner, ".+") {
		return name, takesRest, rest
	}
	if after, ok := strings.CutPrefix(rest, "?"); ok || strings.HasSuffix(inner, "?") || strings.HasPrefix(path, "[[") {
		return name, "?", after
	}
	return name, "", rest
}

// bracketed returns what is within the bracket that a text starts with, and what follows. Without one, rest is the text.
func bracketed(text string) (inner, rest string) {
	const opening, closing = "({[<", ")}]>"
	kind := strings.IndexAny(opening, text[:min(1, len(text))])
	for i, depth := 0, 0; kind >= 0 && i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case opening[kind]:
			depth++
		case closing[kind]:
			if depth--; depth == 0 {
				return text[1:i], text[i+1:]
			}
		}
	}
	return "", text
}

func leadingName(text string) (name, rest string) {
	rest = strings.TrimLeftFunc(text, graph.IsNamePart)
	return text[:len(text)-len(rest)], rest
}

// Match returns the routes that best fit a request, all equally. The target may be a URL, a path, or a
// template in any framework's form. An empty method fits all, and a final slash counts only between equals.
func (r *Routing) Match(method, target string) (best []Route) {
	if u, err := url.Parse(target); err == nil && u.Host != "" {
		target = u.Path
	}
	if query := strings.IndexByte(target, '?'); query >= 0 && strings.Contains(target[query:], "=") {
		target = target[:query]
	}
	method, wanted, most := strings.ToUpper(method), segments(Template(target)), []int(nil)
	r.once.Do(func() {
		for _, route := range r.Routes {
			r.templates = append(r.templates, segments(route.Template()))
		}
	})
	for i, route := range r.Routes {
		if method != "" && route.Method != method && route.Method != AnyMethod && (method != http.MethodHead || route.Method != http.MethodGet) {
			continue
		}
		score, ok := fit(r.templates[i], wanted, route.Framework == "aspnet")
		if !ok {
			continue
		}
		score = append(score, rank(strings.HasSuffix(route.Path, "/") == strings.HasSuffix(target, "/")), rank(method == "" || route.Method == method))
		if order := slices.Compare(score, most); order > 0 {
			best, most = []Route{route}, score
		} else if order == 0 {
			best = append(best, route)
		}
	}
	return best
}

func segments(path string) []string {
	return strings.FieldsFunc(path, func(c rune) bool { return c == '/' })
}

func rank(b bool) int {
	if b {
		return 1
	}
	return 0
}

// How well a segment of a template fits one of a request.
const (
	byParameter = iota + 1 // and 0 by one that takes the rest
	byPart
	byText
)

// fit scores each wanted segment, and then whether the template has none left over.
func fit(template, wanted []string, foldsCase bool) (score []int, ok bool) {
	for i, segment := range template {
		if strings.Contains(segment, takesRest+"}") {
			before, _, _ := strings.Cut(segment, "{")
			score = append(score, make([]int, max(len(wanted)-i, 0)+1)...)
			return score, before == "" || i < len(wanted) && strings.HasPrefix(wanted[i], before)
		} else if i >= len(wanted) {
			return append(score, 0), strings.HasSuffix(segment, "?}")
		}
		pattern, text := globOf(segment), wanted[i]
		if foldsCase {
			pattern, text = strings.ToLower(pattern), strings.ToLower(text)
		}
		matches := false
		if strings.Contains(pattern, "*") {
			matches, _ = path.Match(pattern, text)
		}
		switch {
		case pattern == globOf(text) && (pattern != "*" || segment == wanted[i]):
			score = append(score, byText)
		case pattern == "*":
			score = append(score, byParameter)
		case matches:
			score = append(score, byPart)
		default:
			return nil, false
		}
	}
	return append(score, 1), len(template) == len(wanted)
}

// globOf puts a star for each parameter of a segment.
func globOf(segment string) string {
	before, rest, found := strings.Cut(segment, "{")
	if !found {
		return segment
	}
	_, after, _ := strings.Cut(rest, "}")
	return before + "*" + globOf(after)
}
