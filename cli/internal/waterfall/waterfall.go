// Package waterfall draws a trace for a terminal.
package waterfall

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/trace/trace/telemetry"
)

// Options say how to draw.
type Options struct {
	// Width is that of the terminal. The default is 100.
	Width int
	// Details adds arguments, results and metadata.
	Details bool
}

const (
	maxLabel, maxIndent = 40, 10
	// figures is the room after the bars.
	figures = 30
)

// A chart is a trace being drawn.
type chart struct {
	Options
	out *bufio.Writer
	// from and to are the times at the edges of the bars.
	from, to    time.Time
	label, bars int
}

// Draw writes a line for each step, with a bar for its time.
func Draw(w io.Writer, t telemetry.Trace, o Options) error {
	c := &chart{Options: o, out: bufio.NewWriter(w), from: t.Started, to: t.Started}
	for _, e := range t.Events {
		if e.From.Before(c.from) {
			c.from = e.From
		}
		if e.To.After(c.to) {
			c.to = e.To
		}
		c.label = max(c.label, utf8.RuneCountInString(label(e)))
	}
	c.Width = min(cmp.Or(max(c.Width, 0), 100), 160)
	c.bars = max(c.Width-c.label-figures, 10)

	fmt.Fprintf(c.out, "%s  %s  %s\n", t.ID, Line(t.AgentID, telemetry.MaxName), t.Status)
	c.note(0, "task", t.Task)
	fmt.Fprintf(c.out, "%s, %s: %s, %s, %s", t.Started.Local().Format(time.DateTime), Millis(t.DurationMS),
		Count(t.Spans, "span"), Count(t.ToolCalls, "tool call"), Count(t.Decisions, "decision"))
	if t.Tokens > 0 {
		fmt.Fprintf(c.out, ", %s, estimated cost %s", Count(t.Tokens, "token"), Cost(t.Totals))
	}
	fmt.Fprint(c.out, "\n\n")
	for _, e := range t.Events {
		c.event(e)
	}
	return c.out.Flush()
}

func label(e telemetry.Event) string {
	name := string(e.Kind)
	switch data := e.Data.(type) {
	case telemetry.Span:
		name = data.Name
	case telemetry.ToolCall:
		name = data.Tool
	}
	indent := 2 * min(e.Depth, maxIndent)
	return strings.Repeat(" ", indent) + Line(name, maxLabel-indent)
}

func (c *chart) event(e telemetry.Event) {
	took := Millis(float64(e.To.Sub(e.From)) / float64(time.Millisecond))
	indent := 2*min(e.Depth, maxIndent) + 2
	detail := func(name, text string) {
		if c.Details {
			c.note(indent, name, text)
		}
	}
	switch data := e.Data.(type) {
	case telemetry.Start:
		c.row(e, "▸", "")
		detail("metadata", string(data.Metadata))
	case telemetry.Span:
		c.row(e, "░", took)
		detail("metadata", string(data.Metadata))
	case telemetry.ToolCall:
		if data.Status != telemetry.Success {
			took += " " + string(data.Status)
		}
		if data.Tokens > 0 {
			took += ", " + Count(data.Tokens, "token")
		}
		c.row(e, "█", took)
		detail("args", string(data.Args))
		if c.Details || data.Status != telemetry.Success {
			c.note(indent, "result", data.Preview)
		}
	case telemetry.Decision:
		c.row(e, "◆", fmt.Sprint("confidence ", data.Confidence))
		c.note(indent, "chose", data.Action)
		c.note(indent, "over", strings.Join(data.Alternatives, "; "))
		c.note(indent, "because", data.Reasoning)
	case telemetry.End:
		c.row(e, "▪", string(data.Outcome))
		c.note(indent, "summary", data.Summary)
	}
}

func (c *chart) row(e telemetry.Event, mark, after string) {
	column := func(at time.Time) int {
		return min(int(float64(at.Sub(c.from))/float64(max(c.to.Sub(c.from), 1))*float64(c.bars)), c.bars-1)
	}
	first, last := column(e.From), column(e.To)
	bar := strings.Repeat(" ", first) + strings.Repeat(mark, last-first+1)
	fmt.Fprintln(c.out, strings.TrimRight(fmt.Sprintf("%-*s │%-*s│ %s", c.label, label(e), c.bars, bar, after), " "))
}

// note writes a named text, wrapped at spaces.
func (c *chart) note(indent int, name, text string) {
	words := strings.Fields(Line(text, math.MaxInt))
	if len(words) == 0 {
		return
	}
	margin := indent + len(name) + 1
	fmt.Fprintf(c.out, "%*s:", margin-1, name)
	used := margin
	for _, word := range words {
		length := 1 + utf8.RuneCountInString(word)
		if used > margin && used+length > c.Width {
			fmt.Fprintf(c.out, "\n%*s", margin, "")
			used = margin
		}
		fmt.Fprint(c.out, " "+word)
		used += length
	}
	fmt.Fprintln(c.out)
}
