// Package read holds the tools that show what a project, a file or a symbol contains.
package read

import (
	"cmp"
	"context"
	"regexp"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetOutline lists the declarations of a file.
var GetOutline = &tool.Tool{
	Name:        "get_outline",
	Description: "What does this file or folder declare? Signatures with their line ranges, at a fraction of the cost of reading it.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Core,
	Tokens:  3000,
	Handler: tool.Handle(getOutline),
}

type outlineInput struct {
	Path   string `json:"path" arg:"required" also:"file_path"`
	Nested bool   `json:"nested" doc:"also what is declared inside functions"`
	Detail string `json:"detail_level" arg:"hidden" enum:"minimal,default,full"`
}

func getOutline(_ context.Context, env *tool.Env, in outlineInput) (*answer.Answer, error) {
	rel, err := env.Rel(in.Path)
	if err != nil {
		return nil, err
	}
	if paths := env.Snapshot.Checkout().Below(rel); len(paths) > 0 {
		return outlineFolder(env.Snapshot, paths), nil
	}
	file, err := env.File(rel)
	if err != nil {
		return nil, err
	}
	_, lines := file.Lines()
	subject := answer.Place(file)
	subject.Note = answer.Count(lines, "line")
	a := answer.New(answer.Subject(subject), outline("", file, in.Nested || in.Detail == "full", in.Detail != "minimal"))
	if len(file.Within()) == 0 {
		a.Add(answer.Note("no declarations"))
	}
	a.WarnIfPartial(file)
	return a, nil
}

// outline returns the tree of what is declared in a symbol.
func outline(title string, outer graph.Symbol, nested, signatures bool) answer.Part {
	children := declarations(outer, nested)
	under := func(s graph.Symbol) []graph.Symbol { return children[s] }
	return answer.Tree(answer.Section{Key: "symbols", Title: title}, children[outer], under, func(s graph.Symbol) answer.Location {
		l := answer.Place(s)
		l.Path = ""
		l.Line, l.EndLine = s.Lines()
		if l.Name = s.Name(); signatures {
			l.Text, l.Declares = cmp.Or(wrapperOf(s), s.Signature()), true
		}
		return l
	})
}

// declarations returns the symbols inside outer, under the one that each is written in.
func declarations(outer graph.Symbol, nested bool) map[graph.Symbol][]graph.Symbol {
	children, assigned := map[graph.Symbol][]graph.Symbol{}, map[graph.Key]bool{}
	lastBodyLine := 0
	// The graph has the members of a wrapped object as locals of the file.
	var wrapper graph.Symbol
	wrapperEnd, wrapped := 0, map[graph.Symbol]bool{}
	for _, s := range outer.Within() {
		first, last := s.Lines()
		parent := s.Parent()
		if wrapperOf(s) != "" {
			wrapper, wrapperEnd, wrapped[s] = s, last, true
		} else if parent == outer && first <= wrapperEnd && s.IsLocal() {
			parent = wrapper
		}
		if wrapped[parent] {
			wrapped[s], children[parent] = !s.IsCallable(), append(children[parent], s)
			continue
		}
		// An attribute belongs to its class, though a method assigns it.
		if inBody := s.IsLocal() && !outer.IsLocal() || s.IsAssignment() && first <= lastBodyLine; inBody && !nested {
			continue
		}
		if s.IsCallable() {
			lastBodyLine = max(lastBodyLine, last)
		}
		if !s.IsAssignment() || !assigned[s.Key()] {
			assigned[s.Key()], children[parent] = true, append(children[parent], s)
		}
	}
	return children
}

var wrappedObject = regexp.MustCompile(`^(export default [\w$.]+(?:<.*?>)?)\(\{`)

// wrapperOf returns "export default f" if s is "export default f({...})", as a Vue component is, and otherwise "".
func wrapperOf(s graph.Symbol) string {
	if s.Name() != "default" {
		return ""
	}
	if m := wrappedObject.FindStringSubmatch(s.Signature()); m != nil {
		return m[1]
	}
	return ""
}

// outlineFolder lists files with the names of their types and functions.
func outlineFolder(snapshot *graph.Snapshot, paths []string) *answer.Answer {
	more := func(int) string { return "name a folder further down, or raise token_budget" }
	return answer.New(answer.Ranked(answer.Section{Key: "files", More: more}, paths, func(path string) answer.Location {
		l := answer.Location{Path: path}
		if file, ok := snapshot.File(path); ok {
			_, lines := file.Lines()
			l.Note = answer.Count(lines, "line")
			l.Text = answer.Names(slices.DeleteFunc(declarations(file, false)[file], isMinor), maxNamesOfFile)
		}
		return l
	}))
}

const maxNamesOfFile = 8

func isMinor(s graph.Symbol) bool { return !s.IsType() && s.Kind() != "function" }
