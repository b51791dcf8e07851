package history

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/trace/trace/core/change"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/git"
)

// A Version is a symbol at one time.
type Version struct {
	Path, Name, Kind string
	// Text is its lines, with the comment above and without their endings' carriage returns.
	Text, Signature string
	// File is the id of the file's content. It is empty for the file on disk.
	File string
}

// An Edit is one change to a symbol.
type Edit struct {
	// Commit is nil for a change that is not committed.
	Commit *Commit
	Kind   change.Kind
	// Before is zero for a symbol that was added.
	Before, After Version
}

// Lines counts the lines that only After has, and those that only Before has, their indentation aside.
func (e Edit) Lines() (added, deleted int) {
	before, after := linesOf(e.Before.Text), linesOf(e.After.Text)
	same := shared(before, after)
	return len(after) - same, len(before) - same
}

// OwnersOf returns the authors of some edits, those with the most first.
func OwnersOf(edits []Edit) []Owner {
	owners := ownerList{}
	for _, e := range edits {
		if added, deleted := e.Lines(); e.Commit != nil {
			owners.add(e.Commit, added+deleted)
		}
	}
	return owners.sorted()
}

// Edits returns up to limit of the changes to a symbol of the present graph, the latest first, through
// renames of it and of its file and moves between files. If the last is not [change.Added], there are earlier ones.
func (l *Log) Edits(ctx context.Context, s graph.Symbol, limit int) ([]Edit, error) {
	t := &trail{Log: l, objects: &git.Objects{Folder: l.repository.Root}, now: versionOf(s, ""), sketches: map[[2]string][]Version{}}
	defer t.objects.Stop()
	if err := t.leaveDisk(ctx, s); err != nil || t.ended {
		return t.edits, err
	}
	type question struct {
		Version
		limit int
	}
	uncommitted := t.edits
	edits, err := keep(l, question{t.now, limit}, func() ([]Edit, error) {
		t.edits = nil
		for next := 0; !t.ended && len(t.edits) < limit && next < len(l.Commits); next++ {
			if err := cmp.Or(ctx.Err(), t.visit(ctx, &l.Commits[next])); err != nil {
				return nil, err
			}
		}
		return t.edits, nil
	})
	edits = slices.Concat(uncommitted, edits)
	return edits[:min(len(edits), limit)], err
}

// A trail follows a symbol back in time.
type trail struct {
	*Log
	objects *git.Objects
	// now is the oldest version so far.
	now Version
	// later holds the names that it had since, under which a branch from before their time may have changed it.
	later    []Version
	edits    []Edit
	ended    bool
	sketches map[[2]string][]Version // by path and content id
	// lastText is kept because one commit's "before" is usually the next one's "after".
	lastID   string
	lastText []byte
}

// leaveDisk takes the trail from the files on disk to HEAD, as if the difference were a commit.
func (t *trail) leaveDisk(ctx context.Context, s graph.Symbol) error {
	head, _, _ := strings.Cut(t.Basis, "\x00")
	before, _ := t.versions(ctx, s.Path(), head+":./"+s.Path()) // HEAD may lack the file.
	old, found := named(before, t.now)
	if !found {
		gone, err := t.lostSince(ctx, head, s.Snapshot())
		if err != nil {
			return err
		}
		old = likeliest(t.now, gone)
	}
	t.record(nil, old, t.now)
	t.now.File = ""
	return ctx.Err()
}

