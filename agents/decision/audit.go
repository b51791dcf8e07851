package decision

import (
	"fmt"
	"time"

	"github.com/trace/trace/agents/internal/daily"
)

// An AuditLog is a folder with a file for each day, and in it a line of JSON for each decision that was added or changed.
// The line is written first: a change that cannot be logged is not made. The zero value logs nothing.
type AuditLog struct {
	Folder string
	// KeptDays is the age at which a file is deleted. Zero means never.
	KeptDays int
	// Project is what the lines call the project.
	Project string
}

func (a AuditLog) note(operation string, d Decision) error {
	if a.Folder == "" {
		return nil
	}
	d.Anchor = nil
	now := time.Now().UTC().Truncate(time.Millisecond)
	err := daily.Log{Folder: a.Folder, Prefix: "decisions-", KeptDays: a.KeptDays}.Add(now, struct {
		Time      time.Time `json:"time"`
		Operation string    `json:"op"`
		Project   string    `json:"project_root"`
		Decision  Decision  `json:"decision"`
	}{now, operation, a.Project, d})
	if err != nil {
		return fmt.Errorf("the audit log cannot be written: %w", err)
	}
	return nil
}
