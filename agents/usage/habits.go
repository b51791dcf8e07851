package usage

import (
	"slices"
	"strings"

	"github.com/trace/trace/agents/history"
)

// A Habit is a way of spending tokens that the index has a cheaper way for.
type Habit struct {
	Rule     string `json:"rule"`
	Severity string `json:"severity"`
	Calls    int    `json:"calls"`
	// Tokens is what the results of those calls took, and so the most that could be saved. A call counts under one rule only.
	Tokens int64  `json:"tokens"`
	Advice string `json:"advice"`
	// Files are those that took the most.
	Files []string `json:"files,omitempty"`
}

// A rule says which calls belong to a habit.
type rule struct {
	name, severity, advice string
	matches                func(c *call) bool
}

const (
	largeRead     = 5000
	repeatedReads = 3
)

// Habits returns the wasteful ones, the most severe first. servers are the names that the index has as an MCP server.
func (a *Activity) Habits(servers ...string) (habits []Habit) {
	repeats, used := a.repeatedReads(), a.sessionsUsing(servers)
	fromIDE := func(c *call, words ...string) bool {
		return slices.Contains([]string{"phpstorm", "jetbrains"}, history.MCPServer(c.Tool)) &&
			slices.ContainsFunc(words, func(word string) bool { return strings.Contains(c.Tool, word) })
	}
	rules := []rule{
		{"repeated-file-read", "high", "an unchanged file was read 3 or more times in a session; get_symbol returns only the part needed",
			func(c *call) bool { return repeats[c.ID] }},
		{"bash-grep", "high", "find_usages and search answer with the places that matter", func(c *call) bool { return c.Program == "grep" }},
		{"bash-cat", "medium", "get_outline, then get_symbol, in place of printing a file", func(c *call) bool { return c.Program == "cat" }},
		{"large-file-read", "medium", "over 5,000 characters were read at once; get_outline shows what a file declares",
			func(c *call) bool { return c.Reads() && !c.Partial && c.bytes > largeRead }},
		{"phpstorm-read-indexed", "medium", "get_symbol in place of the IDE's file reader", func(c *call) bool { return fromIDE(c, "get_file_text", "read_file") }},
		{"phpstorm-search-indexed", "medium", "search and search_text in place of the IDE's search", func(c *call) bool { return fromIDE(c, "search_", "find_files") }},
		{"agent-for-indexed", "medium", "get_task_context may answer what a subagent was sent to explore",
			func(c *call) bool { return c.Tool == "Agent" || c.Tool == "Task" }},
		{"unused-trace-tools", "low", "these sessions read and searched without ever calling trace; check that the client has it",
			func(c *call) bool {
				return !used[c.setting.session] && (c.Reads() || c.Tool == "Grep" || c.Tool == "Glob")
			}},
	}
	matched := make([]Activity, len(rules))
	for i := range a.calls {
		if r := slices.IndexFunc(rules, func(r rule) bool { return r.matches(&a.calls[i]) }); r >= 0 {
			matched[r].calls = append(matched[r].calls, a.calls[i])
		}
	}
	for i, r := range rules {
		for _, all := range matched[i].results(func(*call) string { return r.name }) {
			h := Habit{Rule: r.name, Severity: r.severity, Calls: all.Calls, Tokens: all.Tokens, Advice: r.advice}
			files := matched[i].results((*call).fileRead)
			for _, file := range files[:min(len(files), 3)] {
				h.Files = append(h.Files, file.Name)
			}
			habits = append(habits, h)
		}
	}
	return habits
}

// repeatedReads returns the ids of the reads after the first, of whole files that a session read often with no edit between.
func (a *Activity) repeatedReads() map[uint64]bool {
	repeats, runs := map[uint64]bool{}, map[[2]string][]uint64{}
	for i := range a.calls {
		c := &a.calls[i]
		switch key := [2]string{c.setting.session, c.file()}; {
		case c.Edits():
			delete(runs, key)
		case c.Reads() && !c.Partial:
			if runs[key] = append(runs[key], c.ID); len(runs[key]) >= repeatedReads {
				repeats[runs[key][1]], repeats[c.ID] = true, true
			}
		}
	}
	return repeats
}
