package startup

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/setup"
)

// MinRepeat is the length below which the same words may be chance.
const MinRepeat = 40

// Plain returns the words of a text alone, in lower case.
func Plain(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
}

func (r *Report) addDuplicates(e *evidence, o Options) {
	dir := o.Settings.ClaudeDir()
	r.addDuplicate(e, filepath.Join(dir, "CLAUDE.md"), e.starts)
	if o.Root == "" {
		return
	}
	here := slices.DeleteFunc(slices.Clone(e.starts), func(s *start) bool { return !config.IsWithin(s.Dir, o.Root) })
	for _, name := range []string{"CLAUDE.md", "CLAUDE.local.md", ".claude/CLAUDE.md", "AGENTS.md", "MEMORY.md"} {
		if path := filepath.Join(o.Root, name); config.IsWithin(path, o.Root) {
			r.addDuplicate(e, path, here)
		}
	}
	folder := strings.NewReplacer("_", "-").Replace(serverSubject(o.Root).name)
	r.addDuplicate(e, filepath.Join(dir, "projects", folder, "memory", "MEMORY.md"), here)
}

// addDuplicate proposes the lines of a file that each of the latest starts also got as a whole sentence from a source that is in use.
func (r *Report) addDuplicate(e *evidence, path string, starts []*start) {
	file, err := change.Open(config.RealPath(path))
	if err != nil || file.Before == nil || len(starts) == 0 || slices.ContainsFunc(r.Recommendations, func(old Recommendation) bool { return old.Target == file.Path }) {
		return
	}
	starts = starts[max(len(starts)-minStarts, 0):]
	sent := map[string]int{}
	for _, s := range starts {
		own := map[string]bool{}
		for _, p := range s.pieces {
			if p.Source == history.SystemPrompt || p.Source == history.Hook || p.Source == history.MCPInstructions && e.used[serverSubject(p.Name)] {
				for _, sentence := range sentences(p.Text) {
					own[sentence] = true
				}
			}
		}
		for sentence := range own {
			sent[sentence]++
		}
	}
	repeats := func(line string) bool {
		return len(Plain(line)) >= MinRepeat && !slices.ContainsFunc(sentences(line), func(sentence string) bool { return sent[sentence] < len(starts) })
	}
	if file.Edit(withoutLines(repeats)) == nil && file.Changed() {
		r.Recommendations = append(r.Recommendations, Recommendation{Duplicate, file.Path, tokens(change.Text(file.Before)) - tokens(change.Text(file.After)),
			fmt.Sprintf("a server, a hook or the system prompt said the same in each of the last %d sessions", len(starts)), file.Diff(), repeats})
	}
}

func sentences(text string) (all []string) {
	for sentence := range strings.SplitSeq(strings.ReplaceAll(text, ". ", "\n"), "\n") {
		if sentence = Plain(sentence); sentence != "" {
			all = append(all, sentence)
		}
	}
	return all
}

// withoutLines drops only whole paragraphs and items, and nothing from code or from the block of `trace init`.
func withoutLines(repeats func(string) bool) func(string) (string, error) {
	return func(text string) (string, error) {
		lines := append(slices.Collect(strings.Lines(text)), "")
		opens := func(i int) bool {
			return strings.TrimSpace(lines[i]) == "" || strings.HasPrefix(lines[i], "- ") || strings.HasPrefix(lines[i], "* ") || lines[i][0] == '#'
		}
		var out strings.Builder
		fenced := false
		for i, line := range lines[:len(lines)-1] {
			if mark := strings.TrimSpace(line); strings.HasPrefix(mark, "```") || mark == setup.BlockStart || mark == setup.BlockEnd {
				fenced = !fenced
			}
			alone := (opens(i) || i == 0 || strings.TrimSpace(lines[i-1]) == "") && opens(i+1)
			if fenced || !alone || line[0] == '#' || !repeats(line) {
				out.WriteString(line)
			}
		}
		return out.String(), nil
	}
}
