package mcp

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// A client is the sender of a request.
type client struct {
	request context.Context
	session server.ClientSession
}

func withClient(ctx context.Context) context.Context {
	if session := server.ClientSessionFromContext(ctx); session != nil {
		return tool.WithClient(ctx, client{ctx, session})
	}
	return ctx
}

func (c client) Name() string {
	if named, ok := c.session.(server.SessionWithClientInfo); ok {
		return named.GetClientInfo().Name
	}
	return ""
}

func (c client) ToolsChanged() {
	s := server.ServerFromContext(c.request)
	if server.IsModernRequest(c.request) { // It hears only on the stream that it has opened for that.
		s.SendNotificationToAllClients(mcp.MethodNotificationToolsListChanged, nil)
	} else { // One that misses it still has the schemas in the answer.
		_ = s.SendNotificationToClient(c.request, mcp.MethodNotificationToolsListChanged, nil)
	}
}

func (c client) ResourceUpdated(ctx context.Context, uri string, meta tool.Args) {
	notification := mcp.JSONRPCNotification{JSONRPC: mcp.JSONRPC_VERSION, Notification: mcp.Notification{
		Method: mcp.MethodNotificationResourceUpdated,
		Params: mcp.NotificationParams{Meta: meta, AdditionalFields: tool.Args{"uri": uri}},
	}}
	select {
	case c.session.NotificationChannel() <- notification:
	case <-ctx.Done():
	}
}
