package setup

import (
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/document"
)

// keepRestrictions makes what was denied to trace-mcp hold for the user's entry that takes its place, in every project
// that Claude Code knows. A project's shared settings serve people who have not moved, so its local ones get the copy.
func (p *Plan) keepRestrictions(c Client) {
	m := p.machine
	servers := m.file(c.servers, User)
	before, err := document.ParseJSON(servers, change.Text(p.open(servers).Before))
	if err != nil || c.listsServers || c.claw || before.Value(c.shape.at(oldName)...) == nil {
		return
	}
	p.copyRestrictions(m.file(c.settings, User), m.file(c.settings, User))
	projects, _ := before.Value("projects").(map[string]any)
	for _, folder := range append(slices.Sorted(maps.Keys(projects)), m.Project) {
		if !filepath.IsAbs(folder) {
			continue
		}
		local := filepath.Join(folder, c.settings.project)
		if !config.Holds(config.RealPath(folder), config.RealPath(local)) {
			p.note("%s links out of its project. Repeat there any rule that denies a tool of mcp__trace-mcp, for mcp__trace.", local)
			continue
		}
		p.copyRestrictions(local, local)
		p.copyRestrictions(filepath.Join(folder, ".claude", "settings.json"), local)
	}
}

func (p *Plan) copyRestrictions(from, to string) {
	source, err := p.peek(from)
	if err != nil {
		return
	}
	for _, list := range []string{"deny", "ask"} {
		for _, old := range rulesIn(source, list) {
			if text, _ := old.(string); newName(text) != text {
				p.add(to, part{rulePart, list + " " + newName(text)}, func(settings string) (string, error) {
					return withRule(to, settings, list, newName(text))
				})
			}
		}
	}
}

func rulesIn(d document.Document, list string) []any {
	rules, _ := d.Value("permissions", list).([]any)
	return rules
}

func withRule(path, text, list, rule string) (string, error) {
	return editJSON(path, text, func(d document.JSON) error {
		if slices.Contains(rulesIn(d, list), any(rule)) {
			return nil
		}
		return d.Append(rule, "permissions", list)
	})
}

// withoutRule takes the name of a part: the list and the rule.
func withoutRule(path, text, original, name string) (string, error) {
	list, rule, _ := strings.Cut(name, " ")
	return undoJSON(path, text, original, func(d, was document.JSON) error {
		if at := slices.Index(rulesIn(d, list), any(rule)); at >= 0 {
			return prune(d, was, "permissions", list, strconv.Itoa(at))
		}
		return nil
	})
}
