package hook

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

const (
	// Output of fewer than minMirrored bytes stays whole.
	minMirrored          = 2000
	headLines, tailLines = 24, 12
	// errorContext is the number of lines that stay after an error, and maxErrorBlock that of indented ones.
	errorContext, maxErrorBlock = 2, 20
	maxLine                     = 500
)

// mirror edits a copy of the response, since the client ignores one of another shape.
func (r *run) mirror(context.Context) *reply {
	if r.settings.MirrorDisable != "" || r.settings.DataDir == "" || strings.Contains(r.Input.File+r.Input.Command, r.folder()) {
		return nil
	}
	changed := false
	switch file, _ := r.Response["file"].(map[string]any); {
	case r.Tool == "Bash" && r.Response["isImage"] != true:
		changed = r.shorten(r.Response, "stdout", false)
		changed = r.shorten(r.Response, "stderr", false) || changed
	case r.Tool == "Read" && r.Response["type"] == "text" && !r.Input.isRange():
		if changed = r.shorten(file, "content", true); changed {
			file["numLines"] = strings.Count(file["content"].(string), "\n") + 1
		}
	}
	if !changed {
		return nil
	}
	return &reply{Output: r.Response}
}

// shorten replaces the text of a field if that saves a fifth, and the whole could be kept.
func (r *run) shorten(response map[string]any, field string, numbered bool) bool {
	text, _ := response[field].(string)
	if len(text) < minMirrored {
		return false
	}
	spill := filepath.Join(r.folder(), digest(text)+".txt")
	short := compress(text, numbered, r.settings.MirrorCap) + "[trace shortened this; all of it is in " + spill + "]"
	if len(short) > len(text)*4/5 || os.MkdirAll(r.folder(), 0o700) != nil || os.WriteFile(spill, []byte(text), 0o600) != nil {
		return false
	}
	response[field] = short
	return true
}

// compress keeps every line that tells of an error, with what follows it, and the first and last of the other lines that
// are neither progress nor a repeat. If numbered, lines after a gap say where they were. Unless it is zero, limit bounds the bytes of those others.
func compress(text string, numbered bool, limit int) string {
	lines := strings.Split(strings.TrimRight(text, "\r\n"), "\n")
	colour := regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)
	keep, repeats := make([]bool, len(lines)), make([]int, len(lines))
	var ordinary []int
	lastError, first := -maxErrorBlock-1, -1
	for i, line := range lines {
		if line = strings.TrimRight(line, "\r"); strings.Contains(line, "\x1b") {
			line = colour.ReplaceAllString(line, "")
		}
		failure := isError(line)
		if !failure {
			line = clip(line[strings.LastIndexByte(line, '\r')+1:])
		}
		if lines[i] = line; first >= 0 && line == lines[first] && line != "" {
			repeats[first]++
			continue
		}
		switch first = i; {
		case failure:
			keep[i], lastError = true, i
		case !numbered && isProgress(line):
		case i-lastError <= errorContext, i-lastError <= maxErrorBlock && keep[i-1] && strings.TrimLeft(line, " \t") != line:
			keep[i] = true
		default:
			ordinary = append(ordinary, i)
		}
	}
	size := 0
	for rank, i := range ordinary {
		if rank < headLines || rank >= len(ordinary)-tailLines {
			size += len(lines[i])
			keep[i] = limit == 0 || size <= limit
		}
	}
	keep[len(lines)-1] = true // It often sums up.
	var out strings.Builder
	moved := false
	for i, next := 0, 0; i < len(lines); i++ {
		if !keep[i] || i < next {
			continue
		}
		if i > next {
			fmt.Fprintf(&out, "[… lines %d-%d]\n", next+1, i)
			moved = true
		}
		if moved && numbered {
			out.WriteString("line " + strconv.Itoa(i+1) + ": ")
		}
		if out.WriteString(lines[i] + "\n"); repeats[i] > 0 {
			fmt.Fprintf(&out, "[%d more times]\n", repeats[i])
			moved = true
		}
		next = i + 1 + repeats[i]
	}
	return out.String()
}

func clip(line string) string {
	if len(line) <= maxLine {
		return line
	}
	return strings.ToValidUTF8(line[:maxLine], "") + "[…]"
}

func hasPrefix(line string, prefixes string) bool {
	for prefix := range strings.SplitSeq(prefixes, "|") {
		if strings.HasPrefix(line, prefix) {
			return true
		}
	}
	return false
}

// isError would rather keep a line too many, but not a test that passed with "error" in its name.
func isError(line string) bool {
	line = strings.TrimSpace(line)
	if isSuccess(line) {
		return false
	}
	if place, _, ok := strings.Cut(line, ": "); hasPrefix(line, "E |E: |not ok|✗|✖|✘|×|●|File \"|--> |*** |make: ***") ||
		ok && !strings.Contains(place, " ") && strings.Contains(place, ".") && strings.Contains(place, ":") && strings.TrimRight(place, "0123456789") != place { // path:line:
		return true
	}
	line = strings.ToLower(line)
	for word := range strings.SplitSeq("error|err!|fail|fatal|panic|exception|traceback|cannot|can't|could not|couldn't|unable to|undefined|unresolved|denied|refused|"+
		"not found|no such|no matching|segmentation|abort|assert|timed out|killed|exit status|exit code|caused by|critical", "|") {
		if strings.Contains(line, word) {
			return true
		}
	}
	return false
}

func isSuccess(line string) bool {
	return hasPrefix(line, "=== RUN|=== PAUSE|=== CONT|--- PASS|✓|✔|ok ") || strings.HasSuffix(line, "... ok") || strings.Contains(line, "::") && strings.Contains(line, " PASSED")
}

func isProgress(line string) bool {
	line = strings.TrimSpace(line)
	return isSuccess(line) || hasPrefix(line, "Downloading |Downloaded |Compiling |Checking |Collecting |Using cached |Requirement already satisfied|Fetching |"+
		"Unpacking |Preparing to unpack|Selecting previously|Setting up |Get:|Hit:|go: downloading|npm http |Progress|[INFO] Download|Receiving objects|Resolving deltas|━")
}
