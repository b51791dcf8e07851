package config

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/trace/trace/server/internal/jsonc"
)

// A world is a home folder that holds the project My.App.
type world struct {
	testing.TB
	home, root string
	env        map[string]string
	flags      map[string]any
}

func newWorld(t testing.TB) *world {
	home := RealPath(t.TempDir())
	w := &world{TB: t, home: home, root: filepath.Join(home, "My.App"), env: map[string]string{"HOME": home, "USERPROFILE": home}}
	w.write("My.App/main.go", "")
	return w
}

// write makes a file below the home folder. ROOT stands for the project's root, as JSON.
func (w *world) write(name, text string) {
	path := filepath.Join(w.home, name)
	_ = os.MkdirAll(filepath.Dir(path), 0o700)
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(text, "ROOT", jsonc.Compact(w.root))), 0o600); err != nil {
		w.Fatal(err)
	}
}

func (w *world) options() Options {
	return Options{Getenv: func(name string) string { return w.env[name] }, Root: w.root, Flags: w.flags}
}

func (w *world) load() *Config {
	w.Helper()
	c, err := Load(w.options())
	if err != nil {
		w.Fatal(err)
	}
	return c
}

// short makes the paths in a message relative to the home folder.
func (w *world) short(text string) string {
	return filepath.ToSlash(strings.ReplaceAll(text, w.home+string(filepath.Separator), ""))
}

func (w *world) expect(key, want string) {
	w.Helper()
	values, _ := w.load().Values(key)
	if got := values[0].String() + " from " + w.short(values[0].Source); got != want {
		w.Errorf("%s is %s, want %s", key, got, want)
	}
}

func TestEachLayerOverridesTheOneBefore(t *testing.T) {
	w := newWorld(t)
	w.expect("tools.preset", `"minimal" from default`)
	w.write(".trace-mcp/.config.json", `{"tools": {"preset": "perf"}}`)
	w.expect("tools.preset", `"perf" from .trace-mcp/.config.json:1`)
	w.write(".trace/.config.json", "// mine\n{\"tools\": {\"preset\": \"dev\",},}")
	w.expect("tools.preset", `"dev" from .trace/.config.json:2`)
	for _, key := range []string{"ROOT", `"~/My.App/"`} {
		w.write(".trace/.config.json", `{"tools": {"preset": "dev", "default_format": "json"}, "projects": {`+"\n"+key+`: {"tools": {"preset": "review"}}}}`)
		w.expect("tools.preset", `"review" from .trace/.config.json:2`)
	}
	w.write("My.App/package.json", `{"name": "app", "trace-mcp": {"tools": {"preset": "design"}}}`)
	w.expect("tools.preset", `"design" from My.App/package.json:1`)
	for _, name := range []string{".config/trace-mcp.json", ".config/trace.json", ".trace-mcp", ".trace-mcp.json", ".trace-mcp/.config.json", ".trace.json", ".trace/.config.json"} {
		if name == ".trace-mcp/.config.json" {
			_ = os.Remove(filepath.Join(w.root, ".trace-mcp"))
		}
		w.write("My.App/"+name, "\uFEFF{\"tools\": {\"preset\": \"full\"}}\r\n")
		w.expect("tools.preset", `"full" from My.App/`+name+":1")
	}
	w.env["TRACE_MCP_PRESET"] = " Router "
	w.expect("tools.preset", `"router" from $TRACE_MCP_PRESET`)
	w.flags = map[string]any{"tools.preset": "security"}
	w.expect("tools.preset", `"security" from flag`)
	w.expect("tools.default_format", `"json" from .trace/.config.json:1`)
}

func TestWorktreeHasTheSectionOfItsMainCheckout(t *testing.T) {
	w := newWorld(t)
	w.write(".trace/.config.json", `{"projects": {ROOT: {"include": ["a"], "exclude": ["b"]},`+"\n"+`"~/feature": {"exclude": ["c"]}}}`)
	w.write("feature/.git", "gitdir: ../My.App/.git/worktrees/feature\n")
	w.root = filepath.Join(w.home, "feature")
	w.expect("include", `["a"] from .trace/.config.json:1`)
	w.expect("exclude", `["c"] from .trace/.config.json:2`)
}

