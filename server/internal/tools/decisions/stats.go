package decisions

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Stats counts decisions.
var Stats = &tool.Tool{
	Name:        "get_decision_stats",
	Description: "How many decisions does this project have, by state, type and source?",
	Scope:       tool.Project, Effect: tool.Reads,
	Handler: tool.Handle(stats),
}

func stats(_ context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	s, err := agentdata.MemoryOf(env).Stats()
	text := fmt.Sprintf("%s: %d active, %d pending, %d invalidated, %d rejected", answer.Count(s.Total, "decision"), s.Active, s.Pending, s.Invalidated, s.Rejected)
	for _, counts := range []map[string]int{s.ByType, s.BySource} {
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			text += fmt.Sprintf("\n%s\t%d", name, counts[name])
		}
	}
	return &answer.Answer{JSON: true, Parts: []answer.Part{answer.Field("", text, s)}}, err
}
