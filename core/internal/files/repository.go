package files

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/trace/trace/core/internal/folders"
	"github.com/trace/trace/core/internal/git"
)

// A repository is what git knew of a checkout at one time. It is replaced when one of its probes moves.
type repository struct {
	git.Repository
	place
	probes []probe
	// ignores holds the patterns that come from outside the project's folders.
	ignores *ignoreFile
	// tracked runs git, which a project with nothing to skip never needs.
	tracked func() []string
}

// tracks reports whether git tracks a file, or any file in a folder.
func (r *repository) tracks(path string) bool {
	if r == nil {
		return false
	}
	if r.tracked == nil {
		return true // a past revision has no other files
	}
	tracked, path := r.tracked(), r.relative(path)
	if _, ok := slices.BinarySearch(tracked, path); ok {
		return true
	}
	at, _ := slices.BinarySearch(tracked, path+"/")
	return at < len(tracked) && folders.Holds(path, tracked[at])
}

// repositoryOf returns the repository that starts at a folder, or nil. At the
// root, and at a member of a workspace, that may be one that starts above.
func (t *Tree) repositoryOf(folder string, entries []Entry, previous *repository) *repository {
	disk, onDisk := t.volume.(Disk)
	outermost := folder == "" || slices.Contains(t.rules.Members, folder)
	if !onDisk || !outermost && !has(entries, ".git") {
		return nil
	}
	locate := git.At
	if outermost {
		locate = git.Enclosing
	}
	found, ok := locate(disk.absolute(folder))
	if !ok {
		return nil
	}
	if previous != nil && previous.Repository == found && !slices.ContainsFunc(previous.probes, probe.moved) {
		return previous
	}
	r := &repository{Repository: found, place: placeOf(disk.Root, found.Top), probes: []probe{newProbe(filepath.Join(found.Dir, "index"))}}
	r.tracked = sync.OnceValue(func() []string {
		tracked, err := found.Tracked()
		if err != nil {
			t.notice("files that git tracks are skipped where a rule matches them, since git cannot list them: " + err.Error())
		}
		return tracked
	})
	if t.rules.NoGitignore {
		return r
	}
	if t.rules.GlobalGitignore != "" {
		r.readIgnores(t.rules.GlobalGitignore, "the global gitignore", r.place)
	}
	r.readIgnores(filepath.Join(found.CommonDir, "info", "exclude"), ".git/info/exclude", r.place)
	if way, _ := filepath.Rel(found.Top, disk.absolute(folder)); way != "." {
		if found.Ignores(way) {
			r.ignores = nil // the project only happens to lie there, as in a home folder kept in git
		} else {
			r.readIgnoresAbove(disk.Root, strings.Split(filepath.ToSlash(way), "/"))
		}
	}
	return r
}

// readIgnoresAbove reads the .gitignore files on the way from the top down to the project.
func (r *repository) readIgnoresAbove(root string, way []string) {
	folder := r.Top
	for i, name := range way {
		r.readIgnores(filepath.Join(folder, ".gitignore"), strings.Repeat("../", len(way)-i)+".gitignore", placeOf(root, folder))
		folder = filepath.Join(folder, name)
	}
}

func (r *repository) readIgnores(file, name string, at place) {
	p := newProbe(file)
	r.probes = append(r.probes, p)
	if p.stamp.Size > 0 {
		text, _ := os.ReadFile(file)
		r.ignores = ignoreSource{outer: r.ignores, name: name, text: string(Decode(text)), place: at}.parse(nil)
	}
}

// placeOf returns the place of a folder that lies above the root, or below it.
func placeOf(root, folder string) place {
	if len(folder) >= len(root) {
		return place{below: len(prefixOf(strings.TrimLeft(folder[len(root):], `/\`)))}
	}
	return place{above: prefixOf(filepath.ToSlash(strings.TrimLeft(root[len(folder):], `/\`)))}
}

// prefixOf returns what the paths in a folder start with.
func prefixOf(folder string) string {
	if folder == "" {
		return ""
	}
	return folder + "/"
}
