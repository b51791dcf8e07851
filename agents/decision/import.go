package decision

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/trace/trace/agents/internal/db"
)

// An ImportReport says what became of the decisions in a file.
type ImportReport struct {
	Added int `json:"added"`
	// Updated counts the known ones that the file ends or reviews, and Known the rest of the known ones.
	Updated int `json:"updated"`
	Known   int `json:"already_known"`
	// Elsewhere counts those of other projects, in a database of trace-mcp.
	Elsewhere int `json:"other_projects,omitempty"`
}

// Import reads a file that Export wrote, or the decisions.db of trace-mcp, which it opens read-only.
// It stores all of the project's decisions that are new, or with an error none.
func (m Memory) Import(path string) (report ImportReport, err error) {
	decisions, err := ReadExport(path)
	if errors.Is(err, errDatabase) {
		decisions, report.Elsewhere, err = m.readTraceMCP(path)
	}
	if err != nil || len(decisions) == 0 {
		return report, err
	}
	now := time.Now()
	for i := range decisions {
		if err := decisions[i].clean(m.Redactor, now); err != nil {
			return report, fmt.Errorf("%s: decision %d: %w", path, i+1, err)
		}
	}
	err = m.write(func(tx *db.Tx, project int64) error {
		for _, d := range decisions {
			if err := report.merge(m, tx, project, d); err != nil {
				return err
			}
		}
		return nil
	})
	return report, err
}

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

// merge only ever ends or settles a known decision, so files can be imported in any order.
func (r *ImportReport) merge(m Memory, tx *db.Tx, project int64, d Decision) error {
	known, err := alike(tx, project, &d)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(known, func(old Decision) bool { return old.sameScope(&d) && old.ValidFrom.Equal(d.ValidFrom) })
	if i < 0 { // Two people may have recorded the same, each while it held for the other.
		i = slices.IndexFunc(known, func(old Decision) bool {
			return old.sameScope(&d) && (old.ValidUntil.IsZero() || old.ValidUntil.After(d.ValidFrom)) && (d.ValidUntil.IsZero() || d.ValidUntil.After(old.ValidFrom))
		})
	}
	if i < 0 {
		r.Added++
		return m.insert(tx, project, &d)
	}
	merged := known[i]
	if merged.end(d.ValidUntil); merged.Review == Pending && d.Review != Pending {
		if merged.Review = Approved; d.Review == Rejected {
			merged.Review = Rejected
		}
	}
	if merged.Review == known[i].Review && merged.ValidUntil.Equal(known[i].ValidUntil) {
		r.Known++
		return nil
	}
	r.Updated++
	return m.update(tx, &merged)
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
