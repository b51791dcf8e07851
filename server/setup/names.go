package setup

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/document"
	"github.com/trace/trace/server/internal/jsonc"
)

// A mention is a string in a client's settings that may name a server or its tools.
type mention struct {
	path []string
	text string
}

// place names the list or the event that a mention is in.
func (m mention) place() string { return strings.Join(m.path[:min(2, len(m.path)-1)], ".") }

// listed reports whether the list that a mention is in holds a name. A matcher is in no such list.
func (m mention) listed(d document.JSON, name string) bool {
	list, _ := d.Value(m.path[:len(m.path)-1]...).([]any)
	return slices.Contains(list, any(name))
}

func mentions(d document.JSON) (all []mention) {
	add := func(node jsonc.Node, path ...string) {
		if m := (mention{path: path}); node.Decode(&m.text) == nil && m.text != "" {
			all = append(all, m)
		}
	}
	for _, list := range [][]string{
		{"permissions", "allow"}, {"permissions", "ask"}, {"permissions", "deny"}, {"enabledMcpjsonServers"}, {"disabledMcpjsonServers"},
		{"mcp", "allowed"}, {"mcp", "excluded"}, // These are Gemini CLI's.
	} {
		for i, node := range d.Get(list...).Members() {
			add(node, slices.Concat(list, []string{i})...)
		}
	}
	for event, groups := range d.Get("hooks").Members() {
		for i, group := range groups.Members() {
			add(group.Get("matcher"), "hooks", event, i, "matcher")
		}
	}
	return all
}

func newName(text string) string {
	if text == oldName {
		return serverName
	}
	text = regexp.MustCompile(`mcp__trace-mcp(\.?\*)`).ReplaceAllString(text, "mcp__trace__$1") // mcp__trace* would match other servers.
	return regexp.MustCompile(`mcp__trace-mcp(__|[^\w-]|$)`).ReplaceAllString(text, "mcp__trace$1")
}

func rename(d document.JSON, to func(mention) string) error {
	for _, m := range mentions(d) {
		if name := to(m); name != m.text && !m.listed(d, name) {
			if err := d.Set(name, m.path...); err != nil {
				return err
			}
		}
	}
	return nil
}

func withNewNames(path, text string) (string, error) {
	return editJSON(path, text, func(d document.JSON) error {
		return rename(d, func(m mention) string { return newName(m.text) })
	})
}

// withOldNames undoes the renaming of what the original holds.
func withOldNames(path, text, original string) (string, error) {
	return undoJSON(path, text, original, func(d, was document.JSON) error {
		old := map[[2]string]string{}
		for _, m := range mentions(was) {
			name := newName(m.text)
			if key := [2]string{m.place(), name}; old[key] != name {
				old[key] = m.text
			}
		}
		return rename(d, func(m mention) string { return cmp.Or(old[[2]string{m.place(), m.text}], m.text) })
	})
}

// takeOverNames renames trace-mcp's tools in permissions and matchers, unless a server of that name is left for them to apply to.
func (p *Plan) takeOverNames(c Client, scope Scope) {
	m := p.machine
	for _, scope := range []Scope{User, Project} {
		if d, err := p.peek(m.file(c.servers, scope)); err == nil && d.Value(c.shape.at(oldName)...) != nil {
			return
		}
	}
	files := []string{m.file(c.settings, Project), m.file(c.settings, User)}
	if c.listsServers {
		files = []string{m.file(c.servers, scope)}
	} else if scope == Project {
		files[1] = m.path(".claude/settings.json")
	}
	for _, path := range files {
		if _, err := p.peek(path); err == nil && exists(path) {
			p.add(path, part{Kind: namesPart}, func(text string) (string, error) { return withNewNames(path, text) })
		}
	}
}
