package server

import (
	"context"
	"io"

	"github.com/trace/trace/agents/decision"
	tokens "github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/internal/agentdata"
)

// These are no tools: they read or write files of any size, or at any path.

// ExportDecisions writes those of the session's project that a query selects, and returns how many they are.
func (s *Session) ExportDecisions(w io.Writer, format decision.Format, q decision.Query) (int, error) {
	memory, err := agentdata.SessionMemory(s.tools)
	if err != nil {
		return 0, err
	}
	return memory.Export(w, format, q)
}

// ImportDecisions reads an export, or a database of trace-mcp, into the session's project. With no path it looks for the latter.
func (s *Session) ImportDecisions(path string) (decision.ImportReport, error) {
	memory, err := agentdata.SessionMemory(s.tools)
	if err != nil {
		return decision.ImportReport{}, err
	}
	if path == "" {
		path = s.tools.Settings.StateFile("decisions.db")
	}
	return memory.Import(path)
}

// SyncUsage reads what is new in agents' logs, or with full all of them again.
func (s *Session) SyncUsage(ctx context.Context, full bool) (tokens.SyncReport, error) {
	return agentdata.SyncUsage(ctx, s.tools, full)
}
