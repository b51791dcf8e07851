package search

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/lang/all"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/tool"
)

// fileFilters choose files.
type fileFilters struct {
	FilePattern string `json:"file_pattern" doc:"glob or part of a path"`
	Language    string `json:"language" arg:"hidden"`
}

// keepPath returns the test that a path has to pass, or nil.
func (f fileFilters) keepPath(s *graph.Snapshot) (func(string) bool, error) {
	if f == (fileFilters{}) {
		return nil, nil
	}
	matches, err := tool.PathTest(s, f.FilePattern)
	if err != nil {
		return nil, err
	}
	extensions := extensionsOf(f.Language)
	keep := func(file string) bool {
		return (f.Language == "" || slices.Contains(extensions, path.Ext(file))) && matches(file)
	}
	if !slices.ContainsFunc(s.Checkout().Paths, keep) {
		return nil, errors.New("no indexed file fits file_pattern and language; get_project_map shows the folders and languages")
	}
	return keep, nil
}

// extensionsOf returns those of a language, which may also be named by one of them.
func extensionsOf(language string) []string {
	language = strings.TrimPrefix(strings.ToLower(language), ".")
	extensions := []string{"." + language}
	for _, l := range all.Languages() {
		for _, d := range l.Dialects {
			if d.Label == language || d.Name == language {
				extensions = append(extensions, d.Extensions...)
			}
		}
	}
	return append(extensions, otherExtensions[language]...)
}

// otherExtensions are those of common text that is not named after its extension.
var otherExtensions = map[string][]string{"markdown": {".md", ".mdx"}, "yaml": {".yml"}, "text": {".txt"}, "shell": {".sh", ".bash"}}

// filters choose symbols.
type filters struct {
	fileFilters
	Kind       string `json:"kind"`
	Extends    string `json:"extends"`
	Implements string `json:"implements"`
	Decorator  string `json:"decorator"`
	DrillFrom  string `json:"drill_from" arg:"hidden"`
}

// kinds maps each name of a kind to the graph's.
var kinds = map[string]string{
	"class": "class", "struct": "class", "interface": "interface", "trait": "interface", "enum": "enum", "enum_case": "enum_case",
	"type": "type", "function": "function", "method": "method", "variable": "variable", "constant": "constant",
	"property": "property", "field": "property", "namespace": "namespace", "module": "module",
}

// keep returns the test that a symbol has to pass, or nil.
func (f filters) keep(s *graph.Snapshot) (func(graph.Symbol) bool, error) {
	var tests []func(graph.Symbol) bool
	if f.Kind != "" {
		kind, ok := kinds[strings.ToLower(f.Kind)]
		if !ok {
			return nil, fmt.Errorf("kind must be one of %s, not %q%s", strings.Join(slices.Sorted(maps.Keys(kinds)), ", "), f.Kind, tool.DidYouMean(f.Kind, maps.Keys(kinds)))
		}
		tests = append(tests, func(symbol graph.Symbol) bool { return symbol.Kind() == kind })
	}
	keepPath, err := f.keepPath(s)
	if err != nil {
		return nil, err
	} else if keepPath != nil {
		last, kept := "", false
		tests = append(tests, func(symbol graph.Symbol) bool {
			if symbol.Path() != last {
				last, kept = symbol.Path(), keepPath(symbol.Path())
			}
			return kept
		})
	}
	for _, scope := range []struct {
		argument, name string
		members        func(graph.Symbol) []graph.Symbol
	}{
		{"extends", f.Extends, graph.Symbol.AllSubtypes},
		{"implements", f.Implements, graph.Symbol.AllSubtypes},
		{"drill_from", f.DrillFrom, func(s graph.Symbol) []graph.Symbol { return append(s.Within(), s.Members()...) }},
	} {
		if scope.name == "" {
			continue
		}
		keys, err := keysUnder(s, scope.name, scope.members)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", scope.argument, err)
		}
		tests = append(tests, func(symbol graph.Symbol) bool { return keys[symbol.Key()] })
	}
	if f.Decorator != "" {
		tests = append(tests, func(symbol graph.Symbol) bool { return search.HasDecorator(symbol, f.Decorator) })
	}
	if len(tests) == 0 {
		return nil, nil
	}
	return func(symbol graph.Symbol) bool {
		return !slices.ContainsFunc(tests, func(test func(graph.Symbol) bool) bool { return !test(symbol) })
	}, nil
}

func keysUnder(s *graph.Snapshot, name string, members func(graph.Symbol) []graph.Symbol) (map[graph.Key]bool, error) {
	top, err := s.Lookup(name)
	if err != nil {
		return nil, err
	}
	keys := map[graph.Key]bool{}
	for _, member := range members(top) {
		keys[member.Key()] = true
	}
	return keys, nil
}
