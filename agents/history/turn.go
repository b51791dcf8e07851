package history

import "time"

// A Turn is what a person or a model said, cleaned of secrets and private blocks.
type Turn struct {
	Role string
	Text string
	Time time.Time
	Origin
	// Unowned is set if the conversation names no folder, and so may be about another project.
	Unowned bool
}

// An Origin points to a message in a log.
type Origin struct {
	Agent   string `json:"agent,omitempty"`
	Session string `json:"session_id,omitempty"`
	Log     string `json:"log,omitempty"`
	// Position is that of the [Message].
	Position int64 `json:"position,omitempty"`
}

// A Scan says which logs to go through for a project.
type Scan struct {
	Readers []Reader
	// Unowned takes in the conversations that name no folder.
	Unowned bool
	// Force reads them from the start again.
	Force bool
}

// Progress says what a [Scan] went through.
type Progress struct {
	// Logs counts all that there are, and Read those that had changed, whatever their project.
	Logs int `json:"logs"`
	Read int `json:"logs_read"`
	// Turns counts the new ones of the project.
	Turns    int      `json:"turns"`
	Warnings []string `json:"-"`
}
