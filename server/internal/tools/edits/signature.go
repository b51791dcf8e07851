package edits

import (
	"cmp"
	"context"
	"fmt"

	"github.com/trace/trace/core/refactor"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Signature is change_signature.
var Signature = &tool.Tool{
	Name: "change_signature",
	Description: "What changes if this function takes other parameters? Edits it, its overrides and their calls. " +
		"Go, TypeScript, JavaScript, Python. Previews unless dry_run is false.",
	Scope: tool.Graph, Effect: tool.Overwrites, Presets: tool.Dev, Tokens: previewTokens,
	Handler: tool.Handle(changeSignature),
}

type signatureInput struct {
	tool.Target
	Changes []change `json:"changes" arg:"required" min:"1" max:"50" doc:"applied in order; each has one key"`
	writing
}

type change struct {
	Add *struct {
		Name     string `json:"name" arg:"required"`
		Type     string `json:"type"`
		Default  string `json:"default_value" also:"default"`
		Value    string `json:"value" doc:"what existing calls pass"`
		Position *int   `json:"position" doc:"from 0; default last"`
	} `json:"add_param"`
	Remove *struct {
		Name string `json:"name" arg:"required"`
	} `json:"remove_param"`
	Rename *struct {
		Old string `json:"old_name" also:"name" arg:"required"`
		New string `json:"new_name" arg:"required"`
	} `json:"rename_param"`
	Reorder []string `json:"reorder_params" doc:"all the names"`
}

func (c change) steps() (steps []refactor.Change) {
	if a := c.Add; a != nil {
		steps = append(steps, refactor.Add{Name: a.Name, Type: a.Type, Default: a.Default, Value: a.Value, Position: a.Position})
	}
	if c.Remove != nil {
		steps = append(steps, refactor.Drop{Name: c.Remove.Name})
	}
	if c.Rename != nil {
		steps = append(steps, refactor.Relabel{Name: c.Rename.Old, NewName: c.Rename.New})
	}
	if c.Reorder != nil {
		steps = append(steps, refactor.Reorder(c.Reorder))
	}
	return steps
}

func changeSignature(ctx context.Context, env *tool.Env, in signatureInput) (*answer.Answer, error) {
	s, err := env.Target(in.Target)
	var steps []refactor.Change
	for i, c := range in.Changes {
		if steps = append(steps, c.steps()...); len(steps) != i+1 {
			err = cmp.Or(err, fmt.Errorf("changes[%d] must have one of add_param, remove_param, rename_param and reorder_params", i))
		}
	}
	if err != nil {
		return nil, err
	}
	return in.carryOut(ctx, env, func(e *refactor.Editor) (*refactor.Plan, error) { return e.ChangeSignature(ctx, s, steps...) })
}
