package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var checkout = os.DirFS("../../..")

// A page is one of the manual, with its fenced blocks set apart.
type page struct {
	name, prose string
	blocks      []block
}

type block struct{ language, text string }

var (
	fence    = regexp.MustCompile("(?ms)^ *```(\\w*)\n(.*?)^ *```$")
	codeSpan = regexp.MustCompile("`([^`]+)`")
)

func manual(t *testing.T) (pages []page) {
	t.Helper()
	for _, name := range append([]string{"README.md", "CHANGELOG.md"}, glob(t, "docs/*.md")...) {
		text := source(t, name)
		p := page{name: name, prose: fence.ReplaceAllString(text, "")}
		for _, found := range fence.FindAllStringSubmatch(text, -1) {
			p.blocks = append(p.blocks, block{found[1], found[2]})
		}
		pages = append(pages, p)
	}
	return pages
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	names, err := fs.Glob(checkout, pattern)
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func source(t *testing.T, names ...string) string {
	t.Helper()
	var all strings.Builder
	for _, name := range names {
		text, err := fs.ReadFile(checkout, name)
		if err != nil {
			t.Fatal(err)
		}
		all.Write(text)
	}
	return all.String()
}

// goFiles returns those in a folder, and if it ends in /... below it.
func goFiles(t *testing.T, pattern string) (names []string) {
	t.Helper()
	folder, deep := strings.CutSuffix(pattern, "/...")
	for folder = path.Clean(folder); ; folder += "/*" {
		names = append(names, glob(t, folder+"/*.go")...)
		if !deep || strings.Count(folder, "*") == 5 {
			return names
		}
	}
}

func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// anchors returns those that GitHub gives the headings.
func (p page) anchors() map[string]bool {
	found, dropped := map[string]bool{}, regexp.MustCompile(`[^\pL\pN_ -]`)
	for _, heading := range captures(`(?m)^#+ (.*)`, p.prose) {
		first := strings.ReplaceAll(dropped.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
		anchor := first
		for i := 1; found[anchor]; i++ {
			anchor = fmt.Sprint(first, "-", i)
		}
		found[anchor] = true
	}
	return found
}

func TestLinksOfTheManualResolve(t *testing.T) {
	pages := manual(t)
	anchors, unlinked := map[string]map[string]bool{}, map[string]bool{}
	for _, p := range pages {
		anchors[p.name], unlinked[p.name] = p.anchors(), path.Dir(p.name) == "docs"
	}
	for _, p := range pages {
		for _, link := range captures(`\]\(([^):]+)\)`, codeSpan.ReplaceAllString(p.prose, "code")) {
			file, anchor, _ := strings.Cut(link, "#")
			target := p.name
			if file != "" {
				target = path.Join(path.Dir(p.name), file)
			}
			if _, err := fs.Stat(checkout, target); err != nil || anchor != "" && !anchors[target][anchor] {
				t.Errorf("%s links to %s, which is not there", p.name, link)
			}
			if p.name == "README.md" {
				delete(unlinked, target)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(unlinked)) {
		if unlinked[name] {
			t.Errorf("README.md does not list %s", name)
		}
	}
}

func TestTheManualNamesTestsThatExist(t *testing.T) {
	var tests []string
	for module := range mayImport {
		tests = append(tests, slices.DeleteFunc(goFiles(t, module+"/..."), func(name string) bool { return !strings.HasSuffix(name, "_test.go") })...)
	}
	known := captures(`(?m)^func (\w+)\(`, source(t, tests...))
	for _, name := range slices.Concat(glob(t, "testdata/*.txtar"), glob(t, "testdata/scripts/*"), glob(t, "core/lang/testdata/*/*")) {
		known = append(known, path.Base(name), strings.TrimPrefix(name, "core/lang/testdata/"))
	}
	named := 0
	for _, p := range manual(t) {
		for _, name := range captures("`((?:Test|Fuzz|Benchmark)[A-Z]\\w+|(?:\\w+/)?\\w+\\.txtar)`", p.prose) {
			if named++; !slices.Contains(known, name) {
				t.Errorf("%s names %s, which does not exist", p.name, name)
			}
		}
	}
	if named == 0 {
		t.Error("found no name")
	}
}
