package registry_test

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/server/registry"
)

// These texts never change: every later release must read them whole.
func TestFilesOfTheFirstFormat(t *testing.T) {
	w := newWorld(t)
	root := w.folder("shop")
	quoted, _ := json.Marshal(root)
	for name, text := range map[string]string{
		"registry.json": `{"version": 1, "projects": {ROOT: {"name": "shop", "root": ROOT, "type": "multi-root", "children": [ROOT],
			"addedAt": "2027-01-01T00:00:00.000Z", "autoAdded": true, "missingRootSince": "2027-01-02T00:00:00.000Z", "dbPath": "x.db", "lastIndexed": null}}}`,
		"workspaces.json":  `{"workspaces": {"all": [ROOT]}, "version": 1}`,
		"subprojects.json": `{"projects": {ROOT: {"added": [{"name": "pay", "path": ROOT, "contracts": ["api.yaml"]}], "removed": ["old"]}}, "version": 1}`,
		"federation.json":  `{"repos": [{"alias": "shop", "path": ROOT, "weight": 2.5}], "version": 1}`,
		"trusted.json":     `{"roots": {ROOT: "2027-01-01T00:00:00Z"}}`,
	} {
		w.write(filepath.Join(".trace", name), strings.ReplaceAll(text, "ROOT", string(quoted)))
	}
	var got []any
	add := func(value any, err error) {
		w.must(err)
		got = append(got, value)
	}
	add(w.Projects())
	add(w.Workspaces())
	add(w.Subprojects())
	federation, err := w.Federation("", "")
	w.must(err)
	repos, _, err := federation.Repos()
	add(repos, err)
	add(w.settings.TrustedRoots())

	want := []any{
		[]registry.Project{{
			Name: "shop", Root: root, Type: registry.MultiRoot, Children: []string{root},
			AddedAt: "2027-01-01T00:00:00.000Z", AutoAdded: true, MissingSince: "2027-01-02T00:00:00.000Z",
		}},
		map[string][]string{"all": {root}},
		map[string]registry.Subprojects{root: {Added: []registry.Subproject{{Name: "pay", Path: root, Contracts: []string{"api.yaml"}}}, Removed: []string{"old"}}},
		[]registry.Repo{{Alias: "shop", Path: root, Weight: 2.5}},
		[]string{root},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
