package read

import (
	"context"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Manifest lists the source files. Only a resource has it.
var Manifest = &tool.Tool{
	Name: "manifest", Scope: tool.Graph, Effect: tool.Reads, Tokens: tool.MaxTokens,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
		files := slices.SortedFunc(env.Snapshot.Files(), graph.Symbol.Compare)
		section := answer.Section{Key: "files", More: func(int) string { return "get_outline lists a folder" }}
		return answer.New(answer.Table(section, []string{"path", "language", "lines", "symbols"}, files, func(file graph.Symbol) []any {
			_, lines := file.Lines()
			return []any{file.Path(), file.Dialect(), lines, len(file.Within())}
		})), nil
	}),
}

// MostUsed is a longer list than the project's map has. Only a resource has it.
var MostUsed = &tool.Tool{
	Name: "most_used", Scope: tool.Graph, Effect: tool.Reads, Tokens: 4000,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
		return answer.New(mostUsed(env.Snapshot, 50)), nil
	}),
}
