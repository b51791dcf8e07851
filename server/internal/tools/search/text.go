package search

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Text finds lines.
var Text = &tool.Tool{
	Name:        "search_text",
	Description: "Which lines hold this text? Greps all text files, and names the symbol around each hit.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Core,
	Handler: tool.Handle(searchText),
}

type textInput struct {
	Query         string `json:"query" arg:"required" also:"pattern"`
	IsRegex       bool   `json:"is_regex"`
	CaseSensitive bool   `json:"case_sensitive"`
	fileFilters
	ContextLines int    `json:"context_lines" max:"20"`
	MaxResults   int    `json:"max_results" also:"limit" default:"50" min:"1" max:"5000"`
	Offset       int    `json:"offset" arg:"hidden" max:"100000"`
	Grouping     string `json:"grouping" arg:"hidden" enum:"flat,by_file"`
}

// maxPattern is the length of the longest query.
const maxPattern = 4096

func searchText(ctx context.Context, env *tool.Env, in textInput) (*answer.Answer, error) {
	if len(in.Query) > maxPattern {
		return nil, fmt.Errorf("query has %d bytes; search for a part of at most %d", len(in.Query), maxPattern)
	}
	keep, err := in.keepPath(env.Snapshot)
	if err != nil {
		return nil, err
	}
	result, err := search.Text(ctx, env.Snapshot, search.TextQuery{
		Pattern: in.Query, Regex: in.IsRegex, CaseSensitive: in.CaseSensitive, Keep: keep,
		Limit: in.Offset + in.MaxResults, Context: in.ContextLines, Redact: env.Output.Redact,
	})
	if ctx.Err() != nil {
		return nil, ctx.Err()
	} else if err != nil {
		return nil, fmt.Errorf("query: %w; give one line of text, or with is_regex a pattern in RE2 syntax", err)
	}

	section := answer.Section{Key: "matches", Offset: min(in.Offset, result.Total), Total: result.Total, More: func(next int) string {
		if result.AtLeast {
			return fmt.Sprintf("counting stopped there; narrow the search, or offset=%d", next)
		}
		return fmt.Sprintf("offset=%d", next)
	}}
	lines := result.Lines[min(in.Offset, len(result.Lines)):]
	a := answer.New(matches(section, &labeller{snapshot: env.Snapshot}, lines, in))
	switch {
	case result.Total == 0 && !in.IsRegex && strings.ContainsAny(in.Query, `|\*`):
		a.Add(answer.Note("no line holds this text; if it is a pattern, set is_regex"))
	case result.Total == 0:
		a.Add(answer.Note("no line matches"))
	case len(lines) == 0:
		a.Add(answer.Note("offset %d is past the end: there are %s", in.Offset, answer.Count(result.Total, "line")))
	}
	if len(result.Unread) > 0 {
		a.Warn("%s could not be read, such as %s", answer.Count(len(result.Unread), "file"), result.Unread[0])
	}
	return a, nil
}

func matches(section answer.Section, labels *labeller, lines []search.Line, in textInput) answer.Part {
	place := func(l search.Line) answer.Location {
		return answer.Location{Path: l.Path, Line: l.Number, Name: labels.around(l), Text: window(l.Text, l.Offset)}
	}
	switch {
	case in.ContextLines > 0:
		return answer.List(section, lines, func(l search.Line) (string, any) { return withContext(l, place(l)) })
	case in.Grouping == "flat":
		return answer.Ranked(section, lines, place)
	}
	return answer.Locations(section, lines, place)
}

// withContext shows a match among its neighbours, marked as grep marks it.
func withContext(l search.Line, at answer.Location) (string, any) {
	var text strings.Builder
	text.WriteString(answer.Location{Path: at.Path, Line: at.Line, Name: at.Name}.String())
	number := l.Number - len(l.Before)
	add := func(mark string, lines ...string) {
		for i := range lines {
			lines[i] = window(lines[i], 0)
			text.WriteString("\n" + strconv.Itoa(number) + mark + lines[i])
			number++
		}
	}
	add("-", l.Before...)
	add(":", at.Text)
	add("-", l.After...)
	return text.String(), struct {
		answer.Location
		Before []string `json:"before,omitempty"`
		After  []string `json:"after,omitempty"`
	}{at, l.Before, l.After}
}

// window returns the part of a long line that starts a little before an offset. The line must be redacted already.
func window(line string, offset int) string {
	const width, lead = 200, 60
	if len(line) <= width {
		return line
	}
	if offset > width/2 {
		line = "…" + line[offset-lead:]
	}
	if len(line) > width {
		line = line[:width-len("…")] + "…"
	}
	return strings.ToValidUTF8(line, "")
}

// A labeller names the symbols around lines that come file by file.
type labeller struct {
	snapshot *graph.Snapshot
	path     string
	symbols  []graph.Symbol
}

// around returns the innermost function around a line, or else the innermost symbol.
func (b *labeller) around(l search.Line) string {
	if b.path != l.Path {
		b.path, b.symbols = l.Path, nil
		if file, ok := b.snapshot.File(l.Path); ok {
			b.symbols = file.Within()
		}
	}
	var found graph.Symbol
	for _, s := range b.symbols {
		if first, last := s.Lines(); first <= l.Number && l.Number <= last && (found.IsZero() || !found.IsCallable() || s.IsCallable()) {
			found = s
		}
	}
	if found.IsZero() {
		return ""
	}
	return found.QualifiedName()
}
