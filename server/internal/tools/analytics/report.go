package analytics

import (
	"context"
	"fmt"
	"strings"

	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Report says where tokens went.
var Report = &tool.Tool{
	Name:        "get_session_analytics",
	Description: "Where did the tokens go? Usage and cost from agents' logs, by model, agent, server, tool and file.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Perf,
	Tokens:  3000,
	Handler: tool.Handle(report),
}

// Optimize names wasteful habits.
var Optimize = &tool.Tool{
	Name:        "get_optimization_report",
	Description: "Which habits waste tokens? Repeated and large reads, grep and cat in the shell, with what each took.",
	Scope:       tool.Global, Effect: tool.Reads,
	Handler: tool.Handle(optimize),
}

type reportInput struct {
	periodInput
	scopeInput
	Session string `json:"session_id" doc:"only this session, whenever it was"`
	Top     int    `json:"top" default:"10" min:"1" doc:"rows of each list"`
}

func report(ctx context.Context, env *tool.Env, in reportInput) (*answer.Answer, error) {
	if in.Session != "" {
		in.Period = "all"
	}
	activity, a, err := load(ctx, env, in.scopeInput, usage.Filter{Since: in.since(), Session: in.Session})
	if err != nil {
		return nil, err
	}
	list := agentdata.Prices(env.Settings)
	r := activity.Report(list)
	t := r.Totals
	a.Add(answer.Field("period", "", in.Period), answer.Field("totals", fmt.Sprintf("%s: %s, %s, %s, %s tokens, cost %s",
		in.periodInput, answer.Count(t.Sessions, "session"), answer.Count(t.Responses, "response"), answer.Count(t.ToolCalls, "tool call"), number(t.Tokens()), cost(t)), t))
	a.Add(answer.Field("prices_as_of", "costs are estimates, at the API list prices of "+list.AsOf+" or those in analytics.prices", list.AsOf))
	const totalsColumns, callsColumns = "\tsessions\tinput\toutput\tcache read\tcache write\tcost", "\tcalls\tresult tokens"
	totalsCells := func(t usage.Totals) []string {
		return []string{t.Name, number(t.Sessions), number(t.Input), number(t.Output), number(t.CacheRead), number(t.CacheWrite), cost(t)}
	}
	callsCells := func(c usage.Calls) []string { return []string{c.Name, number(c.Calls), number(c.Tokens)} }
	addTable(a, "by_model", "model"+totalsColumns, r.Models, in.Top, totalsCells)
	addTable(a, "by_agent", "agent"+totalsColumns, r.Agents, in.Top, totalsCells)
	addTable(a, "by_server", "server"+callsColumns, r.Servers, in.Top, callsCells)
	addTable(a, "by_tool", "tool"+callsColumns, r.Tools, in.Top, callsCells)
	addTable(a, "by_file", "file read"+callsColumns, r.Files, in.Top, callsCells)
	for _, model := range r.Models {
		if model.Unpriced > 0 {
			a.Warn("%s has no price, so its tokens are in no cost; give it one in analytics.prices", model.Name)
		}
	}
	return a, nil
}

type optimizeInput struct {
	periodInput
	scopeInput
}

func optimize(ctx context.Context, env *tool.Env, in optimizeInput) (*answer.Answer, error) {
	activity, a, err := load(ctx, env, in.scopeInput, usage.Filter{Since: in.since()})
	if err != nil {
		return nil, err
	}
	habits := activity.Habits(ourServers...)
	note := "tokens are what the results of those calls took, at 4 bytes each, and so the most that could be saved"
	a.Add(answer.Field("period", fmt.Sprintf("%s: %s", in.periodInput, answer.Count(len(habits), "wasteful habit")), in.Period), answer.Field("method", note, note))
	addTable(a, "habits", "rule\tseverity\tcalls\ttokens\tadvice", habits, len(habits), func(h usage.Habit) []string {
		return []string{h.Rule, h.Severity, number(h.Calls), number(h.Tokens), h.Advice}
	})
	for _, h := range habits {
		if len(h.Files) > 0 {
			a.Add(answer.Note("\n%s, most of all:\n  %s", h.Rule, strings.Join(h.Files, "\n  ")))
		}
	}
	return a, nil
}
