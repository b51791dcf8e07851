package index

import (
	"context"
	"time"

	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/semantic"
	"github.com/trace/trace/server/internal/tool"
)

// EmbedRepo makes the vectors that the project lacks.
var EmbedRepo = &tool.Tool{
	Name:        "embed_repo",
	Description: "Is all the code searchable by meaning? Makes the vectors that are missing, and says how far that is. Needs ai.enabled.",
	Scope:       tool.Project, Effect: tool.Reads,
	Handler: tool.Handle(embedRepo),
}

type embedInput struct {
	Batch int  `json:"batch_size" min:"1" max:"2048" doc:"texts at a time"`
	Force bool `json:"force" doc:"make them all anew"`
	Wait  int  `json:"wait_seconds" default:"45" min:"0" max:"86400" doc:"then it goes on in the background"`
}

func embedRepo(ctx context.Context, env *tool.Env, in embedInput) (*answer.Answer, error) {
	vectors, err := semantic.Of(env.Session)
	if err == nil && in.Force {
		err = vectors.Drop()
	}
	if err != nil {
		return nil, err
	}
	snapshot, err := env.Project.Snapshot(ctx)
	if err != nil {
		return nil, err
	}
	err = vectors.Complete(ctx, snapshot, in.Batch, time.Duration(in.Wait)*time.Second)
	status := semantic.StatusOf(ctx, env.Session, snapshot)
	if err != nil {
		status = status.Failed(err)
	}
	return answer.Record(status), ctx.Err()
}
