package read

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/summary"
	"github.com/trace/trace/server/internal/tool"
)

// GetSymbol shows the source of one symbol.
var GetSymbol = &tool.Tool{
	Name:        "get_symbol",
	Description: "What is the source of this symbol? Numbered lines with its doc comment, without the rest of the file.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Core | tool.State,
	Tokens:  3000,
	Handler: tool.Handle(getSymbol),
}

type symbolInput struct {
	tool.Target
	tool.AsOf
	MaxLines int `json:"max_lines"`
	FromLine int `json:"from_line" doc:"to continue a source that was cut"`
	// Every answer is checked against the files as they are, which is more than this asked for.
	VerifyAgainstGit bool `json:"verify_against_git" arg:"hidden"`
}

func getSymbol(_ context.Context, env *tool.Env, in symbolInput) (*answer.Answer, error) {
	s, err := env.Target(in.Target)
	if err != nil {
		return nil, err
	}
	if s.IsExternal() {
		return nil, fmt.Errorf("%s is outside the project, so its source is not indexed; find_usages shows where it is used", s.ID())
	}
	first, lines, err := s.Source()
	if err != nil {
		return nil, err
	}
	last := first + len(lines) - 1
	if in.FromLine > last {
		return nil, fmt.Errorf("from_line must be at most %d, where %s ends", last, s.QualifiedName())
	}
	subject := answer.Place(s)
	subject.Line, subject.EndLine, subject.Note = first, last, s.Kind()
	a := answer.New(answer.Subject(subject))
	if text := summary.Of(env.Session, s); text != "" {
		a.Add(answer.Field("summary", "a model's summary: "+text, text))
	}

	section := answer.Section{Key: "source", Offset: max(in.FromLine-first, 0), More: func(next int) string {
		return fmt.Sprintf("pass from_line %d", first+next)
	}}
	shown := cmp.Or(in.MaxLines, len(lines))
	// Of a type that is too long to show, the list of members says more than the first of them.
	if inner := s.Within(); s.IsType() && len(inner) > 0 && in.MaxLines+in.FromLine == 0 && size(lines) > env.Output.Budget {
		start, _ := inner[0].Lines()
		a.Add(answer.Source(section, first, lines, max(start-first, 1)), outline("members", s, false, true))
	} else {
		a.Add(answer.Source(section, first, lines, shown))
	}
	addRelated(a, s)
	a.WarnIfPartial(s)
	return a, nil
}

func size(lines []string) (bytes int) {
	for _, line := range lines {
		bytes += len(line) + len("1234\t\n")
	}
	return bytes
}

// addRelated adds the declarations that belong to a symbol and are written elsewhere.
func addRelated(a *answer.Answer, s graph.Symbol) {
	if twins := slices.DeleteFunc(s.Twins(), func(twin graph.Symbol) bool { return twin == s }); len(twins) > 0 {
		a.Add(answer.Locations(answer.Section{Key: "other_declarations", Title: "also declared"}, twins, answer.Declaration))
	}
	if !s.IsType() {
		return
	}
	if outside := slices.DeleteFunc(s.Members(), func(m graph.Symbol) bool { return m.Parent() == s }); len(outside) > 0 {
		a.Add(answer.Locations(answer.Section{Key: "methods", Title: "methods"}, outside, answer.Declaration))
	}
}
