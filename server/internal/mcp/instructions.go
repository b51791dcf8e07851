package mcp

import (
	"context"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

func hookInstructions(hooks *server.Hooks, current Current) {
	hooks.AddAfterInitialize(func(ctx context.Context, _ any, _ *mcp.InitializeRequest, result *mcp.InitializeResult) {
		result.Instructions = instructions(ctx, current())
	})
	hooks.AddAfterDiscover(func(ctx context.Context, _ any, _ *mcp.DiscoverRequest, result *mcp.DiscoverResult) {
		result.Instructions = instructions(ctx, current())
	})
}

// instructions returns the paragraphs for a client. Codex may show only the first 512 characters, and Claude Code 2,048.
func instructions(ctx context.Context, session *tool.Session) string {
	paragraphs := []string{usage(session, session.Profile(withClient(ctx))), conduct(session.Settings.Tools.AgentBehavior), session.Notice}
	return strings.Join(slices.DeleteFunc(paragraphs, func(p string) bool { return p == "" }), "\n")
}

// usage names only the tools that the client is shown.
func usage(session *tool.Session, profile tool.Profile) string {
	verbosity := session.Settings.Tools.InstructionsVerbosity
	listed := tool.NamesOf(session.Tools(profile, tool.Listed))
	var sentences []string
	say := func(sentence string, needed ...string) {
		if !slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(listed, name) }) {
			sentences = append(sentences, sentence)
		}
	}
	switch {
	case verbosity == "none":
		return ""
	case session.Preset() == tool.Tracing:
		say("trace records what an agent does.")
		say("Open a task with trace_start, log its tool calls and decisions, and close it with trace_end.", "trace_start", "trace_end")
		return strings.Join(sentences, " ")
	}
	say("trace answers questions about this project's code from a graph that is always current. Prefer it to " + profile.Own + ".")
	if session.Preset() == tool.Router {
		say("load_tools names the tools, and batch runs any of them, such as search {query}, get_task_context {task}, "+
			"get_outline {path}, get_symbol {symbol_id} and find_usages {symbol_id}.", "load_tools", "batch")
	}
	if verbosity != "minimal" {
		say("Start a task with get_task_context.", "get_task_context")
		say("Name symbols as you would say them: Model.save, pkg.Func, os.Exit, path:line.")
		say("Check get_change_impact before changing a signature.", "get_change_impact")
		if profile.Edit != "" {
			say("Edit with " + profile.Edit + " as usual; no reindex is needed.")
		}
		say(`Certain sites are resolved; possible ones only share the name. A line that starts at ":12" is in the file above it.`)
		say(`Every tool also takes token_budget, and output_format "json".`)
	}
	if hidden := tool.NamesOf(session.Tools(profile, tool.Hidden)); len(hidden) > 0 {
		say("Not listed, as you have your own: "+strings.Join(hidden, ", ")+"; load_tools brings it back.", "load_tools")
	}
	return strings.Join(sentences, " ")
}

func conduct(behavior string) string {
	const honest = "Never invent a path, symbol, API or test result: look it up, or say that you do not know."
	switch behavior {
	case "minimal":
		return honest
	case "strict":
		return "Rules of conduct:\n- " + honest + `
- Skip praise. If the user's premise is wrong, say so before you act on it.
- If a request can be read in two ways that lead to different work, ask.
- Turn the task into a result that can be checked, and run that check before you call it done.
- Change only what the task needs: no refactoring or reformatting on the side.
- After two failed attempts at one fix, stop, sum up what you learned, and suggest a fresh session.`
	}
	return ""
}
