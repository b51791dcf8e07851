package decision

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errDatabase = errors.New("this is a database, not an export of decisions")

// ReadExport returns the decisions in a file that [Memory.Export] wrote, and stores nothing.
func ReadExport(path string) (decisions []Decision, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	const sqliteMagic = "SQLite format 3\x00"
	in := bufio.NewReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
	err = errDatabase
	if head, _ := in.Peek(len(sqliteMagic)); string(head) != sqliteMagic {
		decisions, err = readLines(in)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return decisions, nil
}

// maxLine is well above the longest decision.
const maxLine = 1 << 20

func readLines(in io.Reader) (decisions []Decision, err error) {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	var bodies [][]string // in Markdown, the lines after each marker
	unescape := strings.NewReplacer(`\`+markerStart, markerStart, `\`+conflict, conflict)
	markdown, number := false, 0
	for err == nil && lines.Scan() {
		number++
		line := lines.Text()
		fields, marked := strings.CutPrefix(line, markerStart)
		switch {
		case marked, !markdown && strings.HasPrefix(line, "{"):
			var d Decision
			err = json.Unmarshal([]byte(strings.TrimSuffix(strings.TrimSpace(fields), markerEnd)), &d)
			d.Status, d.Was, d.Hits = "", "", 0
			decisions, bodies, markdown = append(decisions, d), append(bodies, nil), markdown || marked
		case strings.HasPrefix(line, conflict):
			err = errors.New("a merge conflict is not resolved")
		case markdown && len(bodies) > 0:
			bodies[len(bodies)-1] = append(bodies[len(bodies)-1], unescape.Replace(line))
		case strings.TrimSpace(line) == "":
		case !markdown && len(decisions) == 0 && strings.TrimSpace(line)+"\n" == markdownTitle:
			markdown = true
		default:
			err = errors.New("this is not an export of decisions in JSONL or Markdown")
		}
	}
	if err == nil && lines.Err() != nil {
		number, err = number+1, lines.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("line %d: %w", number, err)
	}
	for i, body := range bodies {
		if body != nil {
			decisions[i].Title, decisions[i].Content = splitBody(strings.Join(body, "\n"))
		}
	}
	return decisions, nil
}

func splitBody(body string) (title, content string) {
	title, content, _ = strings.Cut(strings.TrimSpace(body), "\n")
	about, rest, _ := strings.Cut(strings.TrimSpace(content), "\n")
	if strings.Contains(about, " · ") && strings.ContainsAny(about[:1], "*_") {
		content = rest
	}
	return strings.TrimPrefix(title, "##"), content
}
