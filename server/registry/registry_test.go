package registry_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/registry"
)

type world struct {
	*testing.T
	registry.Registry
	home     string
	env      map[string]string
	settings *config.Settings
}

func newWorld(t *testing.T) *world {
	home := config.RealPath(t.TempDir())
	w := &world{T: t, home: home, env: map[string]string{"HOME": home, "USERPROFILE": home}}
	w.settings = new(config.Defaults(func(name string) string { return w.env[name] }))
	w.Registry = registry.Of(w.settings)
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *world) folder(name string) string {
	path := filepath.Join(w.home, name)
	w.must(os.MkdirAll(path, 0o700))
	return path
}

func (w *world) write(name, text string) {
	w.folder(filepath.Dir(name))
	w.must(os.WriteFile(filepath.Join(w.home, name), []byte(text), 0o600))
}

func (w *world) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(w.home, name))
	return string(text)
}

func (w *world) writeRegistry(name string, projects map[string]any) {
	text, _ := json.MarshalIndent(map[string]any{"version": 1, "projects": projects}, "", "  ")
	w.write(name, string(text))
}

func (w *world) names() (names []string) {
	projects, err := w.Projects()
	w.must(err)
	for _, p := range projects {
		names = append(names, filepath.Base(p.Root))
	}
	return names
}

func TestEntriesOfTraceMCPAreReadAndKept(t *testing.T) {
	w := newWorld(t)
	const file = ".trace-mcp/registry.json"
	old := map[string]any{"name": "old", "root": w.folder("old"), "dbPath": "/x.db", "lastIndexed": nil, "addedAt": "2026-01-01T00:00:00.000Z", "remoteIdentity": "h/o/r"}
	w.writeRegistry(file, map[string]any{w.folder("old"): old})
	_, _, err := w.Add(w.folder("new"), false)
	w.must(err)

	var got struct {
		Version  int
		Projects map[string]map[string]any
	}
	w.must(json.Unmarshal([]byte(w.read(file)), &got))
	database, _ := got.Projects[w.folder("new")]["dbPath"].(string)
	if diff := cmp.Diff(old, got.Projects[w.folder("old")]); diff != "" || got.Version != 1 || !strings.HasSuffix(database, ".db") {
		t.Errorf("%s\n%s", diff, w.read(file))
	}
}

func TestUnreadableRegistryIsLeftAlone(t *testing.T) {
	for _, text := range []string{`{"version": 1, "projects": {`, `{"version": 2, "projects": {}}`, `{"version": 1, "projects": []}`} {
		w := newWorld(t)
		w.write(".trace/registry.json", text)
		_, _, addErr := w.Add(w.folder("a"), false)
		_, connectErr := w.Connect(w.folder("a"))
		_, sweepErr := w.Sweep(registry.SweepOptions{Unregistered: true})
		if addErr == nil || connectErr == nil || errors.Is(connectErr, registry.ErrRefused) || sweepErr == nil || w.read(".trace/registry.json") != text {
			t.Errorf("%s: %v, %v, %v", text, addErr, connectErr, sweepErr)
		}
	}
}

func TestClientsAtOnceGetOneNoticeForEachProject(t *testing.T) {
	w := newWorld(t)
	var all sync.WaitGroup
	var notices atomic.Int32
	for i := range 24 {
		root := w.folder(fmt.Sprint("p", i%6))
		all.Go(func() {
			if notice, err := w.Connect(root); err != nil {
				t.Error(err)
			} else if strings.Contains(notice, "trace remove "+root) {
				notices.Add(1)
			}
		})
	}
	if all.Wait(); notices.Load() != 6 || len(w.names()) != 6 {
		t.Errorf("%d notices for %v", notices.Load(), w.names())
	}
}

func TestExcludes(t *testing.T) {
	for _, test := range []struct {
		pattern, root string
		excluded      bool
	}{
		{"~/gate/**", "gate/a/b", true},
		{"~/gate/**", "gates", false},
		{"$SCRATCH/**", "scratch/a", true},
		{"$UNSET/**", "a", false},
		{"gate/*", "deep/gate/a", true},
		{"~/ci-[!a]?", "ci-b1", true},
		{"~/ci-[!a]?", "ci-a1", false},
		{"~/link/**", "scratch/a", true},
		{"", "multica_workspaces_host/w/run/workdir", true},
	} {
		w := newWorld(t)
		w.env["SCRATCH"], w.settings.AutoRegister.Exclude = w.folder("scratch")+"/", []string{test.pattern}
		if err := os.Symlink(w.folder("scratch"), filepath.Join(w.home, "link")); err != nil && strings.Contains(test.pattern, "link") {
			continue
		}
		if _, err := w.Connect(w.folder(test.root)); err != nil || (w.names() == nil) != test.excluded {
			t.Errorf("%+v: %v, %v", test, w.names(), err)
		}
	}
}

