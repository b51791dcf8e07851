// Package mcp serves a session's tools over the Model Context Protocol.
package mcp

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// NewServer returns the protocol handler of one session, for any transport.
func NewServer(session *tool.Session) *server.MCPServer {
	// mcp-go lists exactly what can be called. Here aliases and unlisted tools can be
	// called too, so it is given bare names, and the list comes from the session.
	var hooks server.Hooks
	if session.Settings.Telemetry.Observability.Enabled {
		hooks.AddBeforeCallTool(noteRequestID)
	}
	hookToolList(&hooks, session)
	hookInstructions(&hooks, session)
	hookSubscriptions(&hooks, session)
	s := server.NewMCPServer("trace", session.Host.Version, server.WithToolCapabilities(true),
		server.WithResourceCapabilities(true, false), server.WithPromptCapabilities(false), server.WithHooks(&hooks))
	addResources(s, &hooks, session)
	addPrompts(s, session)

	call := func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var args tool.Object
		if request.Params.Arguments != nil && request.BindArguments(&args) != nil {
			return mcp.NewToolResultError("the arguments must be a JSON object"), nil
		}
		ctx = withProgress(withOrigin(withClient(ctx), request), s, request.Params.Meta)
		return inquiring(ctx, request, func(ctx context.Context) *mcp.CallToolResult {
			return toolResult(ctx, session, session.Call(ctx, request.Params.Name, args))
		}), nil
	}
	var callable []server.ServerTool
	for _, name := range callableNames(session.Host.Catalog) {
		callable = append(callable, server.ServerTool{Tool: mcp.Tool{Name: name, RawInputSchema: []byte("{}")}, Handler: call}) // mcp-go would marshal any other schema.
	}
	s.AddTools(callable...)
	return s
}
