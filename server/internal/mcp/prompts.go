package mcp

import (
	"context"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

func addPrompts(s *server.MCPServer, catalog *tool.Catalog, current Current) {
	for _, p := range catalog.Prompts {
		listed := mcp.Prompt{Name: p.Name, Description: p.Description}
		for _, param := range p.Params {
			listed.Arguments = append(listed.Arguments, mcp.PromptArgument{Name: param.Name, Description: param.Description, Required: param.Required})
		}
		s.AddPrompt(listed, func(ctx context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
			text, err := current().Prompt(ctx, &p, request.Params.Arguments)
			return mcp.NewGetPromptResult(p.Description, []mcp.PromptMessage{mcp.NewPromptMessage(mcp.RoleUser, mcp.NewTextContent(text))}), err
		})
	}
}
