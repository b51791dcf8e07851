package mcp

import (
	"context"
	"encoding/json"
	"reflect"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// hookToolList returns what tells a client that new settings have changed the list that it was given.
func hookToolList(hooks *server.Hooks, current Current) (tellOfChanges func(context.Context, *tool.Session)) {
	var known atomic.Pointer[tool.Session]
	hooks.AddAfterListTools(func(ctx context.Context, _ any, _ *mcp.ListToolsRequest, result *mcp.ListToolsResult) {
		session := current()
		known.Store(session)
		result.Tools = listOf(withClient(ctx), session)
	})
	return func(ctx context.Context, session *tool.Session) {
		before, client := known.Swap(session), tool.ClientOf(ctx)
		if before != nil && before != session && client != nil && !reflect.DeepEqual(listOf(ctx, before), listOf(ctx, session)) {
			client.ToolsChanged()
		}
	}
}

func listOf(ctx context.Context, session *tool.Session) []mcp.Tool {
	tools := []mcp.Tool{}
	for _, t := range session.Tools(session.Profile(ctx), tool.Listed) {
		tools = append(tools, Describe(session, t))
	}
	return tools
}

// callableNames returns those that get an answer of the session, if only one that names a successor.
func callableNames(catalog *tool.Catalog) []string {
	names := catalog.Names()
	for _, r := range catalog.Retired {
		names = append(names, r.Name)
	}
	return names
}

// Describe returns the entry of a tool in the list of a session.
func Describe(session *tool.Session, t *tool.Tool) mcp.Tool {
	d := session.Advertise(t)
	schema, _ := json.Marshal(d.Schema) // It holds only plain values.
	described := mcp.NewToolWithRawSchema(d.Name, d.Description, schema)
	if t.In(tool.Minimal) { // Claude Code keeps any other tool behind its own search for tools.
		described.Meta = &mcp.Meta{AdditionalFields: tool.Args{"anthropic/alwaysLoad": true}}
	}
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

// toolResult is one plain block, since Codex fails on annotations. Only JSON for a Claude client has a second, for the person.
func toolResult(ctx context.Context, session *tool.Session, result tool.Result) *mcp.CallToolResult {
	switch {
	case result.IsError:
		return mcp.NewToolResultError(result.Text)
	case !result.JSON || !session.Profile(ctx).Summaries:
		return mcp.NewToolResultText(result.Text)
	}
	block := func(text string, reader mcp.Role) mcp.Content {
		content := mcp.NewTextContent(text)
		content.Annotations = &mcp.Annotations{Audience: []mcp.Role{reader}}
		return content
	}
	return &mcp.CallToolResult{Content: []mcp.Content{block(result.Text, mcp.RoleAssistant), block(result.Summary, mcp.RoleUser)}}
}
