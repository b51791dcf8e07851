package sbom_test

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/sbom"
)

func checkout(files map[string]string) graph.Checkout {
	return graph.Checkout{Root: "/my shop", Paths: slices.Sorted(maps.Keys(files)), ReadInto: func(name string, _ []byte) ([]byte, error) { return []byte(files[name]), nil }}
}

func fixtures(t testing.TB) map[string]string {
	archive, err := txtar.ParseFile("testdata/locks.txtar")
	if err != nil {
		t.Fatal(err)
	}
	files := map[string]string{}
	for _, file := range archive.Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

func TestEachFormat(t *testing.T) {
	files := fixtures(t)
	for name, want := range files {
		if folder, base := path.Split(name); base == "want" {
			bill := sbom.Read(checkout(files), sbom.Options{Dev: true, Files: func(name string) bool { return strings.HasPrefix(name, folder) }})
			got := strings.Join(slices.Concat(bill.Failures, bill.Gaps), "\n")
			for _, p := range bill.Packages {
				got += strings.Join(strings.Fields(fmt.Sprintln(p.URL(), p.Relation, map[bool]string{true: "dev"}[p.Dev], p.Algorithm, p.License, strings.Join(p.Needs, " "))), " ") + "\n"
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("%s: %s", folder, diff)
			}
		}
	}
}

func TestCommentsAndTrailingCommasChangeNothing(t *testing.T) {
	files := fixtures(t)
	want := sbom.Read(checkout(files), sbom.Options{Dev: true})
	for name, text := range files {
		if body, isJSON := strings.CutSuffix(strings.TrimSpace(text), "}"); isJSON && text[0] == '{' {
			files[name] = "/* pinned */" + strings.TrimRight(body, ", \n") + ",} // end"
		}
	}
	got := sbom.Read(checkout(files), sbom.Options{Dev: true})
	if diff := cmp.Diff(want.Packages, got.Packages); diff != "" || len(got.Failures) > 0 {
		t.Error(diff, got.Failures)
	}
}

func TestAConflictIsAFailureAndACutNoCrash(t *testing.T) {
	files := fixtures(t)
	for _, name := range sbom.Read(checkout(files), sbom.Options{}).Files {
		bill := sbom.Read(checkout(map[string]string{name: "<<<<<<< HEAD\n" + files[name]}), sbom.Options{})
		if len(bill.Failures) != 1 && path.Ext(name) != ".txt" {
			t.Errorf("%s with a conflict gave %+v", name, bill)
		}
		if bill = sbom.Read(checkout(map[string]string{name: ""}), sbom.Options{}); len(bill.Failures) != 1 && path.Ext(name) != ".txt" {
			t.Errorf("an empty %s gave %+v", name, bill)
		}
		for cut := range len(files[name]) {
			sbom.Read(checkout(map[string]string{name: files[name][:cut]}), sbom.Options{})
		}
	}
}

func ExampleRead() {
	bill := sbom.Read(checkout(map[string]string{
		"go.mod":           "module shop\nrequire a.test/a v1.2.0\nrequire a.test/b v1.0.0 // indirect\n",
		"web/package.json": "{}",
		"ios/Podfile.lock": "",
	}), sbom.Options{DirectOnly: true})
	for _, p := range bill.Packages {
		fmt.Println(p.URL())
	}
	fmt.Println(bill.Gaps)
	// Output:
	// pkg:golang/a.test/a@v1.2.0
	// [ios/Podfile.lock is of a kind that is not read, so its packages are not listed web/package.json has no lock file, so its packages are not listed]
}

func TestAManifestMayHaveComments(t *testing.T) {
	got := sbom.Manifests(checkout(map[string]string{"package.json": `{"name": "web",} // end`}), func(string) bool { return true })
	if len(got) != 1 || got[0].Name != "web" {
		t.Errorf("%+v", got)
	}
}
