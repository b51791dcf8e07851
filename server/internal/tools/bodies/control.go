// Package bodies holds the tools that look inside one function.
package bodies

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/trace/trace/core/flow"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// GetControlFlow shows the branch graph of a function.
var GetControlFlow = &tool.Tool{
	Name:        "get_control_flow",
	Description: "Which ways can control go through this function? Its branches, loops, handlers and exits as a graph, with any code that cannot be reached.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Standard,
	Tokens:  3000,
	Handler: tool.Handle(getControlFlow),
}

type controlInput struct {
	tool.Target
	Format   string `json:"format" enum:"ascii,mermaid,json"`
	Simplify bool   `json:"simplify" default:"true" doc:"merge straight runs of statements"`
}

// A node is a block as JSON has it.
type node struct {
	ID          int    `json:"id"`
	Kind        string `json:"kind"`
	Line        int    `json:"line"`
	EndLine     int    `json:"end_line"`
	Text        string `json:"text,omitempty"`
	Next        []edge `json:"next,omitempty"`
	Unreachable bool   `json:"unreachable,omitempty"`
}

type edge struct {
	To    int    `json:"to"`
	Label string `json:"label,omitempty"`
}

const maxText = 100

func getControlFlow(ctx context.Context, env *tool.Env, in controlInput) (*answer.Answer, error) {
	s, err := env.Target(in.Target)
	if err != nil {
		return nil, err
	}
	blocks, err := flow.Control(ctx, s, in.Simplify)
	if err != nil {
		return nil, withNextStep(err)
	}
	short := env.Output
	short.Budget = maxText
	nodes := make([]node, len(blocks))
	for i, b := range blocks {
		nodes[i] = node{i, b.Kind, b.Line, b.EndLine, answer.Message(b.Text, short), nil, b.Unreachable}
		for _, next := range b.Next {
			nodes[i].Next = append(nodes[i].Next, edge{next.To, answer.Message(next.Label, short)})
		}
	}
	a, show := answer.New(answer.Subject(answer.Extent(s)), answer.Note("each line leads to the next, unless arrows say otherwise")), ascii
	if in.Format == "mermaid" {
		a, show = answer.New(answer.Note("flowchart TD")), mermaid
	}
	a.Add(answer.List(answer.Section{Key: "nodes"}, nodes, func(n node) (string, any) { return show(n, nodes), n }))
	a.JSON = in.Format == "json"
	a.WarnIfPartial(s)
	return a, nil
}

func withNextStep(err error) error {
	if _, ok := errors.AsType[*flow.NoBodyError](err); ok {
		return fmt.Errorf("%w; name one, as get_outline or get_type_hierarchy list them", err)
	}
	return err
}

// nameOf names a node by its line, and by its place there if it shares that.
func nameOf(n node, nodes []node) string {
	if n.Kind == "entry" || n.Kind == "exit" {
		return n.Kind
	}
	before := 0
	for n.ID-before > 1 && nodes[n.ID-before-1].Line == n.Line {
		before++
	}
	if before > 0 {
		return fmt.Sprintf("%d.%d", n.Line, before)
	}
	return strconv.Itoa(n.Line)
}

func ascii(n node, nodes []node) string {
	text := nameOf(n, nodes)
	if n.EndLine > n.Line {
		text += "-" + strconv.Itoa(n.EndLine)
	}
	if n.Text != "" {
		text += "\t" + n.Text
	}
	if n.Unreachable {
		text += " (unreachable)"
	}
	if len(n.Next) == 1 && n.Next[0].To == n.ID+1 && n.Next[0].Label == "" {
		return text
	}
	for _, e := range n.Next {
		text += "  " + e.Label + "→" + nameOf(nodes[e.To], nodes)
	}
	return text
}

func mermaid(n node, nodes []node) string {
	quote := strings.NewReplacer("#", "#35;", `"`, "#34;", "<", "#60;", ">", "#62;", "&", "#38;", "`", "#96;").Replace
	shape := `  n%d["%s"]`
	if len(n.Next) > 1 {
		shape = `  n%d{"%s"}`
	}
	text := fmt.Sprintf(shape, n.ID, quote(strings.TrimSpace(nameOf(n, nodes)+" "+n.Text)))
	for _, e := range n.Next {
		label := ""
		if e.Label != "" {
			label = `|"` + quote(e.Label) + `"|`
		}
		text += fmt.Sprintf("\n  n%d -->%s n%d", n.ID, label, e.To)
	}
	return text
}
