package semantic

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/ai/remote"
	"github.com/trace/trace/server/internal/tool"
)

// A Status tells how much of a project can be searched by meaning.
type Status struct {
	// Status is disabled, completed, in_progress, incomplete or error.
	Status string `json:"status"`
	// Error is dimension_mismatch or unavailable.
	Error   string `json:"error,omitempty"`
	Message string `json:"message,omitempty"`
	// PausedUntil is set while a provider that could not be reached is left alone.
	PausedUntil time.Time `json:"paused_until,omitzero"`
	*Coverage
}

// Coverage counts files, types and functions.
type Coverage struct {
	Model      string `json:"model"`
	Dimensions int    `json:"dimensions,omitempty"`
	Embedded   int    `json:"embedded"`
	Total      int    `json:"total"`
	Percent    int    `json:"coverage_pct"`
	StoreBytes int64  `json:"store_bytes,omitempty"`
}

// StatusOf returns that of a session's project. It starts no work.
func StatusOf(ctx context.Context, session *tool.Session, s *graph.Snapshot) (status Status) {
	v, err := Of(session)
	if errors.Is(err, ai.ErrNoEmbeddings) {
		return Status{Status: "disabled"}
	} else if err != nil {
		return status.Failed(err)
	}
	running, _, failure := v.state()
	if pause, ok := errors.AsType[*remote.Pause](ai.Paused(session)); ok {
		status.PausedUntil, failure = pause.Until, pause
	}
	c, err := v.index.Coverage(ctx, s)
	if err != nil {
		return status.Failed(err)
	}
	status.Coverage = &Coverage{v.model, c.Dimensions, c.Done, c.Total, 100, c.Bytes}
	if c.Total > 0 {
		status.Percent = 100 * c.Done / c.Total
	}
	switch received, size := v.downloading(); {
	case failure != nil:
		return status.Failed(failure)
	case c.Done == c.Total:
		status.Status = "completed"
	case size > 0:
		status.Status, status.Message = "in_progress", fmt.Sprintf("downloading the model, %d of %d MB", received, size)
	case running:
		status.Status = "in_progress"
	default:
		status.Status, status.Message = "incomplete", "embed_repo makes the rest"
	}
	return status
}

// Failed returns the status with an error.
func (s Status) Failed(err error) Status {
	s.Status, s.Error, s.Message = "error", "unavailable", err.Error()
	if errors.Is(err, embed.ErrDimensions) {
		s.Error = embed.ErrDimensions.Error()
		s.Message += "; correct or unset ai.embedding_dimensions, or have embed_repo with force replace the stored vectors"
	}
	return s
}
