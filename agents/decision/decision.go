// Package decision remembers what was decided and why, and brings it back with the code that it concerns.
package decision

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/history"
	"github.com/trace/trace/agents/mining"
)

// A Decision is one thing worth remembering. Its JSON is the form in which it is exported.
type Decision struct {
	// ID is its number in this store.
	ID      int64  `json:"id,omitempty"`
	Title   string `json:"title,omitempty"`
	Content string `json:"content,omitempty"`
	// Type is one of those in package mining.
	Type string `json:"type"`
	Place
	Service string   `json:"service_name,omitempty"`
	Tags    []string `json:"tags,omitempty"`
	// Branch is the only one on which it holds. Empty means all.
	Branch string `json:"git_branch,omitempty"`
	// It holds from ValidFrom until just before ValidUntil, which is zero while there is no end.
	ValidFrom  time.Time `json:"valid_from,omitzero"`
	ValidUntil time.Time `json:"valid_until,omitzero"`
	// Source is Manual, Auto or Mined.
	Source     string  `json:"source,omitempty"`
	Confidence float64 `json:"confidence,omitempty"`
	// Review is Pending, Approved, Rejected, or empty if it needed none.
	Review string `json:"review_status,omitempty"`
	history.Origin
	Created time.Time `json:"created_at,omitzero"`
	Hits    int       `json:"hit_count,omitempty"`

	// Status and Was are set by [Memory.Verify]. Was is the symbol or path that it was first linked to, if that has moved.
	Status string `json:"verification,omitempty"`
	Was    string `json:"moved_from,omitempty"`

	// key orders decisions by ValidFrom.
	key int64
}

// A Place is the code that a decision concerns: a symbol in a file, a file, a folder or nothing.
type Place struct {
	Symbol string `json:"symbol_id,omitempty"`
	Path   string `json:"file_path,omitempty"`
	// Anchor is how that code looked, by which it is known again.
	Anchor *Anchor `json:"anchor,omitempty"`
}

// Name returns the symbol, or else the path.
func (p Place) Name() string { return cmp.Or(p.Symbol, p.Path) }

// The sources of a decision: a person, an agent at work, or a conversation afterwards.
const (
	Manual = "manual"
	Auto   = "auto"
	Mined  = "mined"
)

// The states of review.
const (
	Pending  = "pending"
	Approved = "approved"
	Rejected = "rejected"
)

// The states of the code that a decision is linked to.
const (
	OK            = "ok"
	CodeChanged   = "code_changed"
	SymbolMissing = "symbol_missing"
	FileMissing   = "file_missing"
)

// The limits of one decision, in characters.
const (
	MaxTitle   = 300
	MaxContent = 20000
	MaxTags    = 30
	maxLabel   = 1000
)

// Types returns the types of decision.
func Types() []string {
	return []string{mining.Architecture, mining.TechChoice, mining.RootCause, mining.Preference, mining.Tradeoff, mining.Discovery, mining.Convention}
}

// Score returns the confidence that a decision deserves for how much it says. One that an agent
// took the trouble to record needs no review, unless it is a few words about no code in particular.
func Score(d Decision) float64 {
	score := 0.5
	for _, merit := range []struct {
		has   bool
		worth float64
	}{
		{d.Name() != "" || utf8.RuneCountInString(d.Content) >= 20, 0.25},
		{d.Name() != "", 0.1},
		{len(d.Content) >= 200, 0.05},
		{len(d.Tags) > 0 || d.Service != "", 0.05},
		{d.Type == mining.Architecture || d.Type == mining.RootCause, 0.05},
	} {
		if merit.has {
			score += merit.worth
		}
	}
	return math.Round(score*100) / 100
}

// clean brings a decision into the form in which it is stored, or says why it cannot be.
func (d *Decision) clean(r agents.Redactor, now time.Time) error {
	c := agents.Cleaner{Redactor: r}
	line := func(text string) string { return strings.Join(strings.Fields(c.Text(text)), " ") }
	d.Title, d.Service, d.Session = line(d.Title), line(d.Service), line(d.Session)
	d.Content = c.Text(strings.ReplaceAll(d.Content, "\r\n", "\n"))
	var tags []string
	for _, tag := range d.Tags[:min(len(d.Tags), MaxTags+1)] {
		if tag = strings.ToLower(line(tag)); tag != "" && !slices.Contains(tags, tag) {
			tags = append(tags, tag)
		}
	}
	d.Tags, d.Source, d.Confidence = tags, cmp.Or(d.Source, Manual), cmp.Or(d.Confidence, 1)
	d.Created = cmp.Or(d.Created, now).UTC().Truncate(time.Millisecond)
	d.ValidFrom = cmp.Or(d.ValidFrom, d.Created).UTC().Truncate(time.Millisecond)
	switch {
	case c.Err != nil:
		return c.Err
	case d.Title == "" || d.Content == "":
		return errors.New("a decision needs a title and content, outside private blocks")
	case utf8.RuneCountInString(d.Title) > MaxTitle || utf8.RuneCountInString(d.Content) > MaxContent || len(d.Tags) > MaxTags:
		return fmt.Errorf("a decision may have a title of %d characters, content of %d and %d tags; shorten it", MaxTitle, MaxContent, MaxTags)
	case slices.ContainsFunc(append([]string{d.Service, d.Session, d.Branch, d.Symbol, d.Path}, tags...), func(s string) bool { return len(s) > maxLabel }):
		return fmt.Errorf("a tag, name or path may have %d bytes", maxLabel)
	case !slices.Contains(Types(), d.Type):
		return fmt.Errorf("the type %q is not one of %s", d.Type, strings.Join(Types(), ", "))
	case !slices.Contains([]string{"", Pending, Approved, Rejected}, d.Review):
		return fmt.Errorf("the review status %q is not pending, approved or rejected", d.Review)
	}
	return nil
}

// digest is the same for decisions that say the same.
func (d *Decision) digest() []byte {
	sum := sha256.Sum256([]byte(d.Title + "\n" + strings.Join(strings.Fields(d.Content), " ")))
	return sum[:16]
}

func (d *Decision) activeAt(t time.Time) bool {
	return d.Review != Rejected && (d.ValidUntil.IsZero() || d.ValidUntil.After(t))
}

// ParseTime reads a time in ISO 8601, with or without a zone or the time of day. Without a zone it is UTC.
func ParseTime(text string) (time.Time, error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateTime, time.DateOnly} {
		if t, err := time.Parse(layout, text); err == nil {
			return t, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a time such as 2026-05-01 or 2026-05-01T12:00:00Z", text)
}
