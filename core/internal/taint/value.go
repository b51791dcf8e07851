package taint

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
)

// A Class is a set of the ways in which input can do harm.
type Class uint8

// The classes. Crypto is for calls that are faults whatever they are given.
const (
	SQL Class = 1 << iota
	XSS
	Command
	Code
	Path
	Redirect
	SSRF
	Crypto

	anyClass = Crypto - 1
)

// A mark is a set of facts about the text that input has been put into.
type mark uint16

const (
	inText      mark = 1 << iota // any constant text
	inSQL                        // a statement, or a clause of one
	asOperand                    // after a comparison, or between quotes
	inHTML                       // beside a tag
	inLocation                   // after "Location:" or "redirect:"
	needsQuotes                  // escaped for SQL, which helps only between quotes
	inScript                     // the word after "sh -c"
	inQuotes                     // right after a quote
	unescaped                    // decoded, so that an earlier escape is undone
	afterWord                    // not the first word of a line
)

// Bounds on what is kept of one value.
const (
	maxTaints = 32
	maxFields = 4
	maxSteps  = 40
)

// A step is a place on the way of input, with those before it.
type step struct {
	before *step
	file   *source.File
	node   *syntax.Node
	note   string
	count  int
}

func (s *step) then(f *source.File, n *syntax.Node, note string) *step {
	if s == nil {
		return &step{nil, f, n, note, 1}
	} else if s.count >= maxSteps {
		s = s.before
	}
	return &step{s, f, n, note, s.count + 1}
}

// followedBy returns the steps of s and then those of rest.
func (s *step) followedBy(rest *step) *step {
	if rest == nil {
		return s
	}
	return s.followedBy(rest.before).then(rest.file, rest.node, rest.note)
}

// An origin is where input starts: a source, or while a summary is made, a field of a parameter.
type origin struct {
	kind Kind
	node *syntax.Node

	parameter int
	field     string
}

func (o origin) isParameter() bool { return o.node == nil }

// A taint says that a value holds input.
type taint struct {
	origin
	// key names the piece of input, such as "req.query.id", so that a check of it clears all that was made from it.
	key string
	// whole is set while the value is that piece itself, so that a member of it is a smaller piece.
	whole bool
	// within is the path of fields that holds it, each ended by fieldEnd. It is empty for the value itself.
	within string
	safe   Class
	marks  mark
	trail  *step
}

const (
	fieldEnd = "\x1f"
	// anyField is an element whose key is not known.
	anyField = "*"
)

func (t taint) same(u taint) bool {
	t.trail, u.trail = nil, nil
	return t == u
}

// A value is what is known of an expression. It is immutable.
type value struct {
	taints []taint
	// name is the way from a library to it, such as "psycopg2.connect.cursor".
	name string
	// text is the string that it is, with a hole for each part that is not constant. It counts only if isText.
	text   string
	isText bool
}

// with returns v holding the taints too.
func (v value) with(taints ...taint) value {
	v.taints = slices.Clip(v.taints)
	for _, t := range taints {
		if len(v.taints) < maxTaints && !slices.ContainsFunc(v.taints, t.same) {
			v.taints = append(v.taints, t)
		}
	}
	return v
}

// or returns a value that may be either.
func (v value) or(w value) value {
	if v.name == "" {
		v.name = w.name
	}
	if v.isText != w.isText || v.text != w.text {
		if len(w.text) > len(v.text) {
			v.text = w.text
		}
		v.text, v.isText = strings.TrimSuffix(v.text, hole)+hole, true
	}
	return v.with(w.taints...)
}

// changed returns v with a change made to each taint.
func (v value) changed(change func(*taint)) value {
	old := v.taints
	v.taints = nil
	for _, t := range old {
		change(&t)
		v = v.with(t)
	}
	return v
}

// only returns v with the taints that pass a test.
func (v value) only(keep func(taint) bool) value {
	v.taints = slices.DeleteFunc(slices.Clone(v.taints), func(t taint) bool { return !keep(t) })
	return v
}

// derived returns a new value that is made from v, with its fields in their places.
func (v value) derived() value {
	return value{taints: v.taints}.changed(func(t *taint) { t.whole = false })
}

// flat returns a new value that is made from v and all its fields.
func (v value) flat() value {
	return value{taints: v.taints}.changed(func(t *taint) { t.whole, t.within = false, "" })
}

// into returns a value that has v as a field. Input that would lie too deep is let go, lest all around it count as input.
func (v value) into(field string) value {
	v = value{taints: v.taints}.only(func(t taint) bool { return strings.Count(t.within, fieldEnd) < maxFields })
	return v.changed(func(t *taint) { t.within = field + fieldEnd + t.within })
}

// at returns a field of v.
func (v value) at(field string) (part value) {
	for _, t := range v.taints {
		first, rest, inField := strings.Cut(t.within, fieldEnd)
		switch {
		case inField && first != field && first != anyField && field != anyField:
			continue
		case inField:
			t.within = rest
		case t.whole && field != anyField && len(t.key) < maxText:
			t.key += "." + field
		}
		part = part.with(t)
	}
	return part
}

// keys returns those of a map, which are input only if all of it is.
func (v value) keys() value {
	return value{taints: v.taints}.only(func(t taint) bool { return t.within == "" })
}

// entries returns a map as a list of pairs.
func (v value) entries() value {
	return v.keys().with(v.at(anyField).into("1").into(anyField).taints...)
}

// constant returns the text of v, if all of it is known.
func (v value) constant() (string, bool) { return v.text, v.isText && !strings.Contains(v.text, hole) }

// field returns v as the key of an element.
func (v value) field() string {
	if text, ok := v.constant(); ok && text != "" {
		return text
	}
	return anyField
}

// isInput tells a taint that is followed across functions from a parameter that no input is known to reach.
func isInput(t taint) bool { return t.kind != Parameter }
