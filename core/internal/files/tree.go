// Package files selects the files of a project, reads them safely and tells which have changed.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/trace/trace/core/internal/folders"
)

// A File is a selected file, or with Skip a file or folder that was left out.
type File struct {
	Path   string
	Stamp  Stamp
	Skip   string
	Folder bool
	// Suspect files are to be read whatever their stamp says.
	Suspect bool
}

// Changes is the difference between two scans, in no order. A path that is in both lists was replaced.
type Changes struct {
	Found []File
	Gone  []string
	// Whole says that Found lists all there is, so that whatever it lacks is gone.
	Whole bool
}

// A Tree remembers the folders of a project from one scan to the next. Its
// methods are for one goroutine at a time, except where they say otherwise.
type Tree struct {
	volume  Volume
	rules   Rules
	notice  func(string)
	watcher *watcher // nil unless changes are reported
	root    *folder  // nil before the first scan

	mu       sync.Mutex
	probes   map[string][]probe // by folder
	selected atomic.Int64
}

type folder struct {
	path      string
	inherited scope
	own       scope  // with the folder's own ignore files and repository
	files     []File // sorted by path
	folders   map[string]*folder
}

// NewTree returns a Tree that has seen nothing. notice is told, from any goroutine, of trouble that stops no scan.
func NewTree(volume Volume, rules Rules, notice func(string)) *Tree {
	return &Tree{volume: volume, rules: rules, notice: notice, probes: map[string][]probe{}}
}

// Forget makes the next scan a whole one.
func (t *Tree) Forget() {
	if t.root != nil {
		(&scan{Tree: t}).drop(t.root)
	}
	t.root = nil
}

// Scan returns what has changed since the last scan. The suspect files and
// folders, of which "" is the root, are reported even if they look the same.
func (t *Tree) Scan(workers int, suspects []string) (Changes, error) {
	s := &scan{Tree: t, suspects: map[string]bool{}, slots: make(chan struct{}, workers-1)}
	reported, complete := t.watcher.take()
	s.sweep = !complete || t.root == nil || t.probesMoved()
	s.mark(reported, false)
	s.mark(suspects, true)
	if s.changes.Whole = t.root == nil; s.changes.Whole {
		t.root = &folder{}
		t.root.inherited.traceignore = ignoreSource{name: "ignore.patterns", text: strings.Join(t.rules.IgnorePatterns, "\n")}.parse(nil)
		if _, onDisk := t.volume.(Disk); !onDisk {
			t.root.inherited.repo = new(repository)
		}
	}
	s.visit(t.root, s.sweep, s.suspects[""])
	s.running.Wait()
	if s.err == nil && t.selected.Load() > int64(t.rules.MaxFiles) {
		s.err = fmt.Errorf("the project has more than %d files: leave folders out in .traceignore, or raise security.max_files", t.rules.MaxFiles)
	}
	if s.err != nil {
		t.Forget()
	}
	return s.changes, s.err
}

func (t *Tree) probesMoved() bool {
	for _, probes := range t.probes {
		if slices.ContainsFunc(probes, probe.moved) {
			return true
		}
	}
	return false
}

// A scan is one pass over the folders that may have changed.
type scan struct {
	*Tree
	sweep bool
	// suspects holds the paths that may have changed: true if all below them is suspect too.
	suspects map[string]bool
	// ways holds the folders above the suspects: true for their parents, which are listed anew.
	ways    map[string]bool
	slots   chan struct{}
	running sync.WaitGroup

	changes Changes // guarded by mu
	err     error
}

func (s *scan) mark(paths []string, deep bool) {
	if s.ways == nil {
		s.ways = map[string]bool{}
	}
	for _, path := range paths {
		s.suspects[path] = deep || s.suspects[path]
		for parent := true; path != ""; parent = false {
			path = folders.Parent(path)
			s.ways[path] = parent || s.ways[path]
		}
	}
}

// visit brings a folder up to date. all lists every folder below it anew, and suspect distrusts their stamps too.
func (s *scan) visit(f *folder, all, suspect bool) {
	if all || suspect || s.ways[f.path] {
		s.list(f, all, suspect)
		return
	}
	for _, child := range f.folders {
		if _, ok := s.ways[child.path]; ok {
			s.visit(child, false, false)
		}
	}
}

func (s *scan) list(f *folder, all, suspect bool) {
	if s.selected.Load() > int64(s.rules.MaxFiles) && s.changes.Whole {
		return
	}
	s.watcher.add(f.path) // before the listing, so that no change falls between the two
	entries, probes, skip := s.enter(f)
	files, children := make([]File, 0, len(entries)), map[string]*folder{}
	if skip != "" {
		files = append(files, File{Path: f.path, Skip: skip, Folder: true})
	}
	prefix, passage := prefixOf(f.path), s.rules.isPassage(f.path)
	for _, e := range entries {
		path := prefix + e.Name
		reason, inner := "", f.inherited
		switch {
		case e.Name == ".git" || e.Name == ".hg" || e.Name == ".svn" || e.Name == ".jj":
			continue
		case !passage:
			reason, inner = s.rules.judge(f.own, path, e, entries)
		case !e.Type.IsDir() || !s.rules.leadsToMember(path):
			continue
		}
		deep, named := s.suspects[path]
		switch {
		case reason != "":
			files = append(files, File{Path: path, Skip: reason, Folder: e.Type.IsDir()})
		case e.Type.IsDir():
			child := f.folders[e.Name]
			fresh := child == nil || child.inherited != inner
			if child == nil {
				child = &folder{path: path}
			}
			child.inherited, children[e.Name] = inner, child
			if _, onWay := s.ways[path]; all || suspect || fresh || named || onWay {
				s.spawn(func() { s.visit(child, all || fresh || named, suspect || deep) })
			}
		default:
			files = append(files, File{Path: path, Stamp: e.Stamp, Suspect: suspect || named})
			if e.Shared && s.watcher != nil {
				probes = append(probes, probe{s.volume.(Disk).absolute(path), e.Stamp})
			}
		}
	}
	for name, child := range f.folders {
		if children[name] == nil {
			s.drop(child)
		}
	}
	f.folders = children
	s.replace(f, files, probes)
}

