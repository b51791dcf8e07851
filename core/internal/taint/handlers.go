package taint

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

// routesByFile returns the routes of a project by the path of their handlers.
func (a *analysis) routesByFile(s *graph.Snapshot) (map[string][]*framework.Route, error) {
	routing, err := framework.Routes(a.ctx, s)
	if err != nil {
		return nil, err
	}
	byFile := map[string][]*framework.Route{}
	for i := range routing.Routes {
		if handler := routing.Routes[i].Handler.Symbol; !handler.IsZero() {
			byFile[handler.Path()] = append(byFile[handler.Path()], &routing.Routes[i])
		}
	}
	return byFile, nil
}

// routeOf returns a route that a function handles, or nil.
func (r *run) routeOf(function *syntax.Node) *framework.Route {
	for _, route := range r.routes[r.file.Path()] {
		switch handler := route.Handler; {
		case handler.IsInline():
			if handler.Line == r.file.LineOf(function) && handler.LastLine == r.file.Text.LineAt(function.End-1) {
				return route
			}
		case handler.Symbol.IsType():
			if !handler.Contains(r.file.Path(), r.file.LineOf(function)) {
				continue
			} else if method := r.file.Enclosing(function); method.Owner() == handler.Symbol && wordlist.Has("get post put patch delete", method.Name()) {
				return route
			}
		case r.file.Declaration(handler.Symbol).Find(syntax.Function) == function:
			return route
		}
	}
	return nil
}

// sourceOf returns the source that a parameter is, by an annotation or as that of a route's handler, or nil.
func (r *run) sourceOf(p parameter, name string) (found *api) {
	annotated := false
	p.whole.Walk(func(n *syntax.Node) bool {
		if wordlist.Has("annotation marker_annotation decorator", n.Kind) && len(n.Children) > 0 {
			name, _ := r.resolve(n.Children[0], nil)
			found, annotated = cmp.Or(found, r.lang.find(name, yields)), true
		}
		return true
	})
	switch declared := declaredType(p.whole); {
	case found != nil && mentions(p.whole.Text(), "ParseIntPipe ParseUUIDPipe"):
		return nil
	case found != nil || annotated || r.route == nil || !r.lang.bindsParameters || p.isRest() || wordlist.Has(r.lang.carriers, name):
		return found
	case mentions(p.whole.Text(), "Depends( Security(") || mentions(r.route.Path, fmt.Sprintf("<int:%[1]s> <uuid:%[1]s> <float:%[1]s> <slug:%[1]s> <%[1]s>\\d <%[1]s>[0-9]", p.name)):
		return nil
	case declared == nil && (r.route.Framework == "fastapi" || mentions(r.route.Path, fmt.Sprintf("<%[1]s> :%[1]s> {%[1]s", strings.TrimPrefix(p.name, "$")))):
	case declared != nil && (mentions(strings.ToLower(declared.Text()), "str") && !strings.Contains(declared.Text(), "Stream") || r.route.Framework == "fastapi" && name == "" && !strings.Contains(declared.Text(), "Dep") && !mentions(declared.Text(), "Current User Session int")):
	default:
		return nil
	}
	if declaredType(p.whole).Text() == "bytes" { // the content of an upload
		return &api{kind: HTTPBody, class: Path | Redirect | SSRF}
	} else if mentions(r.route.Path, fmt.Sprintf("<%[1]s> <str:%[1]s> <string:%[1]s> {%[1]s}", strings.TrimPrefix(p.name, "$"))) && !strings.Contains(r.route.Path, "(?P") {
		return &api{kind: HTTPParam, class: Path} // One segment of a path has no "/".
	}
	return &api{kind: HTTPParam}
}

// trustValidated counts as checked those fields of the input under a key that its model has checked before the handler runs.
func (r *run) trustValidated(declared *syntax.Node, key string) {
	if declared == nil || declared.Find(syntax.Name) == nil {
		return
	}
	_, model := r.resolve(declared.Find(syntax.Name), nil)
	if !model.InProject() || !model.IsType() {
		return
	}
	for _, class := range append(model.AllSupertypes(), model) {
		if class.IsExternal() || r.open(class) == nil {
			continue
		}
		r.open(class).Declaration(class).Walk(func(n *syntax.Node) bool {
			for _, field := range validatedBy(n) {
				r.checked[key+"."+field] = anyClass
			}
			return !n.Is(syntax.Function)
		})
	}
}

// validatedBy returns the fields that a node of a Pydantic model checks: by a validator, a pattern or a type that is no free text.
func validatedBy(n *syntax.Node) (fields []string) {
	if n.Is(syntax.Call) && strings.HasSuffix(n.Get(syntax.Target).Text(), "validator") {
		for _, arg := range n.Arguments() {
			fields = append(fields, strings.Trim(arg.Value.Text(), `"'`))
		}
	} else if n.Is(syntax.Assign) && declaredType(n) != nil {
		typ := strings.TrimSuffix(declaredType(n).Text(), " | None")
		if isNumeric(typ) || strings.HasPrefix(typ, "UUID") || strings.HasPrefix(typ, "Literal[") || mentions(n.Text(), "pattern= regex=") {
			fields = append(fields, n.Get(syntax.Target).Text())
		}
	}
	return fields
}
