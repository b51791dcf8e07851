// Package agents holds what the packages of this module share. They keep what coding agents decide and do:
//
//   - decision: what was decided and why, linked to code
//   - history: readers of the logs of Claude Code, Codex, Claw Code and Hermes
//   - mining: finding decisions in those logs
//   - conversation: full-text search over them
//   - usage: tokens, costs and wasteful habits
//   - task: the state of long tasks
//   - journal: the tool calls of a session
//
// Every store is one file that several processes may use at once. It is created by the first write, never by a read.
package agents

// A Project is a repository, with all its worktrees and clones.
type Project struct {
	// Keys are the names that this checkout knows it by, such as its origin.
	// Checkouts that have been seen to share a key share all their data.
	Keys []string
	// Former is a key that it may have had, and gives up once it has taken over that key's data.
	Former string
	// Place is the path of a project that has no origin. It counts only if no key is known, as in a folder
	// restored from a backup, and is given up when the project is seen elsewhere.
	Place string
	// Owns reports whether a folder that an agent worked in belongs to the project.
	// Only what reads logs or other programs' data needs it.
	Owns func(dir string) bool
}

// PlaceKey returns the key by which a clone shares the data of the project that has a Place.
func PlaceKey(place string) string { return "place:" + place }

// The errors of a store that cannot be used. In each case its file is left as it was.
const (
	ErrLocked  Error = "is locked by another process; try again"
	ErrForeign Error = "is damaged or is not the expected kind of database; it was left as it is"
	ErrNewer   Error = "was written by a newer release; upgrade to use it"
)

// An Error says what is wrong with a file.
type Error string

func (e Error) Error() string { return string(e) }
