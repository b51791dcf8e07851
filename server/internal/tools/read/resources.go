package read

import (
	"context"
	"maps"
	"path"
	"slices"
	"strings"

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

// Names completes the name of a symbol, one part at a time. Only a resource has it.
var Names = &tool.Tool{Name: "complete_name", Scope: tool.Graph, Effect: tool.Reads, Tokens: tool.MaxTokens, Handler: tool.Handle(names)}

type namesInput struct {
	Prefix string `json:"prefix" arg:"required"`
}

func names(_ context.Context, env *tool.Env, in namesInput) (*answer.Answer, error) {
	dot := strings.LastIndexByte(in.Prefix, '.')
	qualifier, start, found := in.Prefix[:dot+1], in.Prefix[dot+1:], map[string]bool{}
	offer := func(symbols []graph.Symbol) {
		for _, s := range symbols {
			if strings.HasPrefix(s.Name(), start) && !s.IsLocal() {
				found[qualifier+s.Name()] = true
			}
		}
	}
	if dot > 0 {
		for _, owner := range env.Snapshot.Matches(in.Prefix[:dot]) {
			offer(owner.Members())
		}
	}
	module := "/" + strings.ReplaceAll(in.Prefix[:max(dot, 0)], ".", "/")
	for file := range env.Snapshot.Files() {
		name := "/" + file.Path()
		if dot < 0 {
			offer(file.Within())
		} else if strings.HasSuffix(path.Dir(name), module) && file.Dialect() == "go" || strings.HasSuffix(strings.TrimSuffix(name, path.Ext(name)), module) {
			offer(slices.DeleteFunc(file.Members(), func(s graph.Symbol) bool { return s.QualifiedName() != s.Name() }))
		}
	}
	return answer.New(answer.Records(answer.Section{Key: "names"}, slices.Sorted(maps.Keys(found)))), nil
}
