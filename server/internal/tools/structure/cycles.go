// Package structure holds the tools that judge a project's architecture.
package structure

import (
	"context"
	"fmt"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetCircularImports lists the cycles of imports.
var GetCircularImports = &tool.Tool{
	Name: "get_circular_imports",
	Description: "Which modules import each other in a circle? Each tangle with its shortest cycle, line by line. " +
		"Imports of types alone and imports within functions do not count.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Standard | tool.Architecture,
	Handler: tool.Handle(getCircularImports),
}

type cyclesInput struct {
	Tests bool `json:"include_tests"`
}

func getCircularImports(ctx context.Context, env *tool.Env, in cyclesInput) (*answer.Answer, error) {
	tangles, err := arch.Cycles(ctx, env.Snapshot, in.Tests)
	return answer.New(cycles(tangles, len(tangles))...), err
}

func cycles(tangles []arch.Tangle, limit int) []answer.Part {
	section := answer.Section{Key: "cycles", Title: "tangles of imports", Total: len(tangles), More: func(int) string { return "call get_circular_imports with a larger token_budget" }}
	parts := []answer.Part{answer.List(section, answer.First(tangles, limit), showTangle)}
	if len(tangles) == 0 {
		parts = append(parts, answer.Note("no cycle of imports"))
	}
	return parts
}

func showTangle(t arch.Tangle) (string, any) {
	const named = 12
	value := struct {
		Size    int               `json:"size"`
		Modules []string          `json:"modules"`
		Cycle   []answer.Location `json:"cycle"`
	}{Size: len(t.Modules), Modules: answer.First(t.Modules, named)}
	lines := []string{fmt.Sprintf("%d modules", len(t.Modules))}
	if len(t.Modules) > len(t.Cycle) {
		lines[0] += ": " + answer.Join(value.Modules, len(t.Modules))
	}
	for _, i := range t.Cycle {
		value.Cycle = append(value.Cycle, answer.Location{Path: i.File.Path(), Line: i.Line, Name: i.Module})
		lines = append(lines, fmt.Sprintf("  %s:%d imports %s", i.File.Path(), i.Line, i.Module))
	}
	return strings.Join(lines, "\n"), value
}
