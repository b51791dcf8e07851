package sbom_test

import (
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/sbom"
)

// FuzzLockFiles changes one lock file or manifest. The bill must be the same each time, and list each package that it mentions, once.
func FuzzLockFiles(f *testing.F) {
	samples := fixtures(f)
	for name, text := range samples {
		if path.Base(name) != "want" {
			f.Add(name, text, []byte("\x06lost"))
		}
	}
	f.Fuzz(func(t *testing.T, name, text string, script []byte) {
		if samples[name] == "" {
			t.Skip("there is no such file")
		}
		files := maps.Clone(samples)
		files[name] = testkit.Shuffle(text, script)
		t.Log(files[name])
		folder, _, _ := strings.Cut(name, "/")
		options := sbom.Options{Dev: true, Files: func(name string) bool { return strings.HasPrefix(name, folder+"/") }}
		bill := sbom.Read(checkout(files), options)
		if diff := cmp.Diff(bill.Packages, sbom.Read(checkout(files), options).Packages); diff != "" {
			t.Fatalf("two readings differ: %s", diff)
		}
		var urls []string
		for _, p := range bill.Packages {
			if slices.Contains(urls, p.URL()) || p.Name == "" {
				t.Errorf("it lists %+v", p)
			}
			urls = append(urls, p.URL())
		}
		for _, p := range bill.Packages {
			if slices.ContainsFunc(p.Needs, func(need string) bool { return !slices.Contains(urls, need) }) {
				t.Errorf("%+v needs what is not listed", p)
			}
		}
	})
}
