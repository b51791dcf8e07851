package state

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/agents/task"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Get shows the state of a task.
var Get = &tool.Tool{
	Name:        "trace_state_get",
	Description: "Where was I? The task's goal, plan, dead ends and all else that was patched in.",
	Scope:       tool.Project, Effect: tool.Reads, Presets: tool.State,
	Tokens:  tool.MaxTokens,
	Handler: tool.Handle(get),
}

// List shows the recent tasks.
var List = &tool.Tool{
	Name:        "trace_state_list",
	Description: "Which tasks does this project have? The last changed first.",
	Scope:       tool.Project, Effect: tool.Reads, Presets: tool.State,
	Handler: tool.Handle(list),
}

type getInput struct {
	taskInput
	Format string `json:"format" enum:"compact,json" default:"compact"`
}

func get(_ context.Context, env *tool.Env, in getInput) (*answer.Answer, error) {
	t, err := agentdata.Tasks(env).Get(in.ID)
	a := show(t)
	a.JSON = in.Format == "json"
	return a, err
}

// show has a line for each field, and for each element of a list.
func show(t task.Task) *answer.Answer {
	lines := []string{fmt.Sprintf("task %s, version %d", t.ID, t.Version)}
	for _, key := range slices.Sorted(maps.Keys(t.State)) {
		list, isList := t.State[key].([]any)
		if !isList {
			lines = append(lines, key+": "+plain(t.State[key]))
			continue
		}
		lines = append(lines, key+":")
		for _, element := range list {
			lines = append(lines, "- "+plain(element))
		}
	}
	for _, c := range t.Checkpoints {
		lines = append(lines, fmt.Sprintf("checkpoint %d: %s", c.ID, c.Label))
	}
	return answer.New(answer.Field("", strings.Join(lines, "\n"), t))
}

func plain(value any) string {
	if text, ok := value.(string); ok || value == nil {
		return text
	}
	data, _ := json.Marshal(value) // It was decoded from JSON.
	return string(data)
}

type listInput struct {
	Limit int `json:"limit" default:"20" min:"1" max:"1000"`
}

func list(_ context.Context, env *tool.Env, in listInput) (*answer.Answer, error) {
	tasks, err := agentdata.Tasks(env).List(in.Limit)
	a := &answer.Answer{JSON: true}
	if a.Add(answer.List(answer.Section{Key: "tasks"}, tasks, summary)); len(tasks) == 0 {
		a.Add(answer.Note("no tasks"))
	}
	return a, err
}

func summary(t task.Task) (string, any) {
	s := struct {
		ID      string    `json:"task_id"`
		Goal    string    `json:"goal"`
		Status  string    `json:"status,omitempty"`
		Updated time.Time `json:"updated_at"`
	}{t.ID, plain(t.State["goal"]), plain(t.State["status"]), t.Updated}
	return fmt.Sprintf("%s: %s (%s, %s)", s.ID, s.Goal, cmp.Or(s.Status, "open"), s.Updated.Format(time.DateOnly)), s
}

// AddOpen adds to an answer the tasks that were worked on lately and are not finished, if there are any.
func AddOpen(env *tool.Env, a *answer.Answer) {
	const lookedAt, shown, lately = 20, 3, 14 * 24 * time.Hour
	tasks, err := agentdata.Tasks(env).List(lookedAt)
	if err != nil {
		a.Warn("tasks could not be read: %v", err)
	}
	tasks = slices.DeleteFunc(tasks, func(t task.Task) bool {
		return time.Since(t.Updated) > lately || slices.Contains([]string{"done", "completed", "cancelled", "abandoned"}, plain(t.State["status"]))
	})
	if len(tasks) > 0 {
		section := answer.Section{Key: "open_tasks", Title: "open tasks, for trace_state_get", Total: len(tasks), More: func(int) string { return List.Name }}
		a.Add(answer.List(section, answer.First(tasks, shown), summary))
	}
}
