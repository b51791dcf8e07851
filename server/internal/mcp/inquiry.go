package mcp

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// replyField names both the one request of an inquiry and the one field of its form.
const replyField = "answer"

// inquiring runs a call, and where the client can show a form, lets the tool ask its user a question in place of answering.
func inquiring(ctx context.Context, request mcp.CallToolRequest, call func(context.Context) *mcp.CallToolResult) *mcp.CallToolResult {
	client, ok := server.ClientSessionFromContext(ctx).(server.SessionWithClientInfo)
	if !ok || !server.IsModernRequest(ctx) || client.GetClientCapabilities().Elicitation == nil {
		return call(ctx)
	}
	inquiry := &tool.Inquiry{Tool: request.Params.Name, State: request.Params.RequestState}
	if response := server.ElicitationResponse(request.Params.InputResponses, replyField); response != nil {
		inquiry.Replied = true
		if form, _ := response.Content.(map[string]any); response.Action == mcp.ElicitationResponseActionAccept {
			inquiry.Reply, _ = form[replyField].(string)
		}
	}
	if result := call(tool.WithInquiry(ctx, inquiry)); inquiry.Question == "" || result.IsError {
		return result
	}
	form := tool.Args{"type": "object", "properties": tool.Args{replyField: tool.Args{"type": "string", "title": "Your answer"}}, "required": []string{replyField}}
	return server.NewInputRequestBuilder(inquiry.State).Elicit(replyField, mcp.ElicitationParams{Message: inquiry.Question, RequestedSchema: form}).ToolResult()
}
