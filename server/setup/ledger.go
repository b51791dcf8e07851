package setup

import (
	"fmt"
	"path/filepath"

	"github.com/trace/trace/server/internal/jsonc"
)

const ledgerFormat jsonc.Format = 1

// A ledger is what setup.json holds.
type ledger struct {
	// Files has a record for the real path of each file that holds something of ours.
	Files map[string]record `json:"files"`
	// Tiers has the tier that was last named for a project, or under "user" for the user.
	Tiers map[string]Tier `json:"tiers"`
	// Folders are those that were made for our files.
	Folders []string `json:"folders"`
}

type record struct {
	Parts []part `json:"parts"`
	// Original names the backup of the file as we first found it. It is empty if we made the file.
	Original string `json:"original,omitempty"`
	// Written is the digest of what we last wrote, or empty if anyone else has changed the file since Original.
	Written string `json:"written,omitempty"`
}

// A part is one thing that we keep in a file.
type part struct {
	Kind string `json:"kind"`
	// Name is the id of the client for an entry, and the name of a hook.
	Name string `json:"name,omitempty"`
}

// The kinds of part.
const (
	entryPart    = "entry"
	blockPart    = "block"
	hookPart     = "hook"
	namesPart    = "names"
	rulePart     = "rule"
	behaviorPart = "behavior"
)

func (m *Machine) ledgerFile() string { return filepath.Join(m.Settings.DataDir, "setup.json") }

// Backups returns the folder with a copy of each file as it was before each change.
func (m *Machine) Backups() string { return filepath.Join(m.Settings.DataDir, "backups") }

func ledgerIn(file *jsonc.File) (ledger, error) {
	l := ledger{Files: map[string]record{}, Tiers: map[string]Tier{}}
	if err := file.Get().Decode(&l); err != nil || l.Files == nil || l.Tiers == nil {
		return l, fmt.Errorf("%s is damaged; move it away to start anew", file.Path)
	}
	return l, nil
}
