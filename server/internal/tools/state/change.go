// Package state holds the tools that keep the state of a long task outside the conversation.
package state

import (
	"context"

	"github.com/trace/trace/agents/task"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Init starts a task.
var Init = &tool.Tool{
	Name:        "trace_state_init",
	Description: "Starting a long task? Keeps its goal and plan where they survive compaction and restarts.",
	Scope:       tool.Project, Effect: tool.Adds, Presets: tool.State,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, in initInput) (*answer.Answer, error) {
		state := task.State{"goal": in.Goal, "status": "in_progress"}
		var plan []any
		for _, step := range in.Plan {
			plan = append(plan, step)
		}
		if plan != nil {
			state["plan"] = plan
		}
		return saved(agentdata.Tasks(env).Start(in.ID, state))
	}),
}

// Patch changes the state of a task.
var Patch = &tool.Tool{
	Name:        "trace_state_patch",
	Description: `Made progress? Merges patch into the state (RFC 7396: null deletes, lists are replaced). {"status":"done"} closes the task.`,
	Scope:       tool.Project, Effect: tool.Overwrites, Presets: tool.State,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, in patchInput) (*answer.Answer, error) {
		return saved(agentdata.Tasks(env).Patch(in.ID, in.Patch))
	}),
}

// AddDeadEnd notes a failed attempt. A patch would replace the earlier ones.
var AddDeadEnd = &tool.Tool{
	Name:        "trace_state_add_dead_end",
	Description: "Did an approach fail? Adds it to the task's dead_ends, so that it is not tried again.",
	Scope:       tool.Project, Effect: tool.Adds, Presets: tool.State,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, in deadEndInput) (*answer.Answer, error) {
		deadEnd := task.State{"reason": in.Reason}
		if in.Approach != "" {
			deadEnd["approach"] = in.Approach
		}
		return saved(agentdata.Tasks(env).Append(in.ID, "dead_ends", deadEnd))
	}),
}

// Checkpoint saves a copy of the state.
var Checkpoint = &tool.Tool{
	Name:        "trace_state_checkpoint",
	Description: "About to try something risky? Saves a copy of the task's state under a label.",
	Scope:       tool.Project, Effect: tool.Adds, Presets: tool.State,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, in checkpointInput) (*answer.Answer, error) {
		return saved(agentdata.Tasks(env).Checkpoint(in.ID, in.Label))
	}),
}

// Rollback restores a copy of the state.
var Rollback = &tool.Tool{
	Name:        "trace_state_rollback",
	Description: "Need to go back? Restores the task's state, not the files, from a checkpoint. The state it replaces becomes one too.",
	Scope:       tool.Project, Effect: tool.Adds, Presets: tool.State,
	Handler: tool.Handle(func(_ context.Context, env *tool.Env, in rollbackInput) (*answer.Answer, error) {
		t, err := agentdata.Tasks(env).Rollback(in.ID, in.Checkpoint)
		return show(t), err
	}),
}

type taskInput struct {
	ID string `json:"task_id" arg:"required"`
}

type initInput struct {
	taskInput
	Goal string   `json:"goal" arg:"required"`
	Plan []string `json:"initial_plan" doc:"the steps"`
}

type patchInput struct {
	taskInput
	Patch tool.Object `json:"patch" arg:"required"`
}

type deadEndInput struct {
	taskInput
	Reason   string `json:"reason" arg:"required"`
	Approach string `json:"approach"`
}

type checkpointInput struct {
	taskInput
	Label string `json:"label" arg:"required"`
}

type rollbackInput struct {
	taskInput
	Checkpoint string `json:"checkpoint" arg:"required" also:"checkpoint_id_or_label" doc:"its label or id"`
}

// saved does not repeat the state, which the caller has just sent.
func saved(t task.Task, err error) (*answer.Answer, error) {
	receipt := struct {
		ID         string           `json:"task_id"`
		Version    int              `json:"version"`
		Checkpoint *task.Checkpoint `json:"last_checkpoint,omitempty"`
	}{ID: t.ID, Version: t.Version}
	if len(t.Checkpoints) > 0 {
		receipt.Checkpoint = &t.Checkpoints[len(t.Checkpoints)-1]
	}
	return answer.Record(receipt), err
}
