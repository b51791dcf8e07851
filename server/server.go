// Package server answers tool calls about projects, directly or over MCP.
package server

import (
	"context"
	"io"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/mcp"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools"
)

// A Server holds what its sessions share: the tools, and the indexes that they
// have opened. It is safe for concurrent use.
type Server struct {
	host tool.Host
}

// New returns a server that tells clients it has that version. It opens nothing.
func New(version string) *Server {
	return &Server{tool.Host{Version: version, Catalog: tools.Catalog()}}
}

// Close finishes pending writes. The sessions must not be used afterwards.
func (s *Server) Close() error { return s.host.Close() }

// ToolNames returns the name of every tool and alias.
func (s *Server) ToolNames() []string { return s.host.Catalog.Names() }

// SessionOptions describe one client.
type SessionOptions struct {
	// Root is the folder of the project. If it is empty, the project is the one that Dir lies in.
	Root string
	// Dir is the client's working directory.
	Dir      string
	Settings config.Settings
}

// A Session is one client, with its own project, settings and tool list. It is safe for concurrent use.
type Session struct {
	tools *tool.Session
}

// Session returns a new session. Its project is not looked for until something needs it.
func (s *Server) Session(opts SessionOptions) (*Session, error) {
	session, err := tool.NewSession(&s.host, &opts.Settings, opts.FindRoot)
	if err != nil {
		return nil, err
	}
	return &Session{session}, nil
}

// A Result is what a client gets for a call: Text, and whether it IsError or JSON.
type Result = tool.Result

// Call runs a tool or an alias, whatever the preset. args is as encoding/json decodes an object.
func (s *Session) Call(ctx context.Context, name string, args map[string]any) Result {
	return s.tools.Call(ctx, name, args)
}

// A Project is a checkout, with the methods Snapshot, Reindex and Index.
type Project = project.Project

// Project returns the session's project, or why it has none.
func (s *Session) Project() (*Project, error) { return s.tools.Project() }

// A Summary is the counts of a snapshot.
type Summary = project.Summary

// Summarize counts what a snapshot holds. The result prints as one line.
func Summarize(snapshot *graph.Snapshot) Summary { return project.Summarize(snapshot) }

// ServeMCP speaks MCP over a pair of streams until in ends or ctx is done.
// Indexing starts at once, and only the calls that need the graph wait for it.
func (s *Session) ServeMCP(ctx context.Context, in io.Reader, out io.Writer) error {
	defer s.connect()()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		if preset, _ := tool.PresetNamed(s.tools.Settings.Tools.Preset); preset == tool.Tracing {
			return // Its tools need no index.
		}
		if p, err := s.Project(); err == nil {
			_, _ = p.Snapshot(ctx) // The first call that needs it meets the same error.
		}
	}()
	return mcp.Serve(ctx, s.tools, in, out)
}

// WithProgress returns a context whose calls report the indexing that they wait for. report must not block.
func WithProgress(ctx context.Context, report func(core.Progress)) context.Context {
	return project.WithProgress(ctx, report)
}