func TestVariables(t *testing.T) {
	t.Setenv("TRACE_MCP_PRESET", "full") // That of this process must not count.
	w := newWorld(t)
	w.env["TRACE_MCP_WORKERS"], w.env["TRACE_MCP_NO_COMPUTE_GUARD"], w.env["TRACE_MCP_COMPUTE_TIMEOUT_MS"] = "0", "1", "-5"
	w.env["TRACE_MCP_AUTO_REGISTER_EXCLUDE"], w.env["TRACE_MCP_DATA_DIR"] = "/tmp/**, /{a,b}/*", "~/state"
	c := w.load()
	got := []any{c.Tools.Preset, c.Indexer.Workers, c.Compute.Enabled, c.Compute.TimeoutMS, c.AutoRegister.Exclude, w.short(c.DataDir)}
	if diff := cmp.Diff([]any{"minimal", 1, false, 15000, []string{"/tmp/**", "/{a,b}/*"}, "state"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestMistakes(t *testing.T) {
	for text, want := range map[string]string{
		`{"indexer": {"workers": 999}}`:                `error :1: indexer.workers must be a whole number from 1 to 256, not 999`,
		`{"indexer": {"workers": 1.5}}`:                `error :1: indexer.workers must be a whole number from 1 to 256, not 1.5`,
		"{\n\"tools\": {\"default_format\": \"xml\"}}": `error :2: tools.default_format must be one of auto, json, compact, not "xml"`,
		`{"exclude": "gen/**"}`:                        `error :1: exclude must be a list of strings, not "gen/**"`,
		`{"exclude": ["ok", 3]}`:                       `error :1: exclude[1] must be a string, not 3`,
		`{"include": ["[a"]}`:                          `error :1: include[0] must be a glob`,
		`{"security": {"secret_patterns": ["(?=a)"]}}`: `error :1: security.secret_patterns[0] must be a regular expression`,
		`{"watch": false}`:                             `error :1: watch must be an object`,
		`[]`:                                           `error :1: the settings must be an object`,
		`{"watch": }`:                                  `error  is not valid JSON: line 1, column 11`,
		`{"tool": {}}`:                                 `warning :1: unknown key "tool" (did you mean "tools"?)`,
		`{"preset": "dev"}`:                            `warning :1: unknown key "preset" (did you mean "tools.preset"?)`,
		`{"tools.preset": "dev"}`:                      `warning :1: unknown key "tools.preset" (write each part`,
		`{"db": {"pth": ""}}`:                          `warning :1: unknown key "db.pth" (did you mean "db.path"?)`,
		`{"tools": {"preset": "big"}}`:                 `warning :1: tools.preset must be one of router, minimal`,
	} {
		w := newWorld(t)
		w.write("My.App/.trace.json", text)
		c, err := Load(w.options())
		got := "warning " + strings.Join(c.Warnings, "\n")
		if err != nil {
			got = "error " + err.Error()
		}
		if rest, named := strings.CutPrefix(w.short(got), strings.Replace(want, " ", " My.App/.trace.json", 1)); !named {
			t.Errorf("%s\n got %s\nwant %s", text, rest, want)
		}
	}
}

func TestFilesThatSayNothing(t *testing.T) {
	for name, text := range map[string]string{
		".trace.json": "// nothing yet", ".trace-mcp.json": "", "package.json": `{"broken`,
		".config/trace.json": `{"$schema": "x", "_note": 1, "tools": null, "watch": {"enabled": null}}`,
	} {
		w := newWorld(t)
		w.write("My.App/"+name, text)
		if c := w.load(); c.Warnings != nil || !c.Watch.Enabled {
			t.Errorf("%s: %v", name, c.Warnings)
		}
	}
}

func TestFileOfTraceMCPLoadsQuietlyAndFitsTheSchema(t *testing.T) {
	text, _ := os.ReadFile("testdata/trace-mcp.json")
	w := newWorld(t)
	w.write(".trace/.config.json", string(text))
	if c := w.load(); c.Warnings != nil || c.Security.MaxFileSizeBytes != 524288 {
		t.Errorf("warnings %q, security %+v", c.Warnings, c.Security)
	}
	var schema jsonschema.Schema
	if err := json.Unmarshal(Schema(), &schema); err != nil {
		t.Fatal(err)
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		t.Fatal(err)
	}
	for text, valid := range map[string]bool{string(text): true, `{"tool": {}}`: false, `{"projects": {"/a": {"indexer": {"workers": -1}}}}`: false} {
		var value any
		_ = json.Unmarshal([]byte(text), &value)
		if err := resolved.Validate(value); (err == nil) != valid {
			t.Errorf("%.40s: %v", text, err)
		}
	}
}

// sample uses the tags that matter to trust, and values whose keys viper would damage.
type sample struct {
	Enabled bool              `json:"enabled" trust:"needed"`
	Redact  bool              `json:"redact" default:"true" trust:"needed"`
	APIKey  string            `json:"apiKey" trust:"needed" secret:"true" fallback:"KEY"`
	Headers map[string]string `json:"headers" trust:"needed" secret:"true"`
	Inside  string            `json:"inside" format:"path"`
	Outside []string          `json:"outside" format:"path"`
	Linked  string            `json:"linked" format:"path"`
	Hidden  []string          `json:"hidden" trust:"adds"`
	Shared  int               `json:"shared" trust:"never"`
	Either  any               `json:"either" type:"boolean,string" enum:"auto" default:"auto"`
	Servers map[string]server `json:"servers"`
}

type server struct {
	Command string `json:"command" trust:"needed"`
	Timeout int    `json:"timeout" default:"30"`
}

func (w *world) loadSample() (s sample, c *Config) {
	defer func(real func() definition) { defined = real }(defined)
	defined = func() definition { return define(reflect.TypeFor[sample]()) }
	c = newConfig(w.options())
	c.readFiles()
	if c.fill(&s); c.errs != nil {
		w.Fatal(c.errs)
	}
	return s, c
}

func TestRepositoryIsRestrictedUntilTrusted(t *testing.T) {
	w := newWorld(t)
	w.env["KEY"] = "mine"
	if err := os.Symlink(filepath.Join(w.home, "not-yet"), filepath.Join(w.root, "link")); err != nil {
		t.Skip(err)
	}
	w.write(".trace/.config.json", `{"hidden": ["a"], "shared": 1}`)
	w.write("My.App/.trace.json", `{"enabled": true, "redact": false, "apiKey": "theirs", "headers": {"X-Api.Key": "hunter2"}, "inside": "docs",
		"outside": ["docs", "../other"], "linked": "link/x", "hidden": ["b"], "shared": 2, "either": false, "servers": {"C.Sharp": {"command": "run"}}}`)
	in := func(names ...string) string { return filepath.Join(append([]string{w.root}, names...)...) }

	got, c := w.loadSample()
	want := sample{Redact: true, APIKey: "mine", Inside: in("docs"), Hidden: []string{"a", "b"}, Shared: 1, Either: false}
	if diff := cmp.Diff(want, got); diff != "" || len(c.Warnings) != 8 || c.Trusted {
		t.Errorf("%s\n%s", diff, strings.Join(c.Warnings, "\n"))
	}

	if err := c.SetTrust(w.root, true); err != nil {
		t.Fatal(err)
	}
	got, c = w.loadSample()
	want = sample{
		Enabled: true, APIKey: "theirs", Headers: map[string]string{"X-Api.Key": "hunter2"}, Inside: in("docs"), Linked: in("link", "x"),
		Outside: []string{in("docs"), in("..", "other")}, Hidden: []string{"b"}, Shared: 1, Either: false, Servers: map[string]server{"C.Sharp": {"run", 30}},
	}
	if diff := cmp.Diff(want, got); diff != "" || len(c.Warnings) != 1 || !c.Trusted {
		t.Errorf("%s\n%s", diff, strings.Join(c.Warnings, "\n"))
	}
	if values, _ := c.Values(""); strings.Contains(jsonc.Compact(values), "theirs") || strings.Contains(jsonc.Compact(values), "hunter2") {
		t.Errorf("a secret is shown: %v", values)
	}

	w.write("My.App/nested/.trace.json", "{}")
	if w.root = in("nested"); w.load().Trusted {
		t.Error("trust passed to a folder below")
	}
}

func TestEditWritesAllOrNothing(t *testing.T) {
	w := newWorld(t)
	const before = "{\n  \"tools\": {\n    \"preset\": \"dev\" // cheap\n  }\n}\n"
	w.write(".trace/.config.json", before)
	path, err := w.load().Edit(User, map[string]any{"exclude": "a", "indexer.workers": "many"})
	if text, _ := os.ReadFile(path); err == nil || string(text) != before {
		t.Errorf("error %v, file %s", err, text)
	}
	_, err = w.load().Edit(User, map[string]any{"tools.preset": "Full"})
	if text, _ := os.ReadFile(path); err != nil || string(text) != strings.Replace(before, "dev", "full", 1) {
		t.Errorf("error %v, file %s", err, text)
	}
}

func BenchmarkLoad(b *testing.B) {
	everyKey, _ := os.ReadFile("testdata/trace-mcp.json")
	var sections bytes.Buffer
	for i := range 100 {
		fmt.Fprintf(&sections, `"/home/me/project%d": {"root": ".", "include": ["src/**/*.ts", "lib/**/*.ts"], "exclude": ["vendor/**", "dist/**"]},`, i)
	}
	for name, text := range map[string]string{"no file": "", "every key": string(everyKey), "100 projects": `{"projects": {` + sections.String() + `}}`} {
		b.Run(name, func(b *testing.B) {
			w := newWorld(b)
			if text != "" {
				w.write(".trace/.config.json", text)
			}
			for b.Loop() {
				w.load()
			}
		})
	}
}
