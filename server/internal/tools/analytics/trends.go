package analytics

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Trends shows usage day by day.
var Trends = &tool.Tool{
	Name:        "get_usage_trends",
	Description: "Is usage going up? Sessions, tokens, cost and tool calls for each day.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Perf,
	Tokens:  4000,
	Handler: tool.Handle(trends),
}

type trendsInput struct {
	Days int `json:"days" default:"30" min:"1" max:"400"`
	scopeInput
}

func trends(ctx context.Context, env *tool.Env, in trendsInput) (*answer.Answer, error) {
	first := firstOf(in.Days)
	activity, a, err := load(ctx, env, in.scopeInput, usage.Filter{Since: first})
	if err != nil {
		return nil, err
	}
	days := activity.Days(agentdata.Prices(env.Settings), first, time.Now())
	var most, total int64
	for _, day := range days {
		most, total = max(most, day.Tokens()), total+day.Tokens()
	}
	a.Add(answer.Field("total_tokens", fmt.Sprintf("%s tokens in the last %s", number(total), answer.Count(in.Days, "day")), total))
	for len(days) > 0 && days[0].Responses+days[0].ToolCalls == 0 {
		days = days[1:]
	}
	addTable(a, "days", "day\tsessions\ttool calls\tcost\ttokens\t", days, in.Days+1, func(t usage.Totals) []string {
		return []string{t.Name, number(t.Sessions), number(t.ToolCalls), cost(t), number(t.Tokens()), bar(t.Tokens(), most)}
	})
	return a, nil
}

// bar draws a share of the most in eighths of a character. Any amount at all shows.
func bar(n, most int64) string {
	const width = 24
	if n == 0 {
		return ""
	}
	eighths := max(int(float64(n)/float64(most)*width*8), 1)
	return strings.Repeat("█", eighths/8) + [...]string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
}
