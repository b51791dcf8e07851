package analytics

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/journal"
	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Savings says what the answers that were given have saved.
var Savings = &tool.Tool{
	Name:        "get_savings",
	Description: "What has trace saved? The size of its outlines and sources against that of the files they came from, and what its other answers took.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Perf,
	Handler: tool.Handle(savings),
}

// RealSavings says what the index would have saved on the files that agents read whole.
var RealSavings = &tool.Tool{
	Name:        "get_real_savings",
	Description: "Which reads could the index replace? Files of this project that agents read whole, against their outline and one symbol.",
	Scope:       tool.Graph, Effect: tool.Reads, Presets: tool.Perf,
	Handler: tool.Handle(realSavings),
}

type savingsInput struct {
	Model string `json:"model" default:"claude-sonnet-4-6" doc:"whose input price values the tokens"`
}

func savings(_ context.Context, env *tool.Env, in savingsInput) (*answer.Answer, error) {
	entries, err := agentdata.Of(env.Session).Journal.Since(time.Time{}, "")
	if err != nil {
		return nil, err
	}
	a := &answer.Answer{JSON: true}
	var measured []comparison
	var others []usage.Calls
	for _, s := range journal.Savings(entries) {
		if s.Calls > 0 {
			measured = append(measured, compare(s.Tool, s.Calls, s.BaselineBytes, s.Bytes))
		}
		if s.OtherCalls > 0 {
			others = append(others, usage.Calls{Name: s.Tool, Calls: s.OtherCalls, Tokens: int64(s.OtherBytes / tool.BytesPerToken)})
		}
	}
	if len(entries) == 0 {
		a.Warn("no calls have been recorded yet")
	} else {
		since := entries[0].Time.Local().Format(time.DateOnly)
		a.Add(answer.Field("since", fmt.Sprintf("%s since %s", answer.Count(len(entries), "call"), since), since))
	}
	total := addTotal(a, measured, "reading whole, once in a session, each file that an outline or a source came from")
	list := agentdata.Prices(env.Settings)
	if price, ok := list.Price(in.Model); ok {
		worth := price.Cost(history.Usage{Input: total.Saved})
		a.Add(answer.Field("saved_usd", fmt.Sprintf("worth $%.2f as input to %s, sent once, at the price of %s", worth, in.Model, list.AsOf), worth), answer.Field("model", "", in.Model))
	} else {
		a.Warn("%s has no price; give it one in analytics.prices", in.Model)
	}
	addTable(a, "by_tool", "tool"+comparisonColumns, measured, len(measured), comparison.cells)
	addTable(a, "without_baseline", "no baseline, so no saving is claimed\tcalls\ttokens", others, len(others), func(c usage.Calls) []string {
		return []string{c.Name, number(c.Calls), number(c.Tokens)}
	})
	return a, nil
}

type realSavingsInput struct {
	periodInput
	Top int `json:"top" default:"15" min:"1" doc:"files to list"`
}

func realSavings(ctx context.Context, env *tool.Env, in realSavingsInput) (*answer.Answer, error) {
	activity, a, err := load(ctx, env, scopeInput{ProjectOnly: true}, usage.Filter{Since: in.since()})
	if err != nil {
		return nil, err
	}
	var files []comparison
	for _, read := range activity.WholeReads() {
		rel, _ := env.Project.Rel(read.Name)
		if file, ok := env.Snapshot.File(rel); ok && len(file.Within()) > 0 && read.Tokens > 0 {
			size := measure(ctx, env, "get_outline", tool.Args{"path": rel}) + measure(ctx, env, "get_symbol", tool.Args{"symbol_id": median(file).ID()})
			files = append(files, compare(rel, read.Calls, int(read.Tokens)*usage.BytesPerToken, read.Calls*size))
		}
	}
	slices.SortStableFunc(files, func(a, b comparison) int { return cmp.Compare(b.Saved, a.Saved) })
	a.Add(answer.Field("period", fmt.Sprintf("%s: %s of this project read whole", in.periodInput, answer.Count(len(files), "source file")), in.Period))
	addTotal(a, files, "what those reads returned, by the logs, against today's get_outline plus get_symbol of the file's median declaration for each")
	addTable(a, "files", "file"+comparisonColumns, files, in.Top, comparison.cells)
	with, without := activity.ByServer(agentdata.Prices(env.Settings), ourServers...)
	addTable(a, "sessions", "trace\tsessions\ttool calls\ttokens a session\tcost", []usage.Totals{with, without}, 2, func(t usage.Totals) []string {
		return []string{t.Name, number(t.Sessions), number(t.ToolCalls), number(t.Tokens() / int64(max(t.Sessions, 1))), cost(t)}
	})
	a.Add(answer.Note("these sessions did different work, so their difference is no measure of savings"))
	return a, ctx.Err()
}

// median returns the function or type of a file that has the median number of lines.
func median(file graph.Symbol) graph.Symbol {
	symbols := slices.DeleteFunc(file.Within(), func(s graph.Symbol) bool { return !s.IsCallable() && !s.IsType() })
	if len(symbols) == 0 {
		symbols = file.Within()
	}
	slices.SortStableFunc(symbols, func(a, b graph.Symbol) int { return agentdata.UnitOf(a).Lines - agentdata.UnitOf(b).Lines })
	return symbols[len(symbols)/2]
}
