package startup

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/jsonc"
)

// A saved file is one in a backup. Its former content is in the file named by its position.
type saved struct {
	Path    string `json:"path"`
	Existed bool   `json:"existed"`
	// Before and After are digests.
	Before string `json:"before"`
	After  string `json:"after"`
}

const (
	manifest                    = "manifest.json"
	manifestFormat jsonc.Format = 1
)

func backups(s *config.Settings) string { return filepath.Join(s.DataDir, "startup-backups") }

// Apply writes the files after their backup, and returns its id.
func Apply(s *config.Settings, files []*change.File) (id string, err error) {
	id = time.Now().UTC().Format("20060102-150405.000000")
	var all []saved
	for _, f := range files {
		all = append(all, saved{f.Path, f.Before != nil, change.Digest(f.Before), change.Digest(f.After)})
	}
	if err := manifestFormat.Update(filepath.Join(backups(s), id, manifest), func(f *jsonc.File) error { return f.Set(all, "files") }); err != nil {
		return "", err
	}
	for i, f := range files {
		if err := f.Write(filepath.Join(backups(s), id, strconv.Itoa(i))); err != nil {
			return id, fmt.Errorf("%w; rollback_startup_recommendations undoes the %d files written before it", err, i)
		}
	}
	return id, nil
}

// Rollback restores the files of a backup, by default the latest. If one was edited since, it restores none.
func Rollback(s *config.Settings, id string) (_ string, restored []string, err error) {
	entries, _ := os.ReadDir(backups(s)) // There may be none.
	if id == "" && len(entries) > 0 {
		id = entries[len(entries)-1].Name()
	}
	if !slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return entry.Name() == id }) {
		return "", nil, fmt.Errorf("there is no backup %s in %s", id, backups(s))
	}
	folder := filepath.Join(backups(s), id)
	var all []saved
	if file, err := manifestFormat.Read(filepath.Join(folder, manifest)); err != nil {
		return "", nil, err
	} else if file.Get("files").Decode(&all) != nil || all == nil {
		return "", nil, fmt.Errorf("the backup %s is damaged: %s lists no files", id, file.Path)
	}
	var files []*change.File
	for i, was := range all {
		former := filepath.Join(folder, strconv.Itoa(i))
		file, err := change.Open(was.Path)
		switch now := change.Digest(file.Before); {
		case err != nil:
		case now == was.Before:
			continue
		case now != was.After:
			err = fmt.Errorf("%s was edited since, so nothing was restored; its former content is in %s", was.Path, folder)
		case was.Existed:
			file.After, err = os.ReadFile(former)
		default:
			file.After = nil
		}
		if err != nil {
			return "", nil, err
		}
		files = append(files, file)
	}
	for i, file := range files {
		if err := file.Write(filepath.Join(folder, "undone-"+strconv.Itoa(i))); err != nil {
			return id, restored, err
		}
		restored = append(restored, file.Path)
	}
	return id, restored, nil
}
