package command

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/agents/decision"
)

func memoryCommand(a *app) *cobra.Command {
	symbol := toolFlag{"symbol", "symbol_id", "", "a symbol, such as Model.save"}
	file := toolFlag{"file", "file_path", "", "a file or folder"}
	service := toolFlag{"service", "service_name", "", "a service"}
	limit := toolFlag{"limit", "limit", 50, "the most to print"}
	offset := toolFlag{"offset", "offset", 0, "how many to skip"}
	scan := []toolFlag{
		{"project", "project_root", "", "the project's folder; naming it also takes in Hermes conversations that name none"},
		{"force", "force", false, "read the logs from their start"},
	}
	types := strings.Join(decision.Types(), ", ")
	commands := []*cobra.Command{memoryExportCommand(a), memoryImportCommand(a)}
	for _, t := range []toolCommand{
		{use: "add TITLE", short: "Record a decision", tool: "add_decision", words: "title", flags: []toolFlag{
			{"content", "content", "", "what was decided, and why (required)"}, {"type", "type", "architecture_decision", types},
			symbol, file, service, {"tag", "tags", []string{}, "a tag; may be repeated"},
			{"branch", "git_branch", "", `the only branch on which it holds, or "current"`}, {"from", "valid_from", "", "the date since which it holds"},
		}},
		{use: "decisions [WORDS]", short: "List or search the decisions in force", tool: "query_decisions", words: "search", flags: []toolFlag{
			symbol, file, service, limit, offset, {"type", "type", "", types}, {"tag", "tag", "", "a tag"},
			{"as-of", "as_of", "", "those in force at a date or time"}, {"branch", "git_branch", "", `a branch in place of the current one, or "all"`},
			{"include-invalidated", "include_invalidated", false, "also those that have ended"},
			{"include-pending", "include_pending", false, "also those that wait for review"}, {"order", "order_by", "recency", "recency, heat or created_at"},
		}},
		{use: "show ID...", short: "Print decisions in full, with their source", tool: "get_decision", words: "id"},
		{use: "review", short: "List the decisions that wait for review", tool: "query_decisions",
			fixed: map[string]any{"review_status": "pending", "git_branch": "all"}, flags: []toolFlag{limit, offset}},
		{use: "approve ID...", short: "Accept decisions", tool: "approve_decision", words: "id"},
		{use: "reject ID...", short: "Refuse decisions", tool: "reject_decision", words: "id"},
		{use: "invalidate ID...", short: "End decisions that no longer hold", tool: "invalidate_decision", words: "id",
			flags: []toolFlag{{"at", "valid_until", "", "the date or time of the end, if not now"}}},
		{use: "timeline", short: "List decisions from the oldest on, ended ones too", tool: "get_decision_timeline", flags: []toolFlag{symbol, file, limit, offset}},
		{use: "stats", short: "Count decisions", tool: "get_decision_stats"},
		{use: "wake-up", short: "Print the brief that an agent gets at the start of a session", tool: "get_wake_up",
			flags: []toolFlag{{"scope", "scope", "project", "project, or resume for what the last session did too"}}},
		{use: "mine", short: "Find decisions in agents' conversations", tool: "mine_sessions",
			flags: append(slices.Clip(scan), toolFlag{"min-confidence", "min_confidence", "", "drop finds below this, from 0 to 1"},
				toolFlag{"strategy", "strategy", "", "regex, llm or hybrid, in place of memory.mining.strategy"})},
		{use: "index", short: "Make agents' conversations searchable", tool: "index_sessions", flags: scan},
		{use: "search WORDS", short: "Search those conversations", tool: "search_sessions", words: "query", flags: []toolFlag{{"limit", "limit", 20, limit.usage}}},
	} {
		commands = append(commands, t.build(a))
	}
	return group("memory", "Record, find and share what was decided", commands...)
}
