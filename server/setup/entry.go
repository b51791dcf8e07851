package setup

import (
	"cmp"
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/trace/trace/server/internal/document"
)

// The key of our server, and that of the one which it takes over.
const (
	serverName = "trace"
	oldName    = "trace-mcp"
)

func (s shape) at(path ...string) []string {
	return append([]string{cmp.Or(s.key, "mcpServers")}, path...)
}

// words returns the command line of an entry.
func words(entry map[string]any) (all []string) {
	for _, field := range []any{entry["command"], entry["args"]} {
		list, ok := field.([]any)
		if !ok {
			list = []any{field}
		}
		for _, item := range list {
			if word, ok := item.(string); ok {
				all = append(all, word)
			}
		}
	}
	return all
}

// isTrace reports whether a word names this program or trace-mcp, as a file or a package.
func isTrace(word string) bool {
	word = strings.ToLower(strings.ReplaceAll(word, `\`, "/"))
	name, _, _ := strings.Cut(path.Base(word), "@")
	if ext := path.Ext(name); ext == ".exe" || ext == ".cmd" || name == oldName+ext {
		name = strings.TrimSuffix(name, ext)
	}
	return name == serverName && word[0] != '@' || name == oldName || strings.Contains(word, "/"+oldName+"/dist/")
}

// isRemote reports whether the user has pointed an entry at a running server.
func isRemote(entry map[string]any) bool {
	return entry["url"] != nil || entry["httpUrl"] != nil || entry["serverUrl"] != nil
}

// fields returns what we set in an entry. The flags that the user gave to serve stay.
func (s shape) fields(program string, entry map[string]any) map[string]any {
	given, args := words(entry), []string{"serve"}
	if i := slices.IndexFunc(given, func(word string) bool { return word == "serve" || word == "mcp" }); i >= 0 {
		args = given[i:]
	} else if i := slices.IndexFunc(given, isTrace); i >= 0 && i+1 < len(given) && strings.HasPrefix(given[i+1], "--") {
		args = append(args, given[i+1:]...)
	}
	fields := map[string]any{"command": program, "args": args}
	if s.kind == "local" {
		fields = map[string]any{"command": append([]string{program}, args...)}
	}
	if s.kind != "" {
		fields["type"] = s.kind
	}
	return fields
}

// drift returns the fields of an entry that are not as they should be.
func (s shape) drift(program string, entry map[string]any) []string {
	if isRemote(entry) {
		return nil
	}
	want := s.fields(program, entry)
	return slices.DeleteFunc(ownFields(), func(key string) bool { return want[key] == nil || document.Equal(want[key], entry[key]) })
}

func ownFields() []string { return []string{"command", "args", "type"} }

// find returns our entry or else trace-mcp's, with its key. With neither, the key is empty.
func (s shape) find(d document.Document) (key string, entry map[string]any) {
	for _, key := range []string{serverName, oldName} {
		if entry, ok := d.Value(s.at(key)...).(map[string]any); ok {
			return key, entry
		}
	}
	return "", nil
}

// isForeign reports whether an entry under our key starts some other program.
func isForeign(program string, entry map[string]any) bool {
	given := words(entry)
	for i, word := range given { // As an argument, "trace" alone may be a level of logging or another's package.
		if word == program || isTrace(word) && (i == 0 || strings.Contains(word, oldName) || i+1 < len(given) && given[i+1] == "serve") {
			return false
		}
	}
	return len(given) > 0
}

// with returns the text with our entry up to date. Unless force is set, it refuses to take another program's.
func (s shape) with(path, text, program string, force bool) (string, error) {
	d, err := document.Parse(path, text)
	if err != nil {
		return "", err
	}
	key, entry := s.find(d)
	switch {
	case key == "":
		err = d.Set(s.fields(program, nil), s.at(serverName)...)
		return string(d.Bytes()), err
	case key == oldName:
		err = d.Rename(serverName, s.at(oldName)...)
	case !force && isForeign(program, entry):
		err = fmt.Errorf("%s has a server named %s that starts %s; `trace init --force` replaces it", path, serverName, words(entry)[0])
	}
	for _, field := range s.drift(program, entry) {
		if err == nil {
			err = d.Set(s.fields(program, entry)[field], s.at(serverName, field)...)
		}
	}
	return string(d.Bytes()), err
}

// without removes our entry, or if the original had one, gives that its name and command line back.
func (s shape) without(path, text, original, program string) (string, error) {
	d, err := document.Parse(path, text)
	if err != nil {
		return "", err
	}
	was, err := document.Parse(path, original)
	if key, entry := s.find(d); err != nil || key != serverName || isForeign(program, entry) { // The user may have given the name to another.
		return text, err
	}
	key, entry := s.find(was)
	if key == "" || key == oldName && d.Value(s.at(oldName)...) != nil {
		err = prune(d, was, s.at(serverName)...)
		return string(d.Bytes()), err
	}
	for _, field := range ownFields() {
		if err == nil && entry[field] == nil {
			err = d.Delete(s.at(serverName, field)...)
		} else if err == nil {
			err = d.Set(entry[field], s.at(serverName, field)...)
		}
	}
	if err == nil && key == oldName {
		err = d.Rename(oldName, s.at(serverName)...)
	}
	return string(d.Bytes()), err
}

// AddEntry plans to write a client's server entry, or to bring it up to date.
func (p *Plan) AddEntry(c Client, scope Scope, force bool) {
	m, what := p.machine, part{entryPart, c.ID}
	switch path := m.file(c.servers, scope); {
	case c.servers == scoped{}:
		entry, _ := json.Marshal(map[string]any{"mcpServers": map[string]any{serverName: c.shape.fields(m.Program, nil)}}) // It holds strings.
		p.note("%s keeps no file. Paste this under Settings, Tools, AI Assistant, MCP: %s", c.Name, entry)
	case path == "":
		p.note("%s has no servers of a project; `trace init --mcp-client %s` adds trace for the user.", c.Name, c.ID)
	default:
		p.add(path, what, func(text string) (string, error) {
			return c.shape.with(path, text, m.Program, force || p.has(path, what))
		})
		if (c.listsServers || c.settings != (scoped{}) && c.servers.project != "") && p.open(path).err == nil {
			if p.takeOverNames(c, scope); scope == User {
				p.keepRestrictions(c)
			}
		}
	}
}
