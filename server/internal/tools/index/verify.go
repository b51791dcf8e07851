package index

import (
	"context"
	"time"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/semantic"
	"github.com/trace/trace/server/internal/tool"
)

// VerifyIndex compares the index with a fresh one.
var VerifyIndex = &tool.Tool{
	Name:        "verify_index",
	Description: "Is the index sound? Checks the store and compares every file's links with a fresh build, which takes as long as a first index.",
	Scope:       tool.Graph, Effect: tool.Reads,
	Handler: tool.Handle(verifyIndex),
}

// RepairIndex builds the index anew.
var RepairIndex = &tool.Tool{
	Name:        "repair_index",
	Description: "Did verify_index find a problem? Builds the index anew and stores it. No file or decision is touched.",
	Scope:       tool.Project, Effect: tool.Reads,
	Handler: tool.Handle(repairIndex),
}

type problem struct {
	Path   string `json:"path,omitempty"`
	Detail string `json:"detail"`
}

func verifyIndex(ctx context.Context, env *tool.Env, _ struct{}) (*answer.Answer, error) {
	index, err := env.Project.Index()
	if err != nil {
		return nil, err
	}
	report, err := index.Verify(ctx)
	if err != nil {
		return nil, err
	}
	problems := make([]problem, len(report.Problems))
	for i, p := range report.Problems {
		problems[i] = problem(p)
	}
	a := answer.Record(struct {
		OK    bool `json:"ok"`
		Files int  `json:"files_checked"`
	}{len(problems) == 0, report.Files})
	a.Add(answer.Records(answer.Section{Key: "problems", Title: "problems"}, problems))
	if len(problems) > 0 {
		a.Warn("repair_index builds the index anew")
	}
	return a, nil
}

type repairInput struct {
	// Whatever trace-mcp's other modes would mend, a rebuild does.
	Mode string `json:"mode" enum:"drop-orphans,drop-vec,rebuild-fts" doc:"drop-vec deletes the vectors instead"`
}

func repairIndex(ctx context.Context, env *tool.Env, in repairInput) (*answer.Answer, error) {
	if in.Mode == "drop-vec" {
		return answer.Record(struct {
			OK bool `json:"ok"`
		}{true}), semantic.DropAll(env.Session, env.Project)
	}
	start := time.Now()
	index, err := env.Project.Index()
	if err != nil {
		return nil, err
	}
	snapshot, err := index.Repair(ctx)
	if err != nil {
		return nil, err
	}
	return answer.Record(struct {
		OK         bool  `json:"ok"`
		Files      int   `json:"files"`
		DurationMS int64 `json:"duration_ms"`
	}{true, len(snapshot.Checkout().Paths), time.Since(start).Milliseconds()}), nil
}