func (s *scan) spawn(work func()) {
	select {
	case s.slots <- struct{}{}:
		s.running.Go(func() {
			work()
			<-s.slots
		})
	default:
		work()
	}
}

// enter lists a folder and sets its own scope, or returns the reason to skip it.
func (s *scan) enter(f *folder) (entries []Entry, probes []probe, skip string) {
	if disk, ok := s.volume.(Disk); ok && f.path == "" {
		probes = append(probes, newProbe(disk.Root))
	}
	entries, err := s.volume.List(f.path)
	switch {
	case err != nil && f.path == "":
		s.err = fmt.Errorf("cannot read the project's folder: %w", err)
		return nil, nil, ""
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil, ""
	case errors.Is(err, fs.ErrPermission):
		return nil, nil, Reason(err)
	case err != nil: // it may pass unreported, so look again each time
		return nil, []probe{{stamp: Stamp{Changed: unsure}}}, Reason(err)
	case s.rules.isPassage(f.path):
		return entries, probes, ""
	}
	own, asked := f.inherited, f.inherited.wanted || f.path == "" || slices.Contains(s.rules.Members, f.path)
	if repo := s.repositoryOf(f.path, entries, f.own.repo); repo != nil {
		if !asked && repo.Linked() && (own.repo != nil || s.holds(repo.Main())) {
			return nil, nil, "another worktree"
		}
		own.repo, own.gitignore, own.ignoredBy, own.output = repo, repo.ignores, nil, false
		probes = append(probes, repo.probes...)
	} else if disk, ok := s.volume.(Disk); ok && has(entries, ".git") {
		probes = append(probes, newProbe(disk.absolute(path.Join(f.path, ".git/HEAD")))) // a repository in the making
	}
	if skip := givenAway(path.Base(f.path), entries, own.output); skip != "" && !asked {
		return nil, nil, skip
	}
	if !s.rules.NoGitignore {
		source := s.readIgnoreFile(f.path, ".gitignore", entries, own.gitignore)
		source.unpacked = f.path == "" && own.repo == nil
		own.gitignore = source.parse(f.own.gitignore)
	}
	own.traceignore = s.readIgnoreFile(f.path, ".traceignore", entries, own.traceignore).parse(f.own.traceignore)
	f.own = own
	return entries, probes, ""
}

// holds reports whether an absolute path lies in the project.
func (s *scan) holds(folder string) bool {
	relative, err := filepath.Rel(s.volume.(Disk).Root, folder)
	return err == nil && filepath.IsLocal(relative)
}

func (s *scan) readIgnoreFile(folder, name string, entries []Entry, outer *ignoreFile) ignoreSource {
	at, ok := find(entries, name)
	if !ok || !entries[at].Type.IsRegular() {
		return ignoreSource{outer: outer}
	}
	prefix := prefixOf(folder)
	text, err := s.volume.Read(prefix+name, nil)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.notice("the rules of an ignore file do not apply: " + err.Error())
	}
	return ignoreSource{outer: outer, name: prefix + name, text: string(Decode(text)), place: place{below: len(prefix)}}
}

// replace gives a folder its new files, and records how they differ from the old.
func (s *scan) replace(f *folder, files []File, probes []probe) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := f.files
	for _, file := range files {
		for ; len(old) > 0 && old[0].Path < file.Path; old = old[1:] {
			s.changes.Gone = append(s.changes.Gone, old[0].Path)
		}
		if len(old) > 0 && old[0].Path == file.Path {
			was := old[0]
			if old = old[1:]; !file.Suspect && was.Stamp.Same(file.Stamp) && was.Skip == file.Skip && was.Folder == file.Folder {
				continue
			}
		}
		s.changes.Found = append(s.changes.Found, file)
	}
	for _, file := range old {
		s.changes.Gone = append(s.changes.Gone, file.Path)
	}
	s.selected.Add(countSelected(files) - countSelected(f.files))
	f.files = files
	if s.probes[f.path] = probes; len(probes) == 0 {
		delete(s.probes, f.path)
	}
}

func countSelected(files []File) (count int64) {
	for i := range files {
		if files[i].Skip == "" {
			count++
		}
	}
	return count
}

func (s *scan) drop(f *folder) {
	for child := range maps.Values(f.folders) {
		s.drop(child)
	}
	s.replace(f, nil, nil)
	s.watcher.remove(f.path)
}
