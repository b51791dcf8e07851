package mcp

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// anyResource is the only one that mcp-go is given. Every read is sent to it, with the real URI as an
// argument: mcp-go would parse each template at start-up, and match none whose value has a slash or a space.
const anyResource = "trace:any"

func addResources(s *server.MCPServer, hooks *server.Hooks, current Current) {
	hooks.AddAfterListResources(func(_ context.Context, _ any, _ *mcp.ListResourcesRequest, result *mcp.ListResourcesResult) {
		result.Resources = []mcp.Resource{}
		for _, r := range current().Resources() {
			if !r.IsTemplate() {
				result.Resources = append(result.Resources,
					mcp.NewResource(r.URI, r.URI, mcp.WithResourceDescription(r.Description), mcp.WithMIMEType(r.MIMEType())))
			}
		}
	})
	hooks.AddAfterListResourceTemplates(func(_ context.Context, _ any, _ *mcp.ListResourceTemplatesRequest, result *mcp.ListResourceTemplatesResult) {
		for _, r := range current().Resources() {
			if r.IsTemplate() {
				result.ResourceTemplates = append(result.ResourceTemplates,
					mcp.NewResourceTemplate(r.URI, r.URI, mcp.WithTemplateDescription(r.Description), mcp.WithTemplateMIMEType(r.MIMEType())))
			}
		}
	})
	hooks.AddBeforeReadResource(func(_ context.Context, _ any, request *mcp.ReadResourceRequest) {
		if current().HasResource(request.Params.URI) {
			request.Params.URI, request.Params.Arguments = anyResource, tool.Args{"uri": request.Params.URI}
		}
	})
	s.AddResource(mcp.Resource{URI: anyResource}, func(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
		uri, _ := request.Params.Arguments["uri"].(string)
		r, text, err := current().Read(ctx, uri)
		if err != nil {
			return nil, err
		}
		return []mcp.ResourceContents{mcp.TextResourceContents{URI: uri, MIMEType: r.MIMEType(), Text: text}}, nil
	})
}
