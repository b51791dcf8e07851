// Package conversations holds the tools that read what was said in agents' sessions.
package conversations

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"

	"github.com/trace/trace/agents/decision"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/core"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/agentdata"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// Mine finds decisions in conversations.
var Mine = &tool.Tool{
	Name:        "mine_sessions",
	Description: "What was decided in earlier conversations? Reads what is new in the logs of Claude Code, Codex, Claw Code and Hermes; doubtful finds wait for review.",
	Scope:       tool.Global, Effect: tool.Adds, Presets: tool.Standard,
	Handler: tool.Handle(mine),
}

type scanInput struct {
	Root  string `json:"project_root" doc:"default this project; naming it also takes in Hermes conversations that name no folder"`
	Force bool   `json:"force" doc:"read the logs from the start"`
}

// open gives the call the project that the input names, and returns the scan of its logs.
func (in scanInput) open(env *tool.Env) (_ *tool.Env, _ history.Scan, err error) {
	session := env.Session
	if in.Root != "" {
		root := config.RealPath(env.Settings.ExpandHome(in.Root))
		if own, err := session.Project(); err == nil && !filepath.IsAbs(env.Settings.ExpandHome(in.Root)) {
			root = config.RealPath(filepath.Join(own.Root, in.Root))
		}
		if session, err = sessionOn(session, root); err != nil {
			return nil, history.Scan{}, err
		}
	}
	project, err := session.Project()
	if err != nil {
		return nil, history.Scan{}, err
	}
	scan := history.Scan{Readers: agentdata.NewReaders(session.Settings, project.Root), Unowned: in.Root != "", Force: in.Force}
	return &tool.Env{Session: session, Settings: session.Settings, Project: project, Output: env.Output}, scan, nil
}

// sessionOn returns one with the settings of another project, so that its secret patterns apply.
func sessionOn(session *tool.Session, dir string) (*tool.Session, error) {
	if own, err := session.Project(); err == nil && own.Root == dir {
		return session, nil
	}
	root, err := core.FindRoot(dir)
	if err != nil {
		return nil, err
	}
	loaded, err := session.Settings.For(root)
	if err != nil {
		return nil, err
	}
	loaded.Watch = session.Settings.Watch
	return tool.NewSession(session.Host, &loaded.Settings, func() ([]string, error) { return []string{root}, nil })
}

type mineInput struct {
	scanInput
	MinConfidence float64 `json:"min_confidence" min:"0" max:"1" doc:"drop finds below it"`
	Strategy      string  `json:"strategy" enum:"regex,llm,hybrid" doc:"the last two send conversations to the user's model"`
}

func mine(ctx context.Context, env *tool.Env, in mineInput) (*answer.Answer, error) {
	env, scan, err := in.open(env)
	if err != nil {
		return nil, err
	}
	defer agentdata.Readers(scan.Readers).Close()
	var miner modelMiner
	extractor, err := miner.extractor(env, cmp.Or(in.Strategy, env.Settings.Memory.Mining.Strategy))
	if err != nil {
		return nil, err
	}
	scan.Force = scan.Force || !env.Settings.Memory.Mining.IncrementalCursor
	m, thresholds := agentdata.MemoryOf(env), env.Settings.Decisions
	report, err := m.Mine(ctx, decision.MineOptions{
		Scan: scan, Extractor: extractor,
		Review: max(thresholds.ReviewThreshold, math.SmallestNonzeroFloat64),
		Reject: max(cmp.Or(in.MinConfidence, thresholds.RejectThreshold), math.SmallestNonzeroFloat64),
		Code: func() decision.Code {
			code, _ := m.Code(ctx) // Without an index the finds are stored unlinked.
			return code
		},
	})
	outcome := fmt.Sprintf("%d added, %d waiting for review, %d already known", report.Active, report.Pending, report.Known)
	a := scanned(report.Progress, outcome, report)
	if errors.Is(err, errEnough) {
		a.Warn("%v", err)
		err = nil
	}
	if miner.unreadable > 0 {
		a.Warn("%d of the model's %d answers could not be read; force mines those turns again", miner.unreadable, miner.asked)
	}
	return a, err
}

func scanned(p history.Progress, outcome string, report any) *answer.Answer {
	text := fmt.Sprintf("read %d of %s, with %s of this project: %s", p.Read, answer.Count(p.Logs, "log"), answer.Count(p.Turns, "new turn"), outcome)
	a := &answer.Answer{JSON: true, Parts: []answer.Part{answer.Field("", text, report)}}
	agentdata.Warn(a, p.Logs, p.Warnings)
	return a
}
