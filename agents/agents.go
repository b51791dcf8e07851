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

import (
	"slices"
	"strings"
	"unicode"
)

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

// A Redactor hides secrets.
type Redactor interface {
	Text(text string) string
}

// privateTags mark what the user wants forgotten, and what a client adds to a conversation unasked.
var privateTags = [...]string{
	"private", "persisted-output", "system-reminder", "ide_selection", "ide_opened_file", "task-notification",
	"local-command-stdout", "local-command-stderr", "local-command-caveat", "bash-stdout", "bash-stderr",
	"environment_context", "user_instructions", "memory-context",
}

// Clean returns text as it may be stored: valid UTF-8, without control characters, private blocks and, unless r
// is nil, secrets. A block that is never closed runs to the end, unless its tag is only quoted as `code`.
func Clean(text string, r Redactor) string {
	text = strings.Map(printable, text)
	var closed map[string]bool // found when first needed
	var kept strings.Builder
	open, depth := "", 0
	for {
		i := strings.IndexByte(text, '<')
		if i < 0 {
			break
		}
		name, closing, length := privateTag(text[i:])
		if depth == 0 {
			kept.WriteString(text[:i])
		}
		if name != "" && depth == 0 && strings.HasSuffix(text[:i], "`") && strings.HasPrefix(text[i+length:], "`") {
			if closed == nil {
				closed = closedTags(text)
			}
			if !closed[name] {
				name, length = "", 1
			}
		}
		switch {
		case name == "" && depth == 0:
			kept.WriteByte('<')
		case name == "" || depth > 0 && name != open:
		case closing:
			depth = max(depth-1, 0)
		default:
			open, depth = name, depth+1
		}
		text = text[i+length:]
	}
	if depth == 0 {
		kept.WriteString(text)
	}
	if text = kept.String(); r != nil {
		text = r.Text(text)
	}
	return strings.TrimSpace(text)
}

// printable drops what a terminal would obey: decisions come from other people's files too.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\r' && r != '\t' {
		return -1
	}
	return r
}

// closedTags says of each private tag whether text closes it.
func closedTags(text string) map[string]bool {
	closed, lower := map[string]bool{}, strings.ToLower(text)
	for _, name := range privateTags {
		closed[name] = strings.Contains(lower, "</"+name)
	}
	return closed
}

// privateTag reads the tag that text starts with. If it is no private one, the name is empty and the length 1.
func privateTag(text string) (name string, closing bool, length int) {
	const longestTag = 200
	tag, _, ok := strings.Cut(text[1:min(len(text), longestTag)], ">")
	name, closing = strings.CutPrefix(tag, "/")
	name, _, _ = strings.Cut(name, " ")
	i := slices.IndexFunc(privateTags[:], func(known string) bool { return strings.EqualFold(known, name) })
	if !ok || i < 0 {
		return "", false, 1
	}
	return privateTags[i], closing, len(tag) + len("<>")
}

// The errors of a store that cannot be used. In each case its file is left as it was.
const (
	ErrLocked  Error = "is locked by another process; try again"
	ErrForeign Error = "is damaged or is not the expected kind of database; it was left as it is"
	ErrNewer   Error = "was written by a newer release; upgrade to use it"
)

// An Error says what is wrong with a file.
type Error string

func (e Error) Error() string { return string(e) }
