package analytics

import (
	"context"
	"fmt"
	"strings"

	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/startup"
	"github.com/trace/trace/server/internal/tool"
)

// StartupAudit measures the context that a session starts with.
var StartupAudit = &tool.Tool{
	Name:        "get_startup_context_audit",
	Description: "What does each Claude Code session pay before the first prompt? Its make-up by source, its cost, and what is unused or said twice, from the local logs.",
	Scope:       tool.Global, Effect: tool.Reads, Presets: tool.Perf,
	Handler: tool.Handle(startupAudit),
}

// StartupApply follows the audit's advice.
var StartupApply = &tool.Tool{
	Name:        "apply_startup_recommendations",
	Description: "Take out what the startup audit recommends? Shows the diff; with dry_run false it backs the files up and writes them.",
	Scope:       tool.Global, Effect: tool.Overwrites, Presets: tool.Perf,
	Handler: tool.Handle(startupApply),
}

// StartupRollback undoes that.
var StartupRollback = &tool.Tool{
	Name:        "rollback_startup_recommendations",
	Description: "Undo apply_startup_recommendations? Restores the files byte for byte, unless one was edited since.",
	Scope:       tool.Global, Effect: tool.Overwrites, Presets: tool.Perf,
	Handler: tool.Handle(startupRollback),
}

type startupWindow struct {
	Days int `json:"days" default:"30" min:"1" max:"365"`
}

func (w startupWindow) audit(ctx context.Context, env *tool.Env) (*startup.Report, error) {
	o := startup.Options{Settings: env.Settings, Days: w.Days, Prices: agentdata.Prices(env.Settings)}
	if project, err := env.Session.Project(); err == nil {
		o.Root = project.Root
	}
	return startup.Audit(ctx, o)
}

func startupAudit(ctx context.Context, env *tool.Env, in startupWindow) (*answer.Answer, error) {
	r, err := in.audit(ctx, env)
	if err != nil {
		return nil, err
	}
	text := fmt.Sprintf("%s in %d days started with %d tokens on average, which cost $%.2f of $%.2f for all input; %s cost $%.2f of that",
		answer.Count(r.Sessions, "session"), r.Days, r.Tokens, r.USD, r.InputUSD, answer.Count(r.Rebuilds, "cache rebuild"), r.RebuildUSD)
	if r.Sessions == 0 {
		text = fmt.Sprintf("no session of Claude Code started in the last %d days; CLAUDE_CONFIG_DIR says where else to look", r.Days)
	}
	a := answer.New(answer.Field("", text, r.Summary),
		answer.Table(answer.Section{Key: "sources", Title: "by source, estimated from the length of the text"}, []string{"source", "name", "tokens", "sessions"}, r.Sources,
			func(s startup.Source) []any { return []any{s.Source, s.Name, s.Tokens, s.Sessions} }),
		answer.List(answer.Section{Key: "recommendations", Title: "recommendations", Weight: 2}, r.Recommendations, func(rec startup.Recommendation) (string, any) {
			return strings.TrimSpace(fmt.Sprintf("%s %s, %d tokens: %s\n%s", rec.Kind, rec.Target, rec.Tokens, rec.Evidence, rec.Diff)), rec
		}))
	a.Warnings = answer.First(r.Warnings, 5)
	return a, nil
}

type applyInput struct {
	Requests []startup.Request `json:"requests" arg:"required" min:"1"`
	DryRun   bool              `json:"dry_run" default:"true"`
	startupWindow
}

func startupApply(ctx context.Context, env *tool.Env, in applyInput) (*answer.Answer, error) {
	r, err := in.audit(ctx, env)
	if err != nil {
		return nil, err
	}
	files, err := r.Edits(env.Settings, in.Requests)
	if err != nil {
		return nil, err
	}
	outcome := answer.Field("dry_run", "nothing was written; pass dry_run false", true)
	if len(files) == 0 {
		outcome = answer.Field("already_applied", "this is applied already", true)
	} else if !in.DryRun {
		id, err := startup.Apply(env.Settings, files)
		if err != nil {
			return nil, err
		}
		outcome = answer.Field("backup_id", "written, for sessions that start from now; the backup is "+id, id)
	}
	return answer.New(outcome, answer.List(answer.Section{Key: "changes"}, files, func(f *change.File) (string, any) {
		return strings.TrimSpace(f.Diff()), map[string]string{"path": f.Path, "diff": f.Diff()}
	})), nil
}

type rollbackInput struct {
	ID string `json:"backup_id" doc:"default the latest"`
}

func startupRollback(_ context.Context, env *tool.Env, in rollbackInput) (*answer.Answer, error) {
	id, restored, err := startup.Rollback(env.Settings, in.ID)
	if err != nil {
		return nil, err
	}
	return answer.Record(map[string]any{"backup_id": id, "restored": append([]string{}, restored...)}), nil
}
