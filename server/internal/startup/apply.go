package startup

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/document"
	"github.com/trace/trace/server/internal/jsonc"
)

// A Request names a recommendation.
type Request struct {
	Kind   string `json:"kind" arg:"required" enum:"unusedMcpServer,unusedSkill,duplicateInstructions"`
	Target string `json:"target" arg:"required"`
}

// Edits returns the files that following some of the report's recommendations would change. It refuses anything that the report does not recommend.
func (r *Report) Edits(s *config.Settings, requests []Request) (files []*change.File, err error) {
	for _, request := range requests {
		i := slices.IndexFunc(r.Recommendations, func(rec Recommendation) bool { return rec.Kind == request.Kind && rec.Target == request.Target })
		if i < 0 {
			return nil, fmt.Errorf("the audit does not recommend %s for %q; get_startup_context_audit lists what it does", request.Kind, request.Target)
		} else if request.Kind == UnusedSkill && strings.Contains(request.Target, ":") {
			return nil, fmt.Errorf("%s comes with a plugin; turn that off with /plugin", request.Target)
		}
		path := config.RealPath(filepath.Join(ConfigDir(s), "settings.json"))
		edit := func(text string) (string, error) { return request.turnOff(path, text) }
		if request.Kind == Duplicate {
			path, edit = request.Target, withoutLines(r.Recommendations[i].repeats)
		}
		at := slices.IndexFunc(files, func(f *change.File) bool { return f.Path == path })
		if at < 0 {
			file, err := change.Open(path)
			if err != nil {
				return nil, err
			}
			at, files = len(files), append(files, file)
		}
		if err := files[at].Edit(edit); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(files, func(f *change.File) bool { return !f.Changed() }), nil
}

// turnOff deletes nothing. It leaves .claude.json alone, which Claude Code rewrites too often for a rollback.
func (r Request) turnOff(path, text string) (string, error) {
	d, err := document.ParseJSON(path, text)
	if err != nil {
		return "", err
	}
	const deniedKey = "deniedMcpServers"
	denied, _ := d.Value(deniedKey).([]any)
	if entry := map[string]string{"serverName": r.Target}; r.Kind == UnusedSkill {
		err = d.Set("user-invocable-only", "skillOverrides", r.Target)
	} else if serverSubject(r.Target).name != r.Target {
		err = fmt.Errorf("%s comes with a plugin or a connector; turn it off with /mcp", r.Target)
	} else if !slices.ContainsFunc(denied, func(old any) bool { return document.Equal(old, entry) }) {
		err = d.Append(entry, deniedKey)
	}
	return string(d.Bytes()), err
}

// A saved file is one in a backup. Its former content is in the file named by its position.
type saved struct {
	Path    string `json:"path"`
	Existed bool   `json:"existed"`
	// Before and After are digests.
	Before string `json:"before"`
	After  string `json:"after"`
}

const manifest = "manifest.json"

func backups(s *config.Settings) string { return filepath.Join(s.DataDir, "startup-backups") }

// Apply writes the files after their backup, and returns its id.
func Apply(s *config.Settings, files []*change.File) (id string, err error) {
	id = time.Now().UTC().Format("20060102-150405.000000")
	var all []saved
	for _, f := range files {
		all = append(all, saved{f.Path, f.Before != nil, change.Digest(f.Before), change.Digest(f.After)})
	}
	data, _ := json.Marshal(all) // It holds plain values.
	if err := jsonc.WriteFile(filepath.Join(backups(s), id, manifest), data); err != nil {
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
	data, err := os.ReadFile(filepath.Join(folder, manifest))
	if err = errors.Join(err, json.Unmarshal(data, &all)); err != nil {
		return "", nil, fmt.Errorf("the backup %s is damaged: %w", id, err)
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
