package setup

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/trace/trace/server/config"
)

const oddProgram = `/opt/my "tools"/it's é\n $x #1/trace`

type world struct {
	*testing.T
	*Machine
}

func newWorld(t *testing.T, system string) world {
	root := config.RealPath(t.TempDir())
	env := map[string]string{"HOME": filepath.Join(root, "home"), "USERPROFILE": filepath.Join(root, "home"), "TRACE_MCP_DATA_DIR": t.TempDir()}
	w := world{t, &Machine{new(config.Defaults(func(name string) string { return env[name] })), system, oddProgram, filepath.Join(root, "project")}}
	w.write(filepath.Join(w.Project, "main.go"), "")
	w.write(filepath.Join(w.Settings.Home, ".profile"), "")
	return w
}

func (w world) check(err error) {
	if w.Helper(); err != nil {
		w.Fatal(err)
	}
}

func (w world) write(path, text string) {
	w.check(os.MkdirAll(filepath.Dir(path), 0o755))
	w.check(os.WriteFile(path, []byte(text), 0o640))
}

func (w world) read(path string) string {
	raw, err := os.ReadFile(path)
	w.check(err)
	return string(raw)
}

// tree has the mode and the content of everything in the home folder and the project.
func (w world) tree() map[string]string {
	all := map[string]string{}
	w.check(filepath.WalkDir(filepath.Dir(w.Project), func(path string, entry fs.DirEntry, _ error) error {
		info, err := entry.Info()
		raw, _ := os.ReadFile(path)
		all[path] = info.Mode().String() + string(raw)
		return err
	}))
	return all
}

func (w world) plan(o Options) *Plan {
	plan, err := w.Plan()
	w.check(err)
	if o.Scope == "" {
		plan.Uninstall()
	} else {
		w.check(plan.Init(o))
	}
	return plan
}

func (w world) apply(o Options) {
	w.Helper()
	plan := w.plan(o)
	w.check(plan.Apply())
	w.check(plan.Err())
}

func (w world) same(want map[string]string) {
	w.Helper()
	if diff := cmp.Diff(want, w.tree()); diff != "" {
		w.Fatal(diff)
	}
}

func sample(c Client, path string) (text, comment string) {
	key := c.shape.at()[0]
	switch filepath.Ext(path) {
	case ".toml":
		return "# mine\nmodel = 'x'\n\n[" + key + ".other]\ncommand = \"x\" # why\n\n[z]\na = 1\n", "# later\n"
	case ".yaml":
		return "# mine\n" + key + ":\n    other:\n        args:\n        - x # why\n\n# next\nz: 1\n", "# later\n"
	}
	return "{\n\t// mine\n\t\"" + key + "\": {\n\t\t\"other\": {\"command\": \"x\"}, // why\n\t},\n\t\"a\": 1\n}\n", "// later\n"
}

