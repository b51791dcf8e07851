package history

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/trace/trace/agents/internal/walk"
)

// A Piece is text that the agent's harness put into the context.
type Piece struct {
	// Source is one of the constants below. Name is that of the server, skill, hook or file.
	Source, Name, Text string
}

// The sources of pieces.
const (
	MCPInstructions = "mcp_instructions"
	DeferredTool    = "deferred_tools"
	Skill           = "skills"
	AgentListing    = "agents"
	Hook            = "hooks"
	Instructions    = "instructions"
	SystemPrompt    = "system_prompt"
	ToolSchemas     = "tool_schemas"
)

// ClaudeContext is [ClaudeCode] whose messages also have their Context and Skills. The records that tell of those are not documented.
func ClaudeContext(configDirs ...string) Reader {
	logs := ClaudeCode(configDirs...).(lineLogs)
	logs.parse = func(w *walk.Walker, c *Cursor, m *Message) {
		again := *w
		parseClaude(w, c, m)
		invokes := slices.ContainsFunc(m.Calls, func(c Call) bool { return c.Tool == "Skill" })
		for key := range again.Fields() {
			if string(key) == "attachment" {
				m.Context = parseAttachment(again.Raw())
			} else if string(key) == "message" && invokes {
				m.Skills = parseSkills(again.Raw())
			}
		}
	}
	return logs
}

func parseSkills(raw []byte) (names []string) {
	var message struct {
		Content []struct {
			Name  string
			Input struct{ Skill, Command string }
		}
	}
	_ = json.Unmarshal(raw, &message) // What has another shape stays empty.
	for _, block := range message.Content {
		if block.Name == "Skill" {
			names = append(names, strings.TrimPrefix(block.Input.Skill+block.Input.Command, "/"))
		}
	}
	return names
}

func parseAttachment(raw []byte) (pieces []Piece) {
	var a struct {
		Type, HookName, Command                                       string
		AddedNames, AddedBlocks, AddedTypes, AddedLines, SystemPrompt []string
		Content, Tools                                                json.RawMessage
		Files                                                         []struct{ Path, Content string }
	}
	_ = json.Unmarshal(raw, &a) // What has another shape stays empty.
	var content string
	var parts []string
	if json.Unmarshal(a.Content, &content) != nil && json.Unmarshal(a.Content, &parts) == nil {
		content = strings.Join(parts, "\n")
	}
	add := func(source, name, text string) {
		if text != "" {
			pieces = append(pieces, Piece{source, name, text})
		}
	}
	switch a.Type {
	case "mcp_instructions_delta":
		for i := range min(len(a.AddedNames), len(a.AddedBlocks)) {
			add(MCPInstructions, a.AddedNames[i], a.AddedBlocks[i])
		}
	case "deferred_tools_delta":
		for _, name := range a.AddedNames {
			add(DeferredTool, MCPServer(name), name+"\n")
		}
	case "skill_listing":
		for _, item := range strings.Split("\n"+content, "\n- ")[1:] {
			line, _, _ := strings.Cut(item, "\n")
			name, _, _ := strings.Cut(line, ": ")
			add(Skill, name, item)
		}
	case "agent_listing_delta":
		if a.AddedLines == nil {
			a.AddedLines = a.AddedTypes
		}
		add(AgentListing, "", strings.Join(a.AddedLines, "\n"))
	case "hook_success", "hook_additional_context":
		add(Hook, strings.TrimSpace(a.HookName+" "+a.Command), content)
	case "instructions":
		for _, file := range a.Files {
			add(Instructions, file.Path, file.Content)
		}
	case "prompt_snapshot":
		add(SystemPrompt, "", strings.Join(a.SystemPrompt, "\n"))
		add(ToolSchemas, "", string(a.Tools))
	}
	return pieces
}

// MCPServer returns the server in a name such as mcp__github__search, or "" for a tool of the agent's own.
func MCPServer(tool string) string {
	rest, ok := strings.CutPrefix(tool, "mcp__")
	if server, _, _ := strings.Cut(rest, "__"); ok {
		return server
	}
	return ""
}
