package setup

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trace/trace/core/redact"
	"github.com/trace/trace/server/internal/change"
	"github.com/trace/trace/server/internal/jsonc"
)

// A Change is what a plan does to one file.
type Change struct {
	Path string `json:"path"`
	// Action is create, update, remove, or skip for a file that is left alone because of Error.
	Action string `json:"action"`
	Diff   string `json:"diff,omitempty"`
	Error  string `json:"error,omitempty"`
}

// Changes describes the plan, or after Apply what became of it.
func (p *Plan) Changes() []Change {
	changes := []Change{}
	secrets, _ := redact.New(nil) // Only patterns can be wrong.
	for _, f := range p.files {
		c := Change{Path: f.Path, Action: "update"}
		switch {
		case f.err != nil:
			c.Action, c.Error = "skip", f.err.Error()
		case !f.Changed():
			continue
		case f.Before == nil:
			c.Action = "create"
		case f.After == nil:
			c.Action = "remove"
		}
		if f.err == nil {
			c.Diff = secrets.Text(f.Diff())
		}
		changes = append(changes, c)
	}
	return changes
}

// Apply writes the files. One that cannot be written does not keep the others from it: see [Plan.Err].
func (p *Plan) Apply() error {
	if len(p.Changes())+len(p.tiers) == 0 && !slices.ContainsFunc(p.files, func(f *planned) bool { return len(f.Parts) != len(p.ledger.Files[f.Path].Parts) }) {
		return nil
	}
	return ledgerFormat.Update(p.machine.ledgerFile(), func(file *jsonc.File) error {
		l, err := ledgerIn(file)
		if err != nil {
			return err
		}
		// An edit that goes unrecorded could not be taken out again, so room for the record is held meanwhile.
		const growth = 64 << 10
		room := file.Path + ".room"
		if err := jsonc.WriteFile(room, make([]byte, len(file.Bytes())+growth)); err != nil {
			return fmt.Errorf("nothing was changed, since it could not be recorded: %w", err)
		}
		defer os.Remove(room)
		for _, f := range p.files {
			if f.err == nil {
				f.err = p.write(f, &l)
			}
		}
		maps.Copy(l.Tiers, p.tiers)
		maps.DeleteFunc(l.Tiers, func(_ string, tier Tier) bool { return tier == "" })
		slices.SortFunc(l.Folders, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
		l.Folders = slices.DeleteFunc(l.Folders, func(folder string) bool {
			if entries, err := os.ReadDir(folder); err == nil && len(entries) == 0 {
				_ = os.Remove(folder) // It does no harm if it stays.
			}
			return !exists(folder)
		})
		return errors.Join(file.Set(l.Files, "files"), file.Set(l.Tiers, "tiers"), file.Set(l.Folders, "folders"))
	})
}

func (p *Plan) write(f *planned, l *ledger) error {
	if f.Changed() {
		for folder := filepath.Dir(f.Path); !exists(folder) && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
			l.Folders = append(l.Folders, folder)
		}
		backup := change.Digest(f.Before)[:16] + "-" + filepath.Base(f.Path)
		if err := f.Write(filepath.Join(p.machine.Backups(), backup)); err != nil {
			return err
		}
		if f.Original == "" && f.original != nil {
			f.Original = backup
		}
		if f.Written != "" {
			f.Written = change.Digest(f.After)
		}
	}
	if l.Files[f.Path] = f.record; len(f.Parts) == 0 {
		delete(l.Files, f.Path)
	}
	return nil
}

// Err tells of the files that are left alone.
func (p *Plan) Err() (err error) {
	for _, f := range p.files {
		if f.err != nil {
			err = errors.Join(err, fmt.Errorf("left alone: %w", f.err))
		}
	}
	return err
}
