// Package mcp serves a session's tools over the Model Context Protocol.
package mcp

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

const instructions = `trace answers questions about this project's code from a graph that is always current, so there is no need to reindex after edits. ` +
	`Prefer it to grep and to reading whole files. ` +
	`Name symbols as you would say them: Model.save, pkg.Func, os.Exit, path:line, or an id. ` +
	`Certain sites are resolved by scopes and types; possible ones only share the name. ` +
	`A line that starts at ":12" is in the file above it. ` +
	`Every tool also takes token_budget, and output_format "json".`

// NewServer returns the protocol handler of one session, for any transport.
func NewServer(session *tool.Session) *server.MCPServer {
	// mcp-go lists exactly what can be called. Here aliases and unlisted tools can be
	// called too, so it is given bare names, and the list comes from the session.
	var hooks server.Hooks
	if session.Settings.Telemetry.Observability.Enabled {
		hooks.AddBeforeCallTool(noteRequestID)
	}
	hooks.AddAfterListTools(func(_ context.Context, _ any, _ *mcp.ListToolsRequest, result *mcp.ListToolsResult) {
		result.Tools = []mcp.Tool{}
		for _, t := range session.Listed() {
			result.Tools = append(result.Tools, describe(t))
		}
	})
	s := server.NewMCPServer("trace", session.Host.Version,
		server.WithToolCapabilities(true), server.WithInstructions(strings.TrimSpace(instructions+"\n"+session.Notice)), server.WithHooks(&hooks))

	call := func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		args, ok := request.Params.Arguments.(tool.Args)
		if !ok && request.Params.Arguments != nil {
			return mcp.NewToolResultError("the arguments must be a JSON object"), nil
		}
		result := session.Call(withProgress(withOrigin(ctx, request), s, request.Params.Meta), request.Params.Name, args)
		if result.IsError {
			return mcp.NewToolResultError(result.Text), nil
		}
		return mcp.NewToolResultText(result.Text), nil
	}
	var callable []server.ServerTool
	for _, name := range session.Host.Catalog.Names() {
		callable = append(callable, server.ServerTool{Tool: mcp.Tool{Name: name}, Handler: call})
	}
	s.AddTools(callable...)
	return s
}

func describe(t *tool.Tool) mcp.Tool {
	schema, _ := json.Marshal(t.Handler.Schema()) // It holds only plain values.
	described := mcp.NewToolWithRawSchema(t.Name, t.Description, schema)
	// Hints that equal the protocol's defaults are left out, as each costs tokens in every conversation.
	switch t.Effect {
	case tool.Reads:
		described.Annotations.ReadOnlyHint = new(true)
	case tool.Adds:
		described.Annotations.DestructiveHint = new(false)
	case tool.Overwrites:
		described.Annotations.DestructiveHint = new(true)
	case tool.Relays:
	}
	return described
}
