// Package history reads the conversations that coding agents keep on disk. It never writes to them.
// Readers stream, resume where they stopped, and pass over the records that they do not know.
package history

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/trace/trace/agents/internal/walk"
)

// A Reader knows the logs of one agent. It is safe for concurrent use.
type Reader interface {
	// Logs lists them. With an error it may still return those that it could reach.
	Logs() ([]Log, error)
	// Read calls f for the messages of a log after the cursor, and moves the cursor past them.
	// The zero Cursor is the start. A log that was rewritten is read from the start again.
	Read(ctx context.Context, log Log, cursor *Cursor, f func(*Message) error) (Gaps, error)
	Close() error
}

// A Log is one file of an agent, or one session in its database.
type Log struct {
	Agent string
	Path  string
	// Session is the id that the agent gives it, or the name of the file.
	Session string
	// Key tells the log from all others.
	Key string
	// Stamp changes whenever there may be more to read.
	Stamp string
}

// A Cursor is a place in a log, with what a reader needs to go on from there. It can be kept as JSON.
type Cursor struct {
	// Stamp is the log's when it was last read to the end.
	Stamp  string `json:"stamp,omitempty"`
	Offset int64  `json:"offset,omitempty"`
	// Check is a hash of the Length bytes before Offset.
	Check  uint64 `json:"check,omitempty"`
	Length int    `json:"length,omitempty"`
	Setting
	// Family is the session that this one was forked from, at any remove.
	Family string `json:"family,omitempty"`
	// Total is the running total, for agents that log one.
	Total Usage `json:"total,omitzero"`
}

// A Setting is the circumstances of a message. Any of them may be unknown.
type Setting struct {
	Session string    `json:"session,omitempty"`
	Dir     string    `json:"dir,omitempty"`
	Model   string    `json:"model,omitempty"`
	Time    time.Time `json:"time,omitzero"`
}

// The roles of messages. Those that no person or model wrote, such as summaries and tool results, have none.
const (
	User      = "user"
	Assistant = "assistant"
)

// A Message is one record of a conversation. It is valid only during the call that it is passed to.
type Message struct {
	Setting
	Role string
	// Position is the offset of the record in its file, or its id in a database.
	Position int64
	// Response identifies the response of a model that Usage is for, and is zero without one. Several records,
	// in several logs, may tell of one response: count it once, with the largest value of each field.
	Response uint64
	Usage    Usage
	Calls    []Call
	Results  []Result
	// Context and Skills, those that it invokes, are set only by [ClaudeContext].
	Context []Piece
	Skills  []string

	texts [][]byte // JSON strings, decoded only on demand
	plain string
}

// Text returns what was said, without reasoning, images and tool calls.
func (m *Message) Text() string {
	parts := []string{m.plain}
	for _, raw := range m.texts {
		parts = append(parts, walk.Unquote(raw))
	}
	return strings.TrimSpace(strings.Join(parts, "\n\n"))
}

func (m *Message) reset() {
	*m = Message{Calls: m.Calls[:0], Results: m.Results[:0], texts: m.texts[:0]}
}

func (m *Message) empty() bool {
	return m.Response == 0 && m.plain == "" && len(m.Calls)+len(m.Results)+len(m.Context)+len(m.texts) == 0
}

// Usage counts tokens. Input leaves out those that were read from or written to a cache.
type Usage struct {
	Input      int64 `json:"input_tokens"`
	Output     int64 `json:"output_tokens"`
	CacheRead  int64 `json:"cache_read_tokens"`
	CacheWrite int64 `json:"cache_write_tokens"`
	// CacheWriteHour is the part of CacheWrite that is kept for an hour, at a higher price.
	CacheWriteHour int64 `json:"cache_write_1h_tokens,omitempty"`
}

// Tokens returns the sum of all kinds.
func (u Usage) Tokens() int64 { return u.Input + u.Output + u.CacheRead + u.CacheWrite }

// With combines two counts field by field.
func (u Usage) With(v Usage, f func(a, b int64) int64) Usage {
	return Usage{f(u.Input, v.Input), f(u.Output, v.Output), f(u.CacheRead, v.CacheRead), f(u.CacheWrite, v.CacheWrite), f(u.CacheWriteHour, v.CacheWriteHour)}
}

// A Result is what a tool call gave back.
type Result struct {
	Call uint64
	// Bytes is the size of its text.
	Bytes int
}

// Gaps count what a reader had to leave.
type Gaps struct {
	// Broken lines are not JSON, and Oversize ones are longer than MaxLine. Both are skipped for good.
	Broken, Oversize int
	// Unfinished is set if the last line is still being written. A later Read takes it.
	Unfinished bool
}

// Warning describes the gaps of a log, or is empty if there are none.
func (g Gaps) Warning(log Log) string {
	var parts []string
	if g.Broken > 0 {
		parts = append(parts, fmt.Sprintf("lines skipped because they are not JSON in UTF-8: %d", g.Broken))
	}
	if g.Oversize > 0 {
		parts = append(parts, fmt.Sprintf("lines skipped because they are over %d MB: %d", MaxLine>>20, g.Oversize))
	}
	if g.Unfinished {
		parts = append(parts, "the last line is unfinished and will be read when it is complete")
	}
	if parts == nil {
		return ""
	}
	return log.Path + ": " + strings.Join(parts, "; ")
}

func (m *Message) addText(raw []byte) { m.texts = append(m.texts, raw) }
