// Package hook answers the hooks of Claude Code and of clients that follow it. Whatever goes wrong, a hook says nothing and blocks nothing.
package hook

import (
	"context"
	"encoding/json"
	"io"
	"path/filepath"
	"time"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/daemon"
)

// maxInput is the size in bytes past which an event is ignored.
const maxInput = 32 << 20

// patience is how long a hook waits for an answer.
const patience = time.Second

// An event is what a client sends.
type event struct {
	Session  string         `json:"session_id"`
	Agent    string         `json:"agent_id"`
	Dir      string         `json:"cwd"`
	Name     string         `json:"hook_event_name"`
	Tool     string         `json:"tool_name"`
	Input    toolInput      `json:"tool_input"`
	Response map[string]any `json:"tool_response"`
	Source   string         `json:"source"`
	Prompt   string         `json:"prompt"`
	Worktree string         `json:"worktree_path"`
}

type toolInput struct {
	File        string `json:"file_path"`
	Path        string `json:"path"`
	Offset      any    `json:"offset"`
	Limit       any    `json:"limit"`
	Command     string `json:"command"`
	Description string `json:"description"`
	Pattern     string `json:"pattern"`
	Glob        string `json:"glob"`
	Type        string `json:"type"`
	Prompt      string `json:"prompt"`
	Subagent    string `json:"subagent_type"`
}

func (in toolInput) isRange() bool { return in.Offset != nil || in.Limit != nil }

// A reply can deny a call, but has no way to allow one: that would skip the user's own permission prompt.
type reply struct {
	Event    string         `json:"hookEventName"`
	Decision string         `json:"permissionDecision,omitempty"`
	Reason   string         `json:"permissionDecisionReason,omitempty"`
	Context  string         `json:"additionalContext,omitempty"`
	Output   map[string]any `json:"updatedToolOutput,omitempty"`
}

func deny(reason string) *reply { return &reply{Decision: "deny", Reason: reason} }

func inform(text string) *reply {
	if text == "" {
		return nil
	}
	return &reply{Context: text}
}

// A run is one hook at work.
type run struct {
	event
	server   *server.Server
	who      server.Client
	settings config.Settings
}

type handler struct {
	event  string
	handle func(*run, context.Context) *reply
}

func handlers() map[string]handler {
	return map[string]handler{
		"guard":           {"PreToolUse", (*run).guard},
		"mirror":          {"PostToolUse", (*run).mirror},
		"session-start":   {"SessionStart", (*run).sessionStart},
		"prompt":          {"UserPromptSubmit", (*run).prompt},
		"edit":            {"PostToolUse", (*run).edit},
		"session-end":     {"SessionEnd", (*run).sessionEnd},
		"worktree-remove": {"WorktreeRemove", (*run).worktreeRemove},
	}
}

// Run reads an event for the hook of that name, and writes the reply if there is one. who describes this process.
func Run(ctx context.Context, srv *server.Server, who server.Client, name string, in io.Reader, out io.Writer) {
	defer func() { _ = recover() }() // A panic exits with 2, which blocks the agent's call.
	data, _ := io.ReadAll(io.LimitReader(in, maxInput))
	_, _ = io.Copy(io.Discard, in) // The client must be able to finish writing.
	r, h := &run{server: srv, who: who}, handlers()[name]
	if json.Unmarshal(data, &r.event) != nil || h.handle == nil || r.Name != h.event {
		return
	}
	if !filepath.IsAbs(r.Dir) {
		r.Dir = who.Dir
	}
	r.settings, r.who.Dir = config.Defaults(who.Getenv), r.Dir
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if answer := h.handle(r, ctx); answer != nil {
		answer.Event = h.event
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(map[string]any{"hookSpecificOutput": answer}) // There is nobody else to tell.
	}
}

func (r *run) daemon() *daemon.Client { return daemon.NewClient(r.server, r.who) }

// ask runs a tool in the daemon. The call stays out of the journal, which is the agent's.
func (r *run) ask(ctx context.Context, tool string, args map[string]any) (server.Result, error) {
	who := r.who
	who.Flags = map[string]any{"analytics.journal": false}
	if args["output_format"] == nil {
		args["output_format"] = "compact"
	}
	return daemon.NewClient(r.server, who).Call(ctx, tool, args)
}

// served returns the root of the project if the daemon has its graph ready, and otherwise "". A hook must not set off indexing.
func (r *run) served(ctx context.Context) string {
	opts := server.SessionOptions{Dir: r.Dir, Settings: r.settings}
	root, err := opts.FindRoot()
	if err != nil || r.settings.NoDaemon {
		return ""
	}
	if status, err := r.daemon().Status(ctx); err == nil {
		for _, p := range status.Projects {
			if p.Root == config.RealPath(root) && p.Files > 0 && !p.Indexing {
				return p.Root
			}
		}
	}
	return ""
}

// relative returns a path as the tools write it, or "" for one outside root.
func relative(root, path string) string {
	if rel, ok := config.Below(root, config.RealPath(path)); ok {
		return rel
	}
	return ""
}

func absolute(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
