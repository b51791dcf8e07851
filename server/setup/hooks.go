package setup

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/document"
)

// A HookSet is hooks that are installed together.
type HookSet string

// The sets.
const (
	Guard     HookSet = "guard"
	Mirror    HookSet = "mirror"
	Lifecycle HookSet = "lifecycle"
)

type hook struct {
	set                  HookSet
	name, event, matcher string
	async                bool
}

// hooks has none for PreCompact, which cannot add context, or WorktreeCreate, which would have to make the worktree.
func hooks() []hook {
	return []hook{
		{Guard, "guard", "PreToolUse", "Read|Grep|Glob|Bash|Agent|Task", false},
		{Mirror, "mirror", "PostToolUse", "Read|Bash", false},
		{Lifecycle, "session-start", "SessionStart", "", false},
		{Lifecycle, "prompt", "UserPromptSubmit", "", false},
		{Lifecycle, "edit", "PostToolUse", "Edit|Write|MultiEdit", true},
		{Lifecycle, "session-end", "SessionEnd", "", false},
		{Lifecycle, "worktree-remove", "WorktreeRemove", "", false},
	}
}

const hookTimeoutSeconds = 5

// An installed hook is one of ours in a file.
type installed struct {
	path                   []string
	program, name, enforce string
}

// installedIn finds commands with the arguments "hook NAME", and Claw Code's command lines.
func installedIn(d document.JSON, program string) (all []installed) {
	line := regexp.MustCompile(`^(?:'(.*)'|"(.*)") hook ([a-z-]+)(?: --enforce=(\w+))?$`)
	for event, groups := range d.Get("hooks").Members() {
		for i, group := range groups.Members() {
			if text := ""; group.Decode(&text) == nil {
				if m := line.FindStringSubmatch(text); m != nil {
					all = append(all, installed{[]string{"hooks", event, i}, strings.ReplaceAll(m[1], `'\''`, "'") + m[2], m[3], m[4]})
				}
			}
			for j, handler := range group.Get("hooks").Members() {
				var h struct {
					Command string
					Args    []string
				}
				if handler.Decode(&h) == nil && len(h.Args) > 1 && h.Args[0] == "hook" {
					all = append(all, installed{[]string{"hooks", event, i, "hooks", j}, h.Command, h.Args[1], strings.TrimPrefix(strings.Join(h.Args[2:], ""), "--enforce=")})
				}
			}
		}
	}
	download := regexp.MustCompile(`(?i)(^|[/\\])trace[-_](v?\d|linux|darwin|windows)[^/\\]*$`)
	return slices.DeleteFunc(all, func(h installed) bool {
		return h.program != program && !isTrace(h.program) && !download.MatchString(h.program)
	})
}

// setHook adds a hook or brings it up to date. An empty enforce keeps the level that it has.
func (m *Machine) setHook(d document.JSON, c Client, h hook, enforce string) error {
	var at []string
	for _, old := range installedIn(d, m.Program) {
		if old.name == h.name {
			if at = old.path; enforce == "" {
				enforce = old.enforce
			}
		}
	}
	args := []string{"hook", h.name}
	if h.set == Guard && enforce != "" {
		args = append(args, "--enforce="+enforce)
	}
	line := "'" + strings.ReplaceAll(m.Program, "'", `'\''`) + "' " + strings.Join(args, " ")
	if m.OS == "windows" {
		line = `"` + m.Program + `" ` + strings.Join(args, " ")
	}
	switch {
	case len(at) == 3:
		return d.Set(line, at...)
	case at != nil:
		return errors.Join(d.Set(m.Program, append(at, "command")...), d.Set(args, append(at, "args")...))
	case c.claw:
		return d.Append(line, "hooks", h.event)
	}
	return d.Append(hookGroup{h.matcher, []hookHandler{{"command", m.Program, args, hookTimeoutSeconds, h.async}}}, "hooks", h.event)
}

type hookGroup struct {
	Matcher string        `json:"matcher,omitempty"`
	Hooks   []hookHandler `json:"hooks"`
}

type hookHandler struct {
	Type    string   `json:"type"`
	Command string   `json:"command"`
	Args    []string `json:"args"`
	Timeout int      `json:"timeout"`
	Async   bool     `json:"async,omitempty"`
}

func withoutHook(path, text, original, program, name string) (string, error) {
	return undoJSON(path, text, original, func(d, was document.JSON) (err error) {
		for _, h := range slices.Backward(installedIn(d, program)) {
			switch {
			case err != nil || h.name != name:
			case len(h.path) > 3 && d.Get(h.path[:4]...).Get("1").Exists(): // The group has other hooks.
				err = d.Delete(h.path...)
			default:
				err = prune(d, was, h.path[:3]...)
			}
		}
		return err
	})
}

// AddHooks plans to install a set for a client that has hooks. enforce is advisory, strict, or empty to keep it as it is.
func (p *Plan) AddHooks(c Client, scope Scope, set HookSet, enforce string) {
	path := p.machine.file(c.settings, scope)
	for _, h := range hooks() {
		if h.set == set && (!c.claw || set == Guard) { // Claw Code has no events for the others.
			p.addHook(c, h, enforce, path)
		}
	}
}

func (p *Plan) addHook(c Client, h hook, enforce, path string) {
	p.add(path, part{hookPart, h.name}, func(text string) (string, error) {
		return editJSON(path, text, func(d document.JSON) error { return p.machine.setHook(d, c, h, enforce) })
	})
}

// RemoveHooks plans to take a set out.
func (p *Plan) RemoveHooks(c Client, scope Scope, set HookSet) {
	for _, h := range slices.Backward(hooks()) {
		if h.set == set {
			p.remove(p.machine.file(c.settings, scope), part{hookPart, h.name})
		}
	}
}

// RefreshHooks plans to point the hooks that are installed at this program.
func (p *Plan) RefreshHooks(c Client, scope Scope) {
	path, found := p.installed(c, scope)
	for _, h := range hooks() {
		if slices.ContainsFunc(found, func(old installed) bool { return old.name == h.name }) {
			p.addHook(c, h, "", path)
		}
	}
}

func (p *Plan) installed(c Client, scope Scope) (path string, found []installed) {
	path = p.machine.file(c.settings, scope)
	if d, err := p.peek(path); err == nil {
		found = installedIn(d.(document.JSON), p.machine.Program)
	}
	return path, found
}
