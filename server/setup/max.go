package setup

import (
	"path/filepath"

	"github.com/trace/trace/server/internal/document"
)

// promptsVersion is the release of Claude Code whose prompts have these ids.
const promptsVersion = "2.1.240"

// A prompt is one of Claude Code's, which tweakcc replaces with a file. Where tweakcc
// has written that file, advice is added to its text. Otherwise it follows base.
type prompt struct{ id, name, base, advice string }

func prompts() []prompt {
	return []prompt{
		{"tool-description-readfile", "Tool Description: ReadFile",
			"Reads the file at an absolute path, with line numbers. Pass offset and limit for a part of it. It also shows images, PDFs and notebooks. Read a file before you edit it.",
			"For source code, get_outline of the trace server lists what a file declares, and get_symbol shows one definition."},
		{"tool-description-grep", "Tool Description: Grep",
			"Searches the content of files with a ripgrep regular expression. Narrow it with path, glob or type; output_mode chooses lines, files or counts.",
			"For a name in source code, search and find_usages of the trace server give its definition and its resolved uses."},
		{"tool-description-glob", "Tool Description: Glob",
			"Lists the files whose paths match a glob pattern, by the time they were changed.",
			"To learn how a project is laid out, use get_project_map of the trace server, or get_outline with a folder."},
		{"system-prompt-tool-usage-subagent-guidance", "System Prompt: Tool usage (subagent guidance)",
			"Use a subagent for independent work that can run in parallel, or whose output would crowd this context. Do not repeat its work.",
			"Before you delegate the exploring of code, call get_task_context of the trace server."},
	}
}

func (m *Machine) promptFile(p prompt) string {
	return filepath.Join(m.folder("TWEAKCC"), "system-prompts", p.id+".md")
}

func behaviorKey() []string { return []string{"tools", "agent_behavior"} }

func (p *Plan) addMax() {
	for _, prompt := range prompts() {
		p.addBlock(p.machine.promptFile(prompt), prompt.advice)
	}
	path := p.machine.Settings.UserFile()
	p.add(path, part{Kind: behaviorPart}, func(text string) (string, error) {
		return editJSON(path, text, func(d document.JSON) error { return d.Set("strict", behaviorKey()...) })
	})
}

func (p *Plan) dropMax() {
	for _, prompt := range prompts() {
		if path := p.machine.promptFile(prompt); p.has(path, part{Kind: blockPart}) {
			p.remove(path, part{Kind: blockPart})
			p.note("If tweakcc has patched Claude Code, `npx tweakcc --restore` takes the patch out.")
		}
	}
	if path := p.machine.Settings.UserFile(); p.has(path, part{Kind: behaviorPart}) {
		p.remove(path, part{Kind: behaviorPart})
	}
}

func withoutBehavior(path, text, original string) (string, error) {
	return undoJSON(path, text, original, func(d, was document.JSON) error {
		if d.Value(behaviorKey()...) != "strict" {
			return nil
		} else if former := was.Value(behaviorKey()...); former != nil {
			return d.Set(former, behaviorKey()...)
		}
		return prune(d, was, behaviorKey()...)
	})
}
