package hook

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	// answerTokens keeps an answer well within the 10,000 characters that a client passes on.
	answerTokens = 1200.0
	// smallFile is the size in bytes below which reading a file costs less than a turn spent on its outline.
	smallFile = 4 << 10
)

func (r *run) guard(ctx context.Context) *reply {
	s := &r.settings
	looks, only := r.looks()
	if name := secretIn(looks); name != "" {
		return deny(name + " holds secrets, which are kept out of the conversation. The trace tool get_env_vars lists its keys and their types, without the values." +
			" To search the other files, give grep --exclude='*.env*'.")
	}
	if s.GuardOff || s.GuardMode == "off" {
		return nil
	}
	explores := (r.Tool == "Agent" || r.Tool == "Task") && strings.EqualFold(r.Input.Subagent, "Explore")
	if !explores && (!only || len(looks) == 0) {
		return nil
	}
	n, now := r.notes(), time.Now()
	in := r.Input
	key := digest(r.Tool, in.File, in.Path, in.Command, in.Pattern, in.Glob, in.Prompt)
	if n.has(steered, key) {
		return nil
	}
	n.add(navigated, key)
	last := n.last(steered).time
	resting := now.Sub(last).Seconds() < s.GuardAutoDuration && n.count(steered, s.GuardAutoWindow, last) >= s.GuardAutoDeny
	if resting || !explores && n.count(navigated, s.GuardNavWindow, now) < s.GuardNavMin && !r.asksOfRelations(looks[0], n) || len(looks) > 1 {
		return nil
	}
	root := r.served(ctx)
	var answer string
	if root != "" && explores {
		answer = r.answer(ctx, "get_task_context", "task", strings.Join(firstOf(strings.Fields(in.Prompt), 80), " "))
	} else if root != "" {
		answer = r.answerLook(ctx, root, looks[0])
	}
	switch {
	case answer == "" || !n.add(steered, key): // Without the note, the repeated call would not pass.
		return nil
	case s.GuardMode == "coach" || s.Enforce == "advisory":
		return inform(answer)
	}
	return deny(answer + "\n\nThis answer came in place of the call. If it is not what you need, the same call repeated will run.")
}

func firstOf[T any](all []T, most int) []T { return all[:min(len(all), most)] }

// looks knows the tools of Claude Code and of Claw Code.
func (r *run) looks() (looks []look, only bool) {
	in := r.Input
	l := look{paths: []string{absolute(r.Dir, cmp.Or(in.File, in.Path, "."))}}
	switch r.Tool {
	case "Bash", "bash":
		return looksOf(in.Command, r.Dir)
	case "Read", "read_file":
		l.kind = reading
	case "Grep", "grep_search":
		if l.kind, l.pattern = searching, in.Pattern; in.Glob+in.Type != "" {
			l.filters = []string{cmp.Or(in.Glob, "*."+in.Type)}
		}
	case "Glob", "glob_search":
		folder, name := path.Split(in.Pattern)
		l.kind, l.filters = listing, []string{name}
		l.paths[0] = absolute(l.paths[0], strings.TrimSuffix(folder, "**/"))
	default:
		return nil, false
	}
	return []look{l}, l.kind != reading || !in.isRange()
}

func isRelationship(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{
		"who calls", "what calls", "who uses", "callers", "call sites", "usages", "references to", "what depends on",
		"what breaks", "what would break", "what will break", "impact of chang", "which tests", "what tests",
	}, func(phrase string) bool { return strings.Contains(text, phrase) })
}

// asksOfRelations goes by the prompt, by the agent's description of the call, and by a pattern that looks for calls.
func (r *run) asksOfRelations(l look, n *notes) bool {
	return l.kind == searching && (n.last(asked).key == "relationship" || isRelationship(r.Input.Description) ||
		strings.HasSuffix(l.pattern, "(") && !strings.Contains(l.pattern, " "))
}

// symbolIn returns the name that a pattern looks for, if it is no more than a name with its keyword, anchors and bracket.
func symbolIn(pattern string) string {
	pattern = strings.NewReplacer(`\b`, "", `\<`, "", `\>`, "", `\s*`, "", `\s+`, " ", `\`, "").Replace(pattern)
	m := regexp.MustCompile(`^\^?(?:(?:def|class|func|function|fn|type|interface|struct|new) )?\.?([A-Za-z_]\w{2,}(?:\.[A-Za-z_]\w*)*)\(?$`).FindStringSubmatch(pattern)
	if m == nil {
		return ""
	}
	return m[1]
}

// answerLook returns "" unless the graph has an answer about the very files that are looked at.
func (r *run) answerLook(ctx context.Context, root string, l look) (answer string) {
	rel := relative(root, l.paths[0])
	info, err := os.Stat(l.paths[0])
	switch symbol := symbolIn(l.pattern); {
	case rel == "" || err != nil || len(l.paths) > 1 || slices.Contains([]string{".md", ".txt", ".rst", ".json", ".yaml", ".yml", ".toml"}, path.Ext(rel)):
	case l.kind == searching && symbol != "":
		answer = r.answer(ctx, "find_usages", "symbol_id", symbol)
	case l.kind == reading && info.Size() >= smallFile,
		l.kind == listing && len(l.filters) == 1 && l.filters[0] == "*"+path.Ext(l.filters[0]):
		answer = r.answer(ctx, "get_outline", "path", rel)
	}
	_, body, _ := strings.Cut(answer, "\n")
	mentioned := func(filter string) bool {
		return path.Ext(filter) != "" && strings.Contains(body, path.Ext(filter)+":")
	}
	if l.kind == listing { // Files that are not indexed are listed too, but with no names.
		mentioned = func(filter string) bool {
			return regexp.MustCompile(regexp.QuoteMeta(path.Ext(filter)) + ` \(\d+ lines?\) \S`).MatchString(body)
		}
	}
	if rel != "." && !strings.Contains(body, rel) || len(l.filters) > 0 && !slices.ContainsFunc(l.filters, mentioned) || strings.Contains(body, "no declarations") {
		return ""
	}
	return answer
}

// answer returns that of a tool, after a line that shows the call. The choices for an ambiguous name are an answer too.
func (r *run) answer(ctx context.Context, tool, parameter, value string) string {
	result, err := r.ask(ctx, tool, map[string]any{parameter: value, "token_budget": answerTokens})
	if err != nil || result.IsError && !strings.Contains(result.Text, "pass one by its longer name") {
		return ""
	}
	call, _ := json.Marshal(map[string]string{parameter: value}) // It holds strings.
	return fmt.Sprintf("The trace tool %s %s answers:\n%s", tool, call, result.Text)
}
