package mcp

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// requestIDField carries the id of a request to its handler: mcp-go tells it only to hooks.
const requestIDField = "trace/request-id"

func noteRequestID(_ context.Context, id any, request *mcp.CallToolRequest) {
	meta := cmp.Or(request.Params.Meta, &mcp.Meta{})
	if meta.AdditionalFields == nil {
		meta.AdditionalFields = map[string]any{}
	}
	if number, ok := id.(float64); ok {
		id = strconv.FormatFloat(number, 'f', -1, 64)
	}
	meta.AdditionalFields[requestIDField], request.Params.Meta = fmt.Sprint(id), meta
}

func withOrigin(ctx context.Context, request mcp.CallToolRequest) context.Context {
	field := func(name string) (text string) {
		if request.Params.Meta != nil {
			text, _ = request.Params.Meta.AdditionalFields[name].(string)
		}
		return text
	}
	origin := tool.Origin{
		RequestID: field(requestIDField), ProtocolVersion: server.RequestProtocolVersion(ctx), Transport: "pipe",
		TraceParent: field("traceparent"), TraceState: field("tracestate"),
	}
	if len(request.Header) > 0 {
		origin.Transport = "tcp"
		if origin.TraceParent == "" {
			origin.TraceParent, origin.TraceState = request.Header.Get("Traceparent"), request.Header.Get("Tracestate")
		}
	}
	return tool.WithOrigin(ctx, origin)
}
