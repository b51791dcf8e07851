// Package answer holds what tools return, and turns it into text or JSON.
//
// An answer is a list of parts, each of one of a few shapes, with its items best
// first. A handler neither counts characters nor hides secrets: [Answer.Render]
// shares one budget among the parts, asks only for the items that fit, says
// what it cut, and redacts every string.
package answer

import (
	"fmt"
	"math"
	"slices"
	"strconv"
)

// An Answer is the result of one tool call.
type Answer struct {
	Parts []Part
	// Warnings say why the answer may be incomplete. In JSON they are "_warnings".
	Warnings []string
	// JSON makes JSON the default form, as suits records rather than code.
	JSON bool
}

// New returns an answer of the parts.
func New(parts ...Part) *Answer { return &Answer{Parts: parts} }

// Add appends parts.
func (a *Answer) Add(parts ...Part) { a.Parts = append(a.Parts, parts...) }

// Empty reports whether no list in the answer has an item.
func (a *Answer) Empty() bool {
	return !slices.ContainsFunc(a.Parts, func(p Part) bool { return p.form != single && p.count > 0 })
}

// OrNote returns a, with a note if it is Empty.
func (a *Answer) OrNote(format string, args ...any) *Answer {
	if a.Empty() {
		a.Add(Note(format, args...))
	}
	return a
}

// Warn appends a warning.
func (a *Answer) Warn(format string, args ...any) {
	if warning := fmt.Sprintf(format, args...); !slices.Contains(a.Warnings, warning) {
		a.Warnings = append(a.Warnings, warning)
	}
}

// A Section names a part, and says how to get what does not fit.
type Section struct {
	// Key is the field of the part in JSON. If items are left out, Key+"_total" and Key+"_more" follow it.
	Key string
	// Title heads the part in text, followed by the count. An empty part shows neither.
	Title string
	// Offset counts the items before the first one given, and Total all that there
	// are, where the handler passes only a page of them.
	Offset, Total int
	// More says how to get the items from next on. The default is to raise token_budget.
	More func(next int) string
	// Weight is the part's share of a budget that is too small for all. Zero means 1.
	Weight int
}

// A Part is one shape with its items. The functions of this package make them.
type Part struct {
	Section
	// open returns the items for one rendering. It is asked for each in order, and once.
	open  func(r *renderer) func(i int) item
	count int
	form  form
	// header is a line of text before the items.
	header string
}

// form is how the items of a part are put together in JSON.
type form uint8

const (
	array  form = iota
	single      // the one item itself, or without a key its fields
	joined      // one string of lines
)

// An item is the unit that is kept or cut.
type item struct {
	text  string
	value any // for JSON
	// group is a prefix that items share in text: they are put together, and only the first shows it.
	group string
	// parent is one more than the index of the item that this one is nested in.
	parent int
}

// Count returns "1 caller" or "2 callers".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Round returns x with that many decimals.
func Round(x float64, decimals int) float64 {
	return math.Round(x*math.Pow10(decimals)) / math.Pow10(decimals)
}

// Top returns the first limit of all, and their section, which names the parameter that gives more.
func Top[T any](s Section, all []T, limit int, parameter string) (Section, []T) {
	s.Total, s.More = len(all), func(next int) string {
		if next < limit {
			return "raise token_budget"
		}
		return "raise " + parameter
	}
	return s, all[:min(len(all), limit)]
}