// visit looks for the symbol in the files that a commit changed.
func (t *trail) visit(ctx context.Context, c *Commit) error {
	for i := range c.Changes {
		for _, name := range append(t.later[:len(t.later):len(t.later)], t.now) {
			if file := &c.Changes[i]; file.Path == name.Path && file.After != "" {
				if found, err := t.compare(ctx, c, file, name); found || err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// compare reports whether the file has a symbol of that name after the commit, and records how the commit changed it.
func (t *trail) compare(ctx context.Context, c *Commit, file *git.Change, name Version) (found bool, err error) {
	if t.isElsewhere(file) { // This only saves a parse.
		return true, nil
	}
	after, err := t.versions(ctx, file.Path, file.After)
	current, found := named(after, name)
	if err != nil || !found {
		return false, err
	}
	before, err := t.versions(ctx, cmp.Or(file.From, file.Path), file.Before)
	old, existed := named(before, name)
	if err == nil && !existed {
		old, err = t.predecessor(ctx, c, current)
	}
	t.record(c, old, current)
	return true, err
}

// isElsewhere reports whether a change leaves the symbol's text as it is, with the lines beside it and the names of its owners.
func (t *trail) isElsewhere(file *git.Change) bool {
	if file.From != "" || file.Before == "" {
		return false
	}
	after, _ := t.text(file.After)
	above, below, found := bytes.Cut(after, []byte(t.now.Text))
	if !found {
		return false
	}
	start := bytes.LastIndexByte(bytes.TrimRight(above, " \t\n"), '\n') + 1
	next, _, _ := bytes.Cut(bytes.TrimLeft(below, " \t\n"), []byte("\n"))
	end := len(after) - len(bytes.TrimLeft(below, " \t\n")) + len(next)
	before, _ := t.text(file.Before)
	if len(next) == 0 || !bytes.Contains(before, after[start:end]) {
		return false
	}
	owners := strings.Split(t.now.Name, ".")
	for _, owner := range owners[:len(owners)-1] {
		for line := range bytes.Lines(above) { // One of those that name an owner declares it.
			if bytes.Contains(line, []byte(owner)) && !bytes.Contains(before, line) {
				return false
			}
		}
	}
	return true
}

func (t *trail) record(c *Commit, old, current Version) {
	e := Edit{Commit: c, Before: old, After: current}
	switch {
	case old.Name == "":
		e.Kind, t.ended = change.Added, true
	case dotted.Last(old.Name) != dotted.Last(current.Name):
		e.Kind = change.Renamed
	case old.Name != current.Name || old.Path != current.Path:
		e.Kind = change.Moved
	case old.Signature != current.Signature:
		e.Kind = change.Signature
	case old.Text != current.Text:
		e.Kind = change.Modified
	default:
		return
	}
	if e.Kind == change.Renamed || e.Kind == change.Moved {
		t.later = append(t.later, current)
	}
	if t.edits = append(t.edits, e); current.Name == t.now.Name && current.Path == t.now.Path {
		t.now = old
	}
}

// text returns the content of a file with plain line ends.
func (t *trail) text(id string) ([]byte, error) {
	if id == t.lastID {
		return t.lastText, nil
	}
	raw, err := t.objects.Read(id, nil)
	if err != nil {
		return nil, err
	}
	t.lastID, t.lastText = id, files.Decode(raw)
	return t.lastText, nil
}

// versions returns the symbols of a file's content. An empty id has none.
func (t *trail) versions(ctx context.Context, path, id string) ([]Version, error) {
	if known, ok := t.sketches[[2]string{path, id}]; ok || id == "" {
		return known, nil
	}
	file, err := t.sketch(ctx, t.objects, path, id)
	if err != nil {
		return nil, err
	}
	const kept = 8 // since one commit's "before" is usually the next one's "after"
	if len(t.sketches) >= kept {
		clear(t.sketches)
	}
	t.sketches[[2]string{path, id}] = versionsOf(file, id)
	return t.sketches[[2]string{path, id}], nil
}

// sketch returns the graph of one file's content. It is zero for a file in no known language.
func (l *Log) sketch(ctx context.Context, objects *git.Objects, path, id string) (graph.Symbol, error) {
	raw, err := objects.Read(id, nil)
	if err != nil {
		return graph.Symbol{}, err
	}
	snapshot, err := l.repository.Sketch(ctx, map[string][]byte{path: files.Decode(raw)})
	if err != nil {
		return graph.Symbol{}, err
	}
	file, _ := snapshot.File(path)
	return file, nil
}
