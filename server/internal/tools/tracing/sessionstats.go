package tracing

import (
	"context"
	"time"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/observe"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry/calls"
	"github.com/trace/trace/telemetry/export"
)

// SessionStats is get_session_stats.
var SessionStats = &tool.Tool{
	Name:        "get_session_stats",
	Description: "How were this server's tools used? Calls, errors, latency and answer sizes by tool, for this session or a past window.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Tracing | tool.Perf,
	Handler: tool.Handle(sessionStats),
}

type sessionStatsInput struct {
	Window string `json:"window" default:"session" enum:"session,1h,24h,7d,all"`
	Tool   string `json:"tool"`
	Top    int    `json:"top" default:"20" min:"1" doc:"tools to list, by total time"`
}

func sessionStats(ctx context.Context, env *tool.Env, in sessionStatsInput) (*answer.Answer, error) {
	log, err := observe.Calls(env.Session)
	if err != nil {
		return nil, err
	}
	filter := calls.Filter{Tool: in.Tool}
	if t := env.Session.Host.Catalog.Tool(in.Tool); t != nil {
		filter.Tool = t.Name
	}
	if in.Window == "session" {
		filter.Session, filter.Since = env.Session.ID, env.Session.Started
	} else if in.Window != "all" {
		if filter.Since, err = observe.Since(in.Window); err != nil {
			return nil, err
		}
	}
	stats, err := log.Stats(ctx, filter)
	if err != nil {
		return nil, err
	}
	var sent []export.Stats
	exporter, broken := observe.Exporter(env.Session)
	if exporter != nil {
		sent = exporter.Stats()
	}
	tools := stats.Tools
	stats.Tools = nil
	a := answer.Record(struct {
		Window string    `json:"window"`
		Since  time.Time `json:"since,omitzero"`
		calls.Stats
		Export []export.Stats `json:"exported_spans,omitempty"`
	}{in.Window, filter.Since.UTC().Truncate(time.Second), stats, sent})
	more := func(int) string { return "raise top" }
	a.Add(answer.Records(answer.Section{Key: "tools", Total: len(tools), More: more}, answer.First(tools, in.Top)))
	if broken != nil {
		a.Warn("no spans are sent: %v", broken)
	}
	if in.Window != "session" && !env.Settings.Telemetry.Enabled {
		a.Warn("telemetry.enabled is off, so these are only the calls of this process")
	}
	return a, nil
}
