package hook

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/daemon"
)

// sessionStart gives the decisions in force, and after compaction the snapshot too.
func (r *run) sessionStart(ctx context.Context) *reply {
	if r.settings.SessionStartOff {
		return nil
	}
	var parts []string
	// The first line names the project.
	if _, brief, _ := strings.Cut(r.recall(ctx, "get_wake_up", map[string]any{}), "\n"); brief != "" && brief != "no decisions in force" {
		parts = append(parts, "What trace remembers of this project:\n"+brief)
	}
	if r.Source == "compact" {
		if recap := r.recall(ctx, "get_session_snapshot", map[string]any{"session_id": r.Session}); recap != "" && recap != "0 calls" {
			parts = append(parts, "This session before compaction:\n"+recap)
		}
	}
	return inform(strings.Join(parts, "\n\n"))
}

// recall runs a tool in the daemon, or else in this process: a session's first hook comes before its server.
func (r *run) recall(ctx context.Context, tool string, args map[string]any) string {
	args["output_format"] = "compact"
	result, err := r.daemon().Call(ctx, tool, args)
	if errors.Is(err, daemon.ErrAbsent) {
		who := r.who
		who.Flags = map[string]any{"watch.enabled": false}
		session, openErr := r.server.Open(who)
		if err = openErr; err == nil {
			result = session.Call(ctx, tool, args)
		}
	}
	if err != nil || result.IsError {
		return ""
	}
	return strings.TrimSpace(result.Text)
}

// prompt tells the guard what kind of question was asked, and adds the decisions that bear on it, each once in a session.
func (r *run) prompt(ctx context.Context) *reply {
	n, kind := r.notes(), "other"
	if isRelationship(r.Prompt) {
		kind = "relationship"
	}
	if kind != cmp.Or(n.last(asked).key, "other") {
		n.add(asked, kind)
	}
	words := firstOf(tellingWords(r.Prompt), 24)
	if r.settings.UserPromptOff || len(words) < 2 || r.served(ctx) == "" {
		return nil
	}
	result, err := r.ask(ctx, "query_decisions", map[string]any{"search": strings.Join(words, " "), "limit": 3.0, "token_budget": 600.0})
	if err != nil || result.IsError {
		return nil
	}
	found, _, _ := strings.Cut("\n"+result.Text, "\n…")
	var text string
	for _, decision := range strings.Split(found, "\n#")[1:] {
		id, _, _ := strings.Cut(decision, " ")
		own := tellingWords(decision)
		shared := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !slices.Contains(own, word) })
		if len(shared) >= 2 && !n.has(recalled, id) && n.add(recalled, id) {
			text += "\n#" + decision
		}
	}
	if text == "" {
		return nil
	}
	return inform("Earlier decisions that trace has on this subject:" + text)
}

// tellingWords returns the distinct longer words at the start of a text, without a plural's s.
func tellingWords(text string) (words []string) {
	const common = " that thi with from have what when where which will would should could there they them then than your about into doe please make need want "
	for _, word := range firstOf(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' }), 400) {
		stem := word
		if !strings.HasSuffix(word, "ss") {
			stem = strings.TrimSuffix(word, "s")
		}
		if len(word) > 3 && !strings.Contains(common, " "+stem+" ") && !slices.Contains(words, stem) {
			words = append(words, stem)
		}
	}
	return words
}

// edit has the daemon read a file now, so that the next question need not wait for that.
func (r *run) edit(ctx context.Context) *reply {
	if root := r.served(ctx); root != "" && r.Input.File != "" {
		if rel := relative(root, absolute(r.Dir, r.Input.File)); rel != "" {
			_, _ = r.ask(ctx, "register_edit", map[string]any{"file_path": rel}) // Answers are current without it.
		}
	}
	return nil
}

// sessionEnd leaves the mining to another process, since the client waits only a moment.
func (r *run) sessionEnd(context.Context) *reply {
	if r.settings.DataDir == "" {
		return nil
	}
	if r.sweep(); !r.settings.SessionEndOff && !r.settings.StopOff {
		_ = r.daemon().Background("call", "mine_sessions") // The next mining takes up what this one missed.
	}
	return nil
}

// worktreeRemove forgets the index of a linked worktree. It never touches its files.
func (r *run) worktreeRemove(context.Context) *reply {
	if _, err := os.Stat(r.Worktree); filepath.IsAbs(r.Worktree) && (errors.Is(err, fs.ErrNotExist) || config.MainCheckout(r.Worktree) != "") {
		r.who.Dir = r.settings.Home
		_ = r.daemon().Background("remove", "--force", r.Worktree) // The sweep finds what this misses.
	}
	return nil
}
