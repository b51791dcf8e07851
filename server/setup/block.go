package setup

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/trace/trace/server/internal/document"
)

// The marks around our text in a file of instructions.
const (
	BlockStart = "<!-- trace:start -->"
	BlockEnd   = "<!-- trace:end -->"
)

const routing = `## Finding your way in code

The trace MCP server answers from a graph of the project that is always current. Ask it before a run of searches and reads:

- where to start on a task: get_task_context
- where something is defined or done: search
- what a file declares: get_outline, then get_symbol for one definition
- who uses or calls something: find_usages, get_call_graph
- what a change may break, and which tests to run: get_change_impact
- why the code is as it is: query_decisions; keep a new reason with remember_decision

For one lookup in a file that you know, or for what is not code, use your own tools.`

// frontMatter returns what a file of ours must start with for its client to use it.
func frontMatter(path string) string {
	name := filepath.Base(path)
	switch slashed := filepath.ToSlash(path); {
	case name == "trace.mdc":
		return "---\ndescription: When to use the trace MCP server\nalwaysApply: true\n---\n"
	case strings.HasSuffix(slashed, ".windsurf/rules/trace.md"), strings.HasSuffix(slashed, ".agent/rules/trace.md"):
		return "---\ntrigger: always_on\n---\n"
	}
	for _, p := range prompts() {
		if name == p.id+".md" {
			return fmt.Sprintf("<!--\nname: '%s'\ndescription: Written by trace init\nccVersion: %s\n-->\n%s\n", p.name, promptsVersion, p.base)
		}
	}
	return ""
}

// splitBlock returns the text before and after our block. Marks count only on lines of their own.
func splitBlock(path, text string) (head, tail string, found bool, err error) {
	start, at := -1, 0
	for line := range strings.Lines(text) {
		switch mark := strings.TrimSpace(line); {
		case mark == BlockStart && start < 0:
			start = at
		case mark == BlockEnd && start >= 0:
			return text[:start], text[at+len(line):], true, nil
		}
		at += len(line)
	}
	if start >= 0 {
		err = fmt.Errorf("%s has the line %s without %s", path, BlockStart, BlockEnd)
	}
	return text, "", false, err
}

func withBlock(path, text, body string) (string, error) {
	head, tail, found, err := splitBlock(path, text)
	eol := document.EOL(text)
	if !found {
		if head == "" {
			head = frontMatter(path)
		}
		if head != "" {
			head = document.Ended(head) + eol
		}
	}
	return head + strings.ReplaceAll(BlockStart+"\n"+body+"\n"+BlockEnd+"\n", "\n", eol) + tail, err
}

func withoutBlock(path, text string) (string, error) {
	head, tail, found, err := splitBlock(path, text)
	if shorter := strings.TrimSuffix(head, document.EOL(text)); found && strings.HasSuffix(shorter, "\n") {
		if tail == "" || tail[0] == '\r' || tail[0] == '\n' {
			head = shorter
		}
	}
	if head+tail == frontMatter(path) {
		return "", err
	}
	return head + tail, err
}

func (p *Plan) addBlock(path, body string) {
	p.add(path, part{Kind: blockPart}, func(text string) (string, error) { return withBlock(path, text, body) })
}
