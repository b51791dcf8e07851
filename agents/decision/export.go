package decision

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/internal/db"
)

// A Format is a way to write decisions to a file. [Memory.Import] reads both.
type Format string

// The formats.
const (
	JSONL    Format = "jsonl"
	Markdown Format = "markdown"
)

// In Markdown a decision is a comment with its fields, a heading, a line for the reader and the content.
const (
	markdownTitle = "# Decisions\n"
	markerStart   = "<!-- decision "
	markerEnd     = " -->"
	// conflict is what git leaves in a file that it could not merge.
	conflict = "<<<<<<< "
)

// Export writes all that a query selects, the oldest first, and returns how many that is. It leaves out what
// holds on this machine only, so the same decisions give the same bytes anywhere, and a new one only adds lines.
func (m Memory) Export(w io.Writer, format Format, q Query) (count int, err error) {
	out := bufio.NewWriter(w)
	if format == Markdown {
		_, _ = out.WriteString(markdownTitle) // Flush reports the error.
	}
	q.Order = Oldest
	err = m.read(func(tx *db.Tx, project int64) error {
		keys, err := selector{tx: tx, project: project, Query: q}.ordered(nil, math.MaxInt32)
		for ; err == nil && count < len(keys); count++ {
			var one []Decision
			if one, err = loadKeys(tx, keys[count:count+1]); err == nil {
				err = m.exported(one[0]).write(out, format)
			}
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	return count, out.Flush()
}

// exported cleans the text again, as the redactor may have learnt patterns since it was stored.
func (m Memory) exported(d Decision) Decision {
	d.ID, d.Hits, d.Created, d.Origin = 0, 0, time.Time{}, history.Origin{}
	d.Title, d.Content = agents.Clean(d.Title, m.Redactor), agents.Clean(d.Content, m.Redactor)
	return d
}

func (d Decision) write(out io.Writer, format Format) error {
	if format != Markdown {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(d)
	}
	title, content := d.Title, d.Content
	d.Title, d.Content = "", ""
	fields, err := json.Marshal(d) // It escapes ">", so nothing in it ends the comment.
	if err != nil {
		return err
	}
	about := []string{strings.ReplaceAll(d.Type, "_", " "), d.ValidFrom.Format(time.DateOnly)}
	if d.Name() != "" {
		about = append(about, "`"+strings.Join(strings.Fields(d.Name()), " ")+"`")
	}
	if !d.ValidUntil.IsZero() {
		about = append(about, "ended "+d.ValidUntil.Format(time.DateOnly))
	}
	content = strings.NewReplacer(markerStart, `\`+markerStart, conflict, `\`+conflict).Replace(content)
	_, err = fmt.Fprintf(out, "\n%s%s%s\n## %s\n\n*%s*\n\n%s\n", markerStart, fields, markerEnd, title, strings.Join(about, " · "), content)
	return err
}
