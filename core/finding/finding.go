// Package finding is what every analysis of code reports, and writes it as SARIF.
package finding

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// Severity says how much a finding matters.
type Severity uint8

// The severities, least first.
const (
	Low Severity = iota
	Medium
	High
	Critical
)

var severityNames = [...]string{"low", "medium", "high", "critical"}

func (s Severity) String() string { return severityNames[s] }

// MarshalText gives the name.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a name.
func (s *Severity) UnmarshalText(name []byte) error {
	i := slices.Index(severityNames[:], string(name))
	if i < 0 {
		return fmt.Errorf("%q is no severity; they are %s", name, strings.Join(severityNames[:], ", "))
	}
	*s = Severity(i)
	return nil
}

// A Rule is one kind of fault. Findings share it, and rules of one ID must be equal.
type Rule struct {
	// ID is a name such as "sql_injection".
	ID string
	// Summary says in a sentence what is wrong, and Fix what to do about it.
	Summary, Fix string
	// CWE is the number of the weakness, if the rule is about security.
	CWE int
}

// MarshalText gives the ID.
func (r *Rule) MarshalText() ([]byte, error) { return []byte(r.ID), nil }

// A Place is some lines of a file. It holds no snapshot, so it may be kept.
type Place struct {
	// Path is relative to the root. A finding about the whole project has none.
	Path string `json:"path,omitempty"`
	// Line counts from 1, and is 0 for a whole file. EndLine may be 0.
	Line    int `json:"line,omitempty"`
	EndLine int `json:"end_line,omitempty"`
	// Symbol is the qualified name of what the place is, or is in.
	Symbol string `json:"name,omitempty"`
	// Text is the code that is worth quoting, if any. It is shown as it is, so it must not be a secret.
	Text string `json:"text,omitempty"`
}

// At returns the place of a symbol's name, or of a file.
func At(s graph.Symbol) Place {
	if s.IsFile() {
		return Place{Path: s.Path()}
	}
	return Place{Path: s.Path(), Line: s.Line(), Symbol: s.QualifiedName()}
}

// Compare orders places by path and line.
func (p Place) Compare(q Place) int {
	return cmp.Or(strings.Compare(p.Path, q.Path), p.Line-q.Line)
}

// A Step is a place on the way to a finding.
type Step struct {
	Place
	// Note says what happens there.
	Note string `json:"note,omitempty"`
}

// A Finding is one fault at one place.
type Finding struct {
	Rule     *Rule    `json:"rule"`
	Severity Severity `json:"severity"`
	Place
	// Message says what is wrong here. Without it, the rule's Summary does.
	Message string `json:"message,omitempty"`
	// Steps is the path that leads to the fault, such as from a source to a sink, in order.
	Steps []Step `json:"steps,omitempty"`
}

// Says returns the Message, or else the rule's Summary.
func (f Finding) Says() string { return cmp.Or(f.Message, f.Rule.Summary) }

// Sort puts the most severe first, and those of one severity by place.
func Sort(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(b.Severity, a.Severity), a.Compare(b.Place))
	})
}
