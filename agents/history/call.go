package history

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/agents/internal/walk"
)

// A Call is the use of a tool. Of its arguments, which may hold anything, only a path and the kind of a command are kept.
type Call struct {
	// ID is shared with the Result, and with copies in other logs.
	ID   uint64
	Tool string
	// Path is the file that it names, as the agent wrote it.
	Path string
	// Partial is set if it asks for a range of that file.
	Partial bool
	// Program is "grep" for a shell command that searches files, and "cat" for one that prints them.
	Program string
}

// Reads reports whether the call is an agent's own way to read a file.
func (c Call) Reads() bool { return c.Path != "" && (c.Tool == "Read" || c.Tool == "read_file") }

// Edits reports whether the call is an agent's own way to change a file.
func (c Call) Edits() bool {
	return c.Path != "" && slices.Contains([]string{"Edit", "MultiEdit", "Write", "NotebookEdit", "edit_file", "write_file", "patch"}, c.Tool)
}

// newCall takes the arguments as an object, or as a string that holds one.
func newCall(id []byte, tool string, arguments []byte) Call {
	call := Call{ID: xxhash.Sum64(id), Tool: tool}
	if bytes.HasPrefix(arguments, []byte(`"`)) {
		arguments = []byte(walk.Unquote(arguments))
	}
	w := walk.New(arguments)
	for key := range w.Fields() {
		switch string(key) {
		case "file_path", "path", "notebook_path", "pathInProject":
			call.Path = w.Text()
		case "offset", "limit":
			call.Partial = true
		case "command", "cmd":
			call.Program = program(command(w))
		}
	}
	return call
}

// command reads a string, or a list of words such as ["bash", "-lc", "ls"].
func command(w *walk.Walker) string {
	if w.Peek() != '[' {
		return w.Text()
	}
	var words []string
	for range w.Elements {
		words = append(words, w.Text())
	}
	if len(words) == 3 && (words[1] == "-c" || words[1] == "-lc") {
		return words[2]
	}
	return strings.Join(words, " ")
}

// program classes a command by the first program that it runs, apart from cd.
func program(command string) string {
	for strings.HasPrefix(command, "cd ") {
		_, rest, _ := strings.Cut(command, "&&")
		command = strings.TrimSpace(rest)
	}
	first, rest, _ := strings.Cut(strings.TrimPrefix(command, "git "), " ")
	switch name := path.Base(first); name {
	case "grep", "egrep", "rg", "ag", "ack":
		return "grep"
	case "cat", "head", "tail", "nl", "bat", "sed":
		if !strings.Contains(rest, ">") && !strings.HasPrefix(rest, "-i") {
			return "cat"
		}
	}
	return ""
}
