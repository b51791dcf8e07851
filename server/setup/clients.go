package setup

import (
	"fmt"
	"slices"
	"strings"
)

// A Client is a program that can use an MCP server.
//
// Its paths start with a folder of [Machine.folder], or in the project. Of several that "|" separates,
// the first that exists counts, or else the last.
type Client struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// sign exists where the client is installed.
	sign string
	// servers is the file with its MCP servers, rules that with its instructions, and settings that with its hooks.
	servers, rules, settings scoped
	shape                    shape
	// claw is set for Claw Code, which frames its messages and has hooks of its own kind.
	claw bool
	// listsServers is set if the file of servers also names those that are allowed.
	listsServers bool
}

type scoped struct{ user, project string }

// A shape is how a client spells a server.
type shape struct {
	// key holds the servers. Empty means mcpServers.
	key string
	// kind is the value of "type", if it needs one. A "local" server has its program and its arguments in one list.
	kind string
}

// Clients lists all that trace can set up.
func Clients() []Client {
	const agents, copilot = "AGENTS.md", ".github/copilot-instructions.md"
	return []Client{
		{ID: "claude-code", Name: "Claude Code", sign: "$CLAUDE|$CLAUDE_STATE", servers: scoped{"$CLAUDE_STATE", ".mcp.json"},
			rules: scoped{"$CLAUDE/CLAUDE.md", "CLAUDE.md"}, settings: scoped{"$CLAUDE/settings.json", ".claude/settings.local.json"}},
		{ID: "claw-code", Name: "Claw Code", sign: "$CLAW", servers: scoped{"$CLAW/settings.json", ".claw.json|.claw/settings.json"},
			rules: scoped{"", "CLAUDE.md"}, settings: scoped{"$CLAW/settings.json", ".claw.json|.claw/settings.json"}, claw: true},
		{ID: "claude-desktop", Name: "Claude Desktop", sign: "$APP/Claude", servers: scoped{"$APP/Claude/claude_desktop_config.json", ""},
			settings: scoped{"$CLAUDE/settings.json", ".claude/settings.local.json"}},
		{ID: "cursor", Name: "Cursor", sign: "$HOME/.cursor", servers: scoped{"$HOME/.cursor/mcp.json", ".cursor/mcp.json"}, rules: scoped{"", ".cursor/rules/trace.mdc"}},
		{ID: "windsurf", Name: "Windsurf", sign: "$HOME/.codeium/windsurf", servers: scoped{"$HOME/.codeium/windsurf/mcp_config.json", ""},
			rules: scoped{"", ".windsurfrules|.windsurf/rules/trace.md"}},
		{ID: "vscode", Name: "VS Code", sign: "$APP/Code/User", servers: scoped{"$APP/Code/User/mcp.json", ".vscode/mcp.json"}, rules: scoped{"", copilot}, shape: shape{"servers", "stdio"}},
		{ID: "copilot-cli", Name: "Copilot CLI", sign: "$HOME/.copilot", servers: scoped{"$HOME/.copilot/mcp-config.json", ""}, rules: scoped{"", copilot}},
		{ID: "codex", Name: "Codex", sign: "$CODEX", servers: scoped{"$CODEX/config.toml", ".codex/config.toml"}, rules: scoped{"$CODEX/AGENTS.md", agents}, shape: shape{key: "mcp_servers"}},
		{ID: "gemini-cli", Name: "Gemini CLI", listsServers: true, sign: "$HOME/.gemini", servers: scoped{"$HOME/.gemini/settings.json", ".gemini/settings.json"}, rules: scoped{"$HOME/.gemini/GEMINI.md", "GEMINI.md"}},
		{ID: "continue", Name: "Continue", sign: "$HOME/.continue", servers: scoped{"$HOME/.continue/mcpServers/mcp.json|$HOME/.continue/mcpServers/trace.json", ".continue/mcpServers/mcp.json|.continue/mcpServers/trace.json"},
			rules: scoped{"", ".continue/rules/trace.md"}},
		{ID: "junie", Name: "Junie", sign: "$HOME/.junie", servers: scoped{"$HOME/.junie/mcp/mcp.json", ".junie/mcp/mcp.json"}, rules: scoped{"", "AGENTS.md|.junie/AGENTS.md"}},
		{ID: "jetbrains-ai", Name: "JetBrains AI Assistant", sign: "$APP/JetBrains"},
		{ID: "cline", Name: "Cline", sign: "$CLINE|$STORAGE/saoudrizwan.claude-dev", rules: scoped{"", agents},
			servers: scoped{"$CLINE_SETTINGS|$STORAGE/saoudrizwan.claude-dev/settings/cline_mcp_settings.json|$CLINE_SETTINGS", ""}},
		{ID: "roo-code", Name: "Roo Code", sign: "$STORAGE/rooveterinaryinc.roo-cline", servers: scoped{"$STORAGE/rooveterinaryinc.roo-cline/settings/mcp_settings.json", ".roo/mcp.json"},
			rules: scoped{"", ".roo/rules/trace.md"}},
		{ID: "kilo", Name: "Kilo", sign: "$CONFIG/kilo", servers: scoped{"$CONFIG/kilo/kilo.jsonc|$CONFIG/kilo/kilo.json", "kilo.jsonc|.kilo/kilo.json|kilo.json"}, rules: scoped{"", agents}, shape: shape{"mcp", "local"}},
		{ID: "opencode", Name: "OpenCode", sign: "$CONFIG/opencode", servers: scoped{"$CONFIG/opencode/opencode.jsonc|$CONFIG/opencode/opencode.json", "opencode.jsonc|opencode.json"},
			rules: scoped{"", agents}, shape: shape{"mcp", "local"}},
		{ID: "amp", Name: "Amp", sign: "$CONFIG/amp", servers: scoped{"$CONFIG/amp/settings.jsonc|$CONFIG/amp/settings.json", ".amp/settings.jsonc|.amp/settings.json"},
			rules: scoped{"", agents}, shape: shape{key: "amp.mcpServers"}},
		{ID: "warp", Name: "Warp", sign: "$HOME/.warp", servers: scoped{"$HOME/.warp/.mcp.json", ".warp/.mcp.json"}, rules: scoped{"", agents}},
		{ID: "factory-droid", Name: "Factory Droid", sign: "$HOME/.factory", servers: scoped{"$HOME/.factory/mcp.json", ".factory/mcp.json"}, rules: scoped{"", agents}, shape: shape{kind: "stdio"}},
		{ID: "hermes", Name: "Hermes Agent", sign: "$HERMES", servers: scoped{"$HERMES/config.yaml", ""}, rules: scoped{"", agents}, shape: shape{key: "mcp_servers"}},
		{ID: "zed", Name: "Zed", sign: "$ZED", servers: scoped{"$ZED/settings.json", ".zed/settings.json"}, rules: scoped{"", ".rules|AGENTS.md"}, shape: shape{key: "context_servers"}},
		{ID: "antigravity", Name: "Antigravity", sign: "$HOME/.gemini/antigravity|$HOME/.gemini/config/mcp_config.json", rules: scoped{"", ".agent/rules/trace.md"},
			servers: scoped{"$HOME/.gemini/config/mcp_config.json|$HOME/.gemini/antigravity/mcp_config.json|$HOME/.gemini/config/mcp_config.json", ""}},
		{ID: "kimi-code", Name: "Kimi Code", sign: "$KIMI_CODE", servers: scoped{"$KIMI_CODE/mcp.json", ".kimi-code/mcp.json"}, rules: scoped{"", agents}},
		{ID: "kimi-cli", Name: "Kimi CLI", sign: "$KIMI", servers: scoped{"$KIMI/mcp.json", ""}},
	}
}

// Named returns the clients with those ids, where "all" means every one.
func Named(ids ...string) (named []Client, err error) {
	all := Clients()
	for _, id := range ids {
		if id = strings.ToLower(strings.TrimSpace(id)); id == "all" {
			return all, nil
		}
		i := slices.IndexFunc(all, func(c Client) bool { return c.ID == id })
		if i < 0 {
			return nil, fmt.Errorf("unknown client %q; there are %s", id, strings.Join(IDs(all), ", "))
		}
		named = append(named, all[i])
	}
	return named, nil
}

// IDs returns those of some clients.
func IDs(clients []Client) (ids []string) {
	for _, c := range clients {
		ids = append(ids, c.ID)
	}
	return ids
}
