// Package mcp serves a session's tools over the Model Context Protocol.
package mcp

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// A Current returns a client's session with the settings as they now are. Each request asks anew.
type Current = func() *tool.Session

// newServer returns the protocol handler of one session, for any transport.
func newServer(current Current) *server.MCPServer {
	first := current()
	// mcp-go lists exactly what can be called. Here aliases and unlisted tools can be
	// called too, so it is given bare names, and the list comes from the session.
	var hooks server.Hooks
	hooks.AddBeforeCallTool(noteRequestID)
	tellOfChanges := hookToolList(&hooks, current)
	hookInstructions(&hooks, current)
	hookSubscriptions(&hooks, current)
	s := server.NewMCPServer("trace", first.Host.Version, server.WithToolCapabilities(true),
		server.WithResourceCapabilities(true, false), server.WithPromptCapabilities(false), server.WithHooks(&hooks))
	addResources(s, &hooks, current)
	addPrompts(s, first.Host.Catalog, current)

	call := func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		var args tool.Object
		if request.Params.Arguments != nil && request.BindArguments(&args) != nil {
			return mcp.NewToolResultError("the arguments must be a JSON object"), nil
		}
		ctx = withProgress(withOrigin(withClient(ctx), request), s, request.Params.Meta)
		session := current()
		tellOfChanges(ctx, session)
		return inquiring(ctx, request, func(ctx context.Context) *mcp.CallToolResult {
			return toolResult(ctx, session, session.Call(ctx, request.Params.Name, args))
		}), nil
	}
	var callable []server.ServerTool
	for _, name := range callableNames(first.Host.Catalog) {
		callable = append(callable, server.ServerTool{Tool: mcp.Tool{Name: name, RawInputSchema: []byte("{}")}, Handler: call}) // mcp-go would marshal any other schema.
	}
	s.AddTools(callable...)
	return s
}
