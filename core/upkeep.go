package core

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/store"
)

// A StoredCheckout is a folder that has an index on disk.
type StoredCheckout struct {
	Root  string
	Saved time.Time
	// StorePath and StoreSize describe the file that it shares with the other checkouts of its repository.
	StorePath string
	StoreSize int64
}

// StoredCheckouts lists the folders that have an index under dataDir.
func StoredCheckouts(dataDir string) (all []StoredCheckout, err error) {
	err = eachStore(dataDir, func(s store.Store, checkouts []store.Checkout) error {
		for _, c := range checkouts {
			all = append(all, StoredCheckout{c.Root, c.Saved, s.Path, s.Size()})
		}
		return nil
	})
	return all, err
}

// Stored returns what is stored for the checkout at root, if anything is. It opens one store at most.
func Stored(dataDir, root string) (found StoredCheckout, ok bool) {
	root, err := realFolder(root)
	if err != nil || dataDir == "" {
		return found, false
	}
	s := store.Store{Path: storePath(dataDir, root), Notice: func(string) {}}
	checkouts, _ := checkoutsIn(s) // A store that cannot be read is built again.
	for _, c := range checkouts {
		if c.Root == root {
			return StoredCheckout{c.Root, c.Saved, s.Path, s.Size()}, true
		}
	}
	return found, false
}

func checkoutsIn(s store.Store) (checkouts []store.Checkout, err error) {
	err = s.Read(loadWait, func(tx store.Tx) (err error) {
		checkouts, err = tx.Checkouts()
		return err
	})
	return checkouts, err
}

// Forget deletes what is stored for the checkout at root, which need not exist any
// more, and reports whether there was anything. Close its Index first.
func Forget(dataDir, root string) (bool, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return false, err
	}
	root = resolveExisting(root)
	dropped, err := prune(dataDir, false, func(_ store.Store, c store.Checkout) bool { return c.Root == root })
	return len(dropped) > 0, err
}

// Collect deletes what is stored for checkouts that no longer exist, and old facts
// that no checkout lists. It returns the roots of those checkouts.
func Collect(dataDir string) ([]string, error) {
	return prune(dataDir, true, func(s store.Store, c store.Checkout) bool {
		return isGone(c) || storePath(dataDir, c.Root) != s.Path // it has another origin now
	})
}

// CacheFolder returns where a pass may keep what it has derived from the checkout at root, which goes
// when its index does. Without a dataDir it is "".
func CacheFolder(dataDir, root string) string {
	if dataDir == "" {
		return ""
	}
	return filepath.Join(dataDir, "derived", strconv.FormatUint(facts.Hash(root), 16))
}

// SharedFolder returns where a pass may keep what all the checkouts of root's repository share, which goes
// when the last of their indexes does. Without a dataDir it is "".
func SharedFolder(dataDir, root string) string {
	if dataDir == "" {
		return ""
	}
	return storePath(dataDir, root) + sharedSuffix
}

const sharedSuffix = ".shared"

func isGone(c store.Checkout) bool {
	_, err := os.Lstat(c.Root)
	return errors.Is(err, fs.ErrNotExist)
}

// prune tidies the stores that hold a doomed checkout, or all.
func prune(dataDir string, all bool, doomed func(store.Store, store.Checkout) bool) (roots []string, err error) {
	err = eachStore(dataDir, func(s store.Store, checkouts []store.Checkout) error {
		before := len(roots)
		for _, c := range checkouts {
			if doomed(s, c) {
				roots = append(roots, c.Root)
				_ = os.RemoveAll(CacheFolder(dataDir, c.Root)) // What stays costs only space.
			}
		}
		switch dropped := len(roots) - before; {
		case dropped == 0 && !all:
			return nil
		case dropped == len(checkouts): // an index that is being built loses nothing: it saves all that it lists
			return errors.Join(s.Remove(), os.RemoveAll(s.Path+sharedSuffix))
		}
		return s.Write(false, func(tx store.Tx) error {
			return tidy(tx, func(c store.Checkout) bool { return doomed(s, c) })
		})
	})
	return roots, err
}

// tidy drops the lists of the doomed checkouts, and then the blobs that nothing needs.
func tidy(tx store.Tx, doomed func(store.Checkout) bool) error {
	checkouts, err := tx.Checkouts()
	for _, c := range checkouts {
		if err == nil && doomed(c) {
			err = tx.DropList(c.ID)
		}
	}
	if err != nil {
		return err
	}
	return tx.Collect(time.Now())
}

// eachStore visits the stores of every version. One that fails does not stop the others.
func eachStore(dataDir string, visit func(store.Store, []store.Checkout) error) error {
	if dataDir == "" {
		return nil
	}
	entries, err := os.ReadDir(storeFolder(dataDir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	failures := []error{err}
	for _, e := range entries {
		if !strings.HasSuffix(e.Name(), store.Extension) {
			continue
		}
		s := store.Store{Path: filepath.Join(storeFolder(dataDir), e.Name()), Notice: func(string) {}}
		checkouts, err := checkoutsIn(s)
		if err == nil || errors.Is(err, store.ErrEmpty) {
			err = visit(s, checkouts)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
