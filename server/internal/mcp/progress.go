package mcp

import (
	"context"
	"fmt"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server/internal/project"
)

// progressInterval is the least time between two notifications, and before the first.
const progressInterval = 50 * time.Millisecond

// withProgress makes a call that has a progress token tell of the indexing that it waits for.
func withProgress(ctx context.Context, s *server.MCPServer, meta *mcp.Meta) context.Context {
	if meta == nil || meta.ProgressToken == nil {
		return ctx
	}
	last, sent := time.Now(), 0
	return project.WithProgress(ctx, func(p core.Progress) {
		if p.Phase == core.Idle || time.Since(last) < progressInterval {
			return
		}
		message := fmt.Sprintf("indexing: %s", p.Phase)
		if p.Total > 0 {
			message += fmt.Sprintf(" %d of %d files", p.Done, p.Total)
		}
		// The protocol wants a number that only grows, and each phase counts from zero.
		last, sent = time.Now(), sent+1
		// A client that is too slow for its progress can do without.
		_ = s.SendNotificationToClient(ctx, string(mcp.MethodNotificationProgress),
			map[string]any{"progressToken": meta.ProgressToken, "progress": sent, "message": message})
	})
}
