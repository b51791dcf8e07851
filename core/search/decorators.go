package search

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

var decorator = regexp.MustCompile(`(?:^|[\s)])@([\pL_$][\pL\pN_$.]*)`)

// HasDecorator reports whether a symbol has a decorator, which may be named without its qualifier.
func HasDecorator(symbol graph.Symbol, name string) bool {
	name = strings.TrimPrefix(name, "@")
	return slices.ContainsFunc(Decorators(symbol.Snapshot(), symbol), func(d string) bool { return d == name || strings.HasSuffix(d, "."+name) })
}

// Decorators returns the names of those of a symbol as they are written, such as "app.route".
func Decorators(s *graph.Snapshot, symbol graph.Symbol) []string {
	if symbol.IsExternal() {
		return nil
	}
	d := symbol.Decl().Facts()
	if d.Head <= d.Start {
		return nil
	}
	text, _ := s.Text(symbol.Path()) // A file that is gone has none.
	source := text.String()
	var names []string
	for _, match := range decorator.FindAllStringSubmatch(source[min(int(d.Start), len(source)):min(int(d.Head), len(source))], -1) {
		names = append(names, match[1])
	}
	return names
}
