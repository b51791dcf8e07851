// Package analytics holds the tools that say where agents' tokens went, and what the index saves.
package analytics

import (
	"context"
	"time"

	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

type periodInput struct {
	Period string `json:"period" enum:"today,week,month,all" default:"week" doc:"week and month are the last 7 and 30 days"`
}

type scopeInput struct {
	ProjectOnly bool `json:"project_only" doc:"leave out work on other projects"`
}

// since returns the start of the period, which is zero for all time.
func (in periodInput) since() time.Time {
	if days := map[string]int{"today": 1, "week": 7, "month": 30}[in.Period]; days > 0 {
		return firstOf(days)
	}
	return time.Time{}
}

func (in periodInput) String() string {
	return map[string]string{"today": "today", "week": "the last 7 days", "month": "the last 30 days", "all": "all time"}[in.Period]
}

// firstOf returns the local midnight that starts the last so many days, today among them.
func firstOf(days int) time.Time {
	year, month, day := time.Now().Date()
	return time.Date(year, month, day-days+1, 0, 0, 0, 0, time.Local)
}

// load reads what is new in the logs, and returns the activity with an answer that has the warnings.
func load(ctx context.Context, env *tool.Env, scope scopeInput, filter usage.Filter) (*usage.Activity, *answer.Answer, error) {
	if scope.ProjectOnly {
		project, err := env.Session.Project()
		if err != nil {
			return nil, nil, err
		}
		filter.Dir = agentdata.CheckoutAt(project.Root).Owns
	}
	report, err := agentdata.SyncUsage(ctx, env.Session, false)
	if err != nil {
		return nil, nil, err
	}
	a := &answer.Answer{JSON: true}
	agentdata.Warn(a, report.Logs, report.Warnings)
	activity, err := agentdata.Of(env.Session).Usage.Load(filter)
	return activity, a, err
}

// ourServers are the names that clients know this server by.
var ourServers = []string{"trace", "trace-mcp", "trace_mcp"}
