package structure

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetExecutionFlows shows what runs from each entry point.
var GetExecutionFlows = &tool.Tool{
	Name: "get_execution_flows",
	Description: "Where does execution start, and where does it go? Routes, main functions and public functions that nothing here calls, " +
		"each with how much it reaches and its main chain of calls. get_call_graph opens one.",
	Scope: tool.Graph, Effect: tool.Reads, Presets: tool.Architecture,
	Handler: tool.Handle(getExecutionFlows),
}

type flowsInput struct {
	Kind    string `json:"kind" enum:"route,main,api"`
	Pattern string `json:"file_pattern" doc:"of the entry point"`
	Limit   int    `json:"limit" default:"15" min:"1"`
}

func getExecutionFlows(ctx context.Context, env *tool.Env, in flowsInput) (*answer.Answer, error) {
	fits, err := tool.PathTest(env.Snapshot, in.Pattern)
	if err != nil {
		return nil, err
	}
	all, err := arch.Flows(ctx, env.Snapshot)
	all = slices.DeleteFunc(slices.Clone(all), func(f arch.Flow) bool { return in.Kind != "" && f.Kind != in.Kind || !fits(f.Entry.Path()) })
	section, all := answer.Top(answer.Section{Key: "flows", Title: "flows"}, all, in.Limit, "limit")
	return answer.New(answer.List(section, all, showFlow)).OrNote("no such entry point was found"), err
}

func showFlow(f arch.Flow) (string, any) {
	v := struct {
		Kind      string            `json:"kind"`
		Name      string            `json:"name"`
		Entry     answer.Location   `json:"entry"`
		Functions int               `json:"functions"`
		Files     int               `json:"files"`
		Spine     []answer.Location `json:"spine,omitempty"`
	}{f.Kind, f.Name, answer.Place(f.Entry), f.Functions, f.Files, nil}
	var text strings.Builder
	fmt.Fprintf(&text, "%s:%d %s (%s; %s in %s)", v.Entry.Path, v.Entry.Line, f.Name, f.Kind, answer.Count(f.Functions, "function"), answer.Count(f.Files, "file"))
	for i, s := range f.Spine {
		if v.Spine = append(v.Spine, answer.Place(s)); i == 0 {
			text.WriteString("\n ")
		}
		text.WriteString(" → " + s.QualifiedName())
	}
	return text.String(), v
}