func TestEveryClientIsSetUpOnceAndRestored(t *testing.T) {
	utf16 := func(text string) string {
		text, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		return text
	}
	for _, variant := range []struct {
		name, system string
		save         func(string) string
		editedSince  bool
	}{
		{"no files", "darwin", nil, false},
		{"edited since", "linux", func(text string) string { return text }, true},
		{"BOM and CRLF", "windows", func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }, true},
		{"UTF-16 with no last line end", "windows", func(text string) string { return utf16(strings.TrimSpace(text)) }, false},
	} {
		t.Run(variant.name, func(t *testing.T) {
			t.Parallel()
			w, later := newWorld(t, variant.system), map[string]string{}
			each := func(visit func(Client, Scope, string)) {
				for _, c := range Clients() {
					for _, scope := range []Scope{User, Project} {
						if path := w.file(c.servers, scope); path != "" {
							visit(c, scope, path)
						}
					}
				}
			}
			each(func(c Client, scope Scope, path string) {
				if text, comment := sample(c, path); variant.save != nil {
					w.write(path, variant.save(text))
					later[path] = comment
					if rules := w.file(c.rules, scope); rules != "" {
						w.write(rules, variant.save("# Mine\n"))
						later[rules] = "More of mine\n"
					}
				}
			})
			want := w.tree()
			both := func() {
				w.apply(Options{Clients: Clients(), Scope: User, Tier: Max, Mirror: true})
				w.apply(Options{Clients: Clients(), Scope: Project})
			}
			both()
			set := w.tree()
			both()
			w.same(set)
			each(func(c Client, scope Scope, path string) {
				if s := w.plan(Options{Scope: User}).Status(c, scope); !slices.Equal(s.Command, []string{oddProgram, "serve"}) || s.StaleHooks != nil {
					t.Errorf("%+v", s)
				}
				if text := w.read(path); variant.name == "BOM and CRLF" && strings.Count(text, "\n") != strings.Count(text, "\r\n") {
					t.Errorf("%s mixes line endings: %q", path, text)
				}
			})
			for path, text := range later {
				if variant.editedSince {
					w.write(path, w.read(path)+text)
					if filepath.Ext(path) != ".md" && frontMatter(path) == "" && text[0] != 'M' {
						want[path] += text
					} else { // The blank line before the block stays, or the paragraphs would run together.
						want[path] += strings.TrimPrefix(variant.save("\n"), "\uFEFF") + text
					}
				}
			}
			w.apply(Options{})
			w.same(want)
		})
	}
}

func TestTakeoverKeepsWhatTheUserSet(t *testing.T) {
	for _, test := range []struct{ client, before, after string }{
		{"cursor", `{"mcpServers": {"trace-mcp": {"env": {"A": "1"}, "command": "npx", "args": ["-y", "trace-mcp@1", "serve", "--preset", "dev"]}, "z": {}}}`,
			`{"mcpServers": {"trace": {"env": {"A": "1"}, "command": "/bin/trace", "args": ["serve","--preset","dev"]}, "z": {}}}`},
		{"cursor", `{"mcpServers": {"trace-mcp": {"url": "http://localhost:3741/mcp"}}}`, `{"mcpServers": {"trace": {"url": "http://localhost:3741/mcp"}}}`},
		{"codex", "[mcp_servers.\"trace-mcp\"] # a\ncommand = 'trace-mcp' # b\n[mcp_servers.trace-mcp.env]\nA = '1'\n",
			"[mcp_servers.trace] # a\nargs = [\"serve\"]\ncommand = \"/bin/trace\" # b\n[mcp_servers.trace.env]\nA = '1'\n"},
		{"codex", "[mcp_servers]\ntrace-mcp = { command = 'trace-mcp', args = ['serve'], enabled = false }\n",
			"[mcp_servers]\ntrace = { command = \"/bin/trace\", args = ['serve'], enabled = false }\n"},
		{"codex", "mcp_servers.trace-mcp.command = 'trace-mcp'\n", "mcp_servers.trace.args = [\"serve\"]\nmcp_servers.trace.command = \"/bin/trace\"\n"},
		{"hermes", "mcp_servers:\n  trace-mcp:\n    command: trace-mcp # a\n    args:\n      - serve\n    timeout: 9\nz: 1\n",
			"mcp_servers:\n  trace:\n    command: \"/bin/trace\" # a\n    args:\n      - serve\n    timeout: 9\nz: 1\n"},
		{"hermes", "soul: |\n  a\n  # b\n", "soul: |\n  a\n  # b\nmcp_servers:\n  trace:\n    command: \"/bin/trace\"\n    args: [\"serve\"]\n"},
		{"hermes", "mcp_servers: {} # a\nz: 1\n", "mcp_servers: # a\n  trace:\n    command: \"/bin/trace\"\n    args: [\"serve\"]\nz: 1\n"},
	} {
		w := newWorld(t, "linux")
		w.Program = "/bin/trace"
		clients, _ := Named(test.client)
		path := w.file(clients[0].servers, User)
		w.write(path, test.before)
		w.apply(Options{Clients: clients, Scope: User})
		if diff := cmp.Diff(test.after, w.read(path)); diff != "" {
			t.Error(diff)
		}
		if w.apply(Options{}); w.read(path) != test.before {
			t.Errorf("after uninstall: %s", w.read(path))
		}
	}
}

