// Package server answers tool calls about projects, directly or over MCP.
package server

import (
	"context"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/ai"
	"github.com/trace/trace/server/internal/project"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools"
)

// A Server holds what its sessions share: the tools, and the indexes that they
// have opened. It is safe for concurrent use.
type Server struct {
	host  tool.Host
	usage usage
}

// New returns a server that tells clients it has that version. It opens nothing.
func New(version string) *Server {
	return &Server{host: tool.Host{Version: version, Catalog: tools.Catalog()}}
}

// Close finishes pending writes. The sessions must not be used afterwards.
func (s *Server) Close() error { return s.host.Close() }

// Version returns what the server tells its clients.
func (s *Server) Version() string { return s.host.Version }

// ToolNames returns the name of every tool and alias.
func (s *Server) ToolNames() []string { return s.host.Catalog.Names() }

// SessionOptions describe one client.
type SessionOptions struct {
	// Root is the folder of the project. If it is empty, the project is the one that Dir lies in.
	Root string
	// Dir is the client's working directory.
	Dir string
	// Members, if there are several, are the only folders below Root that make up the project.
	Members []string
	// Remote limits the session to the tools that read code.
	Remote   bool
	Settings config.Settings
}

// A Session is one client, with its own project, settings and tool list. It is safe for concurrent use.
type Session struct {
	// Warnings tell of settings that were ignored. Only [Server.Open] sets them.
	Warnings []string

	server  *Server
	options *SessionOptions
	tools   *tool.Session // as it began
	renewal renewal
}

// Session returns a new session. Its project is not looked for until something needs it.
func (s *Server) Session(opts SessionOptions) (*Session, error) {
	settings := opts.Settings
	if opts.Remote {
		restrict(&settings, s.host.Catalog)
	}
	session, err := tool.NewSession(&s.host, &settings, opts.folders)
	if err != nil {
		return nil, err
	}
	session.Remote = opts.Remote
	return &Session{server: s, options: &opts, tools: session, renewal: renewal{latest: session}}, nil
}

// ToolNames returns the name of every tool that the session may call.
func (s *Session) ToolNames() []string {
	return tool.NamesOf(s.tools.Tools(tool.Profile{}, tool.Listed, tool.Deferred))
}

// HasModel reports whether the session's settings name a provider of a language model.
func (s *Session) HasModel() bool { return ai.IsConfigured(s.tools) }

// A Result is what a client gets for a call: Text, and whether it IsError or JSON.
type Result = tool.Result

// Arguments decode those of a call without rounding a number.
type Arguments = tool.Object

// MaxTokens is the largest token_budget of a call.
const MaxTokens = tool.MaxTokens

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

// WithProgress returns a context whose calls report the indexing that they wait for. report must not block.
func WithProgress(ctx context.Context, report func(core.Progress)) context.Context {
	return project.WithProgress(ctx, report)
}
