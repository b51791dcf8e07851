package index

import (
	"context"
	"strings"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/compilers"
	"github.com/trace/trace/server/internal/tool"
)

// Reindex reads files again, whatever their size and time say.
var Reindex = &tool.Tool{
	Name:        "reindex",
	Description: "Does the index seem wrong? Reads every file again, or those below path. Rarely needed: each call brings the index up to date by itself.",
	Scope:       tool.Project, Effect: tool.Reads, Presets: tool.Standard | tool.Dev,
	Handler: tool.Handle(reindex),
}

type reindexInput struct {
	Path  string `json:"path" doc:"a file or folder"`
	Force bool   `json:"force" doc:"parse and link anew what did not change, too"`
	// Linking is always whole, so there is no step to leave out.
	Postprocess string `json:"postprocess" arg:"hidden" enum:"full,minimal,none"`
	// Provider is trelix's. Only the user's settings choose where code goes, so it is checked and not obeyed.
	Provider string `json:"provider" arg:"hidden"`
}

// RegisterEdit reads one file again.
var RegisterEdit = &tool.Tool{
	Name:        "register_edit",
	Description: "Is my edit in the index? Reads one file again and says whether it parses. Never required: each call sees all earlier edits.",
	Scope:       tool.Project, Effect: tool.Reads, Presets: tool.Core&^tool.Minimal | tool.State,
	Handler: tool.Handle(func(ctx context.Context, env *tool.Env, in editInput) (*answer.Answer, error) {
		return reindex(ctx, env, reindexInput{Path: in.Path})
	}),
}

type editInput struct {
	Path string `json:"file_path" arg:"required" also:"path"`
}

type refreshed struct {
	Path string `json:"path"`
	// Files counts those at or below Path that are now in the index.
	Files      int   `json:"files"`
	Parsed     int   `json:"parsed"`
	Relinked   int   `json:"relinked"`
	Removed    int   `json:"removed"`
	DurationMS int64 `json:"duration_ms"`
}

func reindex(ctx context.Context, env *tool.Env, in reindexInput) (*answer.Answer, error) {
	rel, paths, start := ".", []string(nil), time.Now()
	index, err := env.Project.Index()
	if err == nil && in.Path != "" {
		rel, err = env.Project.Rel(in.Path)
	}
	if err != nil {
		return nil, err
	}
	if rel != "." {
		paths = append(paths, rel)
	}
	snapshot, err := env.Project.Reindex(ctx, in.Force, paths...)
	if err != nil {
		return nil, err
	}
	checkout := snapshot.Checkout()
	result := refreshed{Path: rel, Files: len(checkout.Below(rel)), DurationMS: time.Since(start).Milliseconds()}
	if checkout.Has(rel) {
		result.Files = 1
	}
	if last := index.Status().Last; !last.Finished.Before(start) {
		result.Parsed, result.Relinked, result.Removed = last.Parsed, last.Relinked, last.Removed
	}
	a := answer.Record(result)
	if rel == "." {
		_, a.Warnings = compilers.Refresh(ctx, env.Session, snapshot, in.Force)
	}
	if ai := &env.Settings.AI; in.Provider != "" && (!ai.Embeds() || ai.Provider != strings.Replace(in.Provider, "local", config.LocalProvider, 1)) {
		a.Warn("the provider %s was not used: only the user's ai.enabled and ai.provider choose one, and search works without", in.Provider)
	}
	if file, ok := snapshot.File(rel); ok {
		a.WarnIfPartial(file)
	} else if skip, ok := checkout.SkipOf(rel); ok {
		a.Warn("%s is not indexed: %s", skip.Path, skip.Reason)
	} else if result.Files == 0 {
		a.Warn("the project has no file at %s", rel)
	}
	return a, nil
}
