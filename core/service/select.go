package service

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// Takes reports whether the method of an endpoint or a call fits one that was asked for, which may be empty.
func Takes(method, asked string) bool {
	return asked == "" || method == AnyMethod || strings.EqualFold(method, asked)
}

// Resembles says how well a path fits what a person has asked for: 0 for not at all, then for a
// part of it or an empty question, for one of its instances, and 3 for the same template.
// Parameters may be spelled in any of the usual ways.
func Resembles(path, asked string) int {
	split := func(text string) []string {
		segments := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '/' })
		for i, segment := range segments {
			if strings.ContainsAny(segment, "{<[*") || segment[0] == ':' {
				segments[i] = "{}"
			}
		}
		return segments
	}
	have, want := split(path), split(asked)
	joined, wanted := "/"+strings.Join(have, "/"), strings.Join(want, "/")
	dotted := "." + strings.ReplaceAll(joined[1:], "/", ".")
	switch {
	case asked == "":
		return 1
	case slices.Equal(have, want), !strings.HasPrefix(path+asked, "/") && strings.HasSuffix(dotted, "."+strings.ReplaceAll(wanted, "/", ".")):
		return 3
	case slices.EqualFunc(have, want, func(h, w string) bool { return h == w || h == "{}" }) && slices.ContainsFunc(have, func(h string) bool { return h != "{}" }):
		return 2
	case wanted != "" && strings.Contains(joined, wanted):
		return 1
	}
	return 0
}

// IsWithin reports whether the endpoint's handler is a symbol, or is part of it.
func (e *Endpoint) IsWithin(outer graph.Symbol) bool {
	if e.Handler.IsZero() || e.Handler.Snapshot() != outer.Snapshot() {
		return false
	} else if outer.IsFile() {
		return outer.Path() == e.Handler.Path()
	}
	for s := e.Handler; !s.IsZero() && !s.IsFile(); s = s.Parent() {
		if s.Key() == outer.Key() || !s.Owner().IsZero() && s.Owner().Key() == outer.Key() {
			return true
		}
	}
	return false
}