func TestNeverServesOnlyWhatTheUserAdded(t *testing.T) {
	w := newWorld(t)
	w.settings.AutoRegister.Mode = "never"
	w.folder("all/child/.git")
	w.write("feature/.git", "gitdir: ../all/child/.git/worktrees/feature")
	_, _, err := w.Add(w.folder("all"), false)
	w.must(err)
	_, err = w.Join("shop", w.folder("member"))
	w.must(err)
	for name, served := range map[string]bool{"all": true, "all/child": true, "feature": true, "member": true, "other": false} {
		if _, err := w.Connect(w.folder(name)); errors.Is(err, registry.ErrRefused) == served {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSweepOfProjects(t *testing.T) {
	w := newWorld(t)
	ago := func(days int) string { return time.Now().AddDate(0, 0, -days).UTC().Format(time.RFC3339) }
	gone := func(name string) string { return filepath.Join(w.home, name) }
	projects := map[string]any{
		gone("long-gone"):   map[string]any{"autoAdded": true, "addedAt": ago(0), "missingRootSince": ago(8)},
		gone("unmounted"):   map[string]any{"autoAdded": true, "addedAt": ago(0)},
		w.folder("is-back"): map[string]any{"autoAdded": true, "addedAt": ago(0), "missingRootSince": ago(8)},
		gone("users-own"):   map[string]any{"addedAt": ago(900), "missingRootSince": ago(800)},
	}
	for i := range 99 {
		projects[w.folder(fmt.Sprint("p", i))] = map[string]any{"autoAdded": true, "addedAt": ago(i + 1)}
	}
	w.writeRegistry(".trace/registry.json", projects)
	before := w.read(".trace/registry.json")
	preview, err := w.Sweep(registry.SweepOptions{Preview: true})
	if w.must(err); w.read(".trace/registry.json") != before {
		t.Error("a preview changed the registry")
	}
	w.must(w.SweepIfDue())
	want := []registry.Drop{
		{What: "project", Root: gone("long-gone"), Reason: "its folder is missing"},
		{What: "project", Root: gone("p98"), Reason: "100 auto-added projects are more recent"},
	}
	if diff := cmp.Diff(want, preview); diff != "" || len(w.names()) != len(projects)-2 {
		t.Errorf("%d left\n%s", len(w.names()), diff)
	}
	unmounted, _ := w.Find(gone("unmounted"))
	if back, _ := w.Find(gone("is-back")); unmounted.MissingSince == "" || back.MissingSince != "" {
		t.Errorf("%+v\n%+v", unmounted, back)
	}

	w.write(".trace/registry.json", before)
	if w.must(w.SweepIfDue()); w.read(".trace/registry.json") != before {
		t.Error("swept twice in an hour")
	}
}

func TestSweepKeepsSectionsThatWereEdited(t *testing.T) {
	w := newWorld(t)
	section := func(root, extra string) string {
		return fmt.Sprintf("  %q: {\"root\": \".\", \"include\": [], \"exclude\": []%s},\n", root, extra)
	}
	_, _, err := w.Add(w.folder("claimed"), false)
	w.must(err)
	kept := section("/commented", " /* mine */") + section("/extended", `, "watch": {}`) + "  \"/written\": {\"exclude\": []},\n" + section(w.folder("claimed"), "")
	for i := range 100 {
		kept += section(fmt.Sprint("/p", i), "")
	}
	w.write(".trace/.config.json", "// top\n{\"projects\": {\n"+section("/oldest", "")+kept+"}}")
	w.must(w.SweepIfDue())
	if diff := cmp.Diff("// top\n{\"projects\": {\n"+kept+"}}", w.read(".trace/.config.json")); diff != "" {
		t.Error(diff)
	}
}

func TestWorkspaceByNameOrPath(t *testing.T) {
	w := newWorld(t)
	_, err := w.Join("shop", w.folder("web"), w.folder("api"), w.folder("web"))
	w.must(err)
	for asked, want := range map[string][]string{"shop": {w.folder("api"), w.folder("web")}, "web": {w.folder("web")}, "nothing": nil} {
		if got, err := w.Workspace(asked, w.home); !cmp.Equal(want, got) || (err != nil) != (want == nil) {
			t.Errorf("%s: %v, %v", asked, got, err)
		}
	}
}

func TestSweepTakesWhatKilledProcessesLeft(t *testing.T) {
	w := newWorld(t)
	stays := map[string]bool{
		"derived/1f/draft-1.gob": false, "grammars/go-1/wazero-v1/9a.7.tmp": false, "subprojects/.clone-3": false,
		"derived/1f/history-1.gob": true, "subprojects/shop-1/draft-plan.tmp": true,
	}
	for name := range stays {
		w.write(".trace/"+name, "old")
		w.must(os.Chtimes(filepath.Join(w.home, ".trace", name), time.Time{}, time.Now().AddDate(0, 0, -2)))
	}
	const inUse = "derived/1f/draft-2.gob"
	w.write(".trace/"+inUse, "new")
	stays[inUse] = true
	w.must(w.SweepIfDue())
	for name, want := range stays {
		if got := w.read(".trace/"+name) != ""; got != want {
			t.Errorf("%s stays: %v", name, got)
		}
	}
}
