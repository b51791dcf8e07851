package core

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/git"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/store"
)

// An archive is the stored side of an Index. Its methods do nothing on nil, and
// its failures cost time but never an answer. It is safe for concurrent use.
type archive struct {
	index    *Index
	store    store.Store
	checkout store.Checkout
	failure  atomic.Pointer[error] // of the latest write

	mu      sync.Mutex
	fresh   []store.Blob                // facts that have not been written
	unsaved bool                        // the list has changed
	discard bool                        // the next write replaces all that is stored
	timer   *time.Timer                 // set while a write is due
	loaded  map[*link.Segment]store.Key // the next value of segments, after a load

	writing     sync.Mutex
	segments    map[*link.Segment]store.Key // those of the latest list
	collectedAt int                         // the number of blobs after the last collection
}

func newArchive(x *Index) *archive {
	root := x.disk.Root
	recipe := []string{x.options.Platform}
	for _, extension := range slices.Sorted(maps.Keys(x.reader.dialects)) {
		recipe = append(recipe, extension, string(x.reader.dialects[extension].salt))
	}
	return &archive{
		index:    x,
		store:    store.Store{Path: storePath(x.options.DataDir, root), Version: BuildID(), Notice: x.board.notice},
		checkout: store.Checkout{ID: strings.Join(append([]string{root}, x.rules.Members...), "\n"), Root: root, Recipe: digest(recipe...)},
	}
}

func storeFolder(dataDir string) string {
	folder, _ := filepath.Abs(filepath.Join(dataDir, "index"))
	return folder
}

// storePath returns the file that all worktrees and clones of root's repository share.
func storePath(dataDir, root string) string {
	identity := root
	if repo, ok := git.Enclosing(root); ok {
		identity = repo.Identity() + root[len(repo.Top):]
	}
	label := strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, strings.ToLower(filepath.Base(strings.TrimSuffix(identity, ".git"))))
	return filepath.Join(storeFolder(dataDir), fmt.Sprintf("%.32s-%s%s", label, digest(identity), store.Extension))
}

func digest(parts ...string) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.Join(parts, "\x00"))))
}

// folderIn returns the relative path of the data folder if it lies in root, or "".
func (a *archive) folderIn(root string) string {
	if relative, err := RelativeTo(root, filepath.Dir(filepath.Dir(a.store.Path))); err == nil && relative != "." {
		return relative
	}
	return ""
}

// BuildID changes with the program, so that no upgrade is served an older one's facts or links.
func BuildID() string { return buildID() }

var buildID = sync.OnceValue(func() string {
	id := fmt.Sprint(facts.Version)
	if info, ok := debug.ReadBuildInfo(); ok {
		if version := info.Main.Version; strings.HasPrefix(version, "v") && !strings.HasSuffix(version, "+dirty") {
			return id + " " + version
		}
	}
	if program, err := os.Executable(); err == nil {
		if info, err := os.Stat(program); err == nil {
			id += fmt.Sprint(" ", info.Size(), " ", info.ModTime().UnixNano())
		}
	}
	return id
})