func TestTakeoverKeepsWhatProjectsDeny(t *testing.T) {
	const rules = `{"permissions": {"allow": ["mcp__trace-mcp__search"], "deny": ["mcp__trace-mcp__reindex"]}}`
	const own = `{"permissions": {"deny": ["Bash"], "ask": ["mcp__trace-mcp"]}}`
	w, other := newWorld(t, "linux"), t.TempDir()
	clients, _ := Named("claude-code")
	w.write(w.file(clients[0].servers, User), `{"mcpServers": {"trace-mcp": {"command": "trace-mcp"}}, "projects": {"`+filepath.ToSlash(other)+`": {}}}`)
	shared, local := filepath.Join(other, ".claude/settings.json"), filepath.Join(other, ".claude/settings.local.json")
	here := w.file(clients[0].settings, Project)
	w.write(shared, rules)
	w.write(local, own)
	w.write(w.path(".claude/settings.json"), rules)
	w.apply(Options{Clients: clients, Scope: User})
	for path, want := range map[string]string{
		shared: rules,
		local:  `{"permissions": {"deny": ["Bash", "mcp__trace__reindex"], "ask": ["mcp__trace-mcp", "mcp__trace"]}}`,
		here:   `{"permissions": {"deny": ["mcp__trace__reindex"]}}`,
	} {
		if diff := cmp.Diff(strings.Join(strings.Fields(want), ""), strings.Join(strings.Fields(w.read(path)), "")); diff != "" {
			t.Error(diff)
		}
	}
	w.write(local, w.read(local)+"\n")
	if w.apply(Options{}); w.read(local) != own+"\n" || exists(here) {
		t.Errorf("after uninstall: %s, and the file that init made is there: %t", w.read(local), exists(here))
	}
}

func TestUninstallAfterTheUsersOwnEdits(t *testing.T) {
	const theirs = `{"mcpServers": {"trace": {"command": "jaeger"}}}`
	w := newWorld(t, "linux")
	clients, _ := Named("claude-code", "cursor")
	state, settings, cursor := w.file(clients[0].servers, User), w.file(clients[0].settings, User), w.file(clients[1].servers, User)
	w.write(state, `{"mcpServers": {"trace-mcp": {"command": "trace-mcp"}}}`)
	w.write(settings, `{"permissions": {"deny": ["mcp__trace-mcp__reindex"]}}`)
	want := map[string]string{state: w.read(state) + "\n", settings: w.read(settings) + "\n", cursor: theirs}
	w.apply(Options{Clients: clients, Scope: User})
	w.write(state, w.read(state)+"\n")
	w.write(settings, w.read(settings)+"\n")
	w.write(cursor, theirs)
	w.apply(Options{})
	for path, text := range want {
		if diff := cmp.Diff(text, w.read(path)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAFileThatChangesMeanwhileIsLeftAlone(t *testing.T) {
	w := newWorld(t, "linux")
	clients, _ := Named("cursor", "warp")
	path := w.file(clients[0].servers, User)
	w.write(path, "{}")
	plan := w.plan(Options{Clients: clients, Scope: User})
	w.write(path, `{"a": 1}`)
	w.check(plan.Apply())
	if err := plan.Err(); err == nil || !strings.Contains(err.Error(), path+" has changed") || w.read(path) != `{"a": 1}` || !exists(w.file(clients[1].servers, User)) {
		t.Errorf("%v: %s", err, w.read(path))
	}
}
