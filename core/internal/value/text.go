package value

import (
	"slices"
	"strings"
)

// A Text is a string pattern: known text, with holes where an expression could not be worked out.
// Holes are marked within the string, so texts are joined with +.
type Text string

const holeStart, holeEnd = "\x02", "\x03"

// Hole returns the text that is one hole.
func Hole(name string) Text {
	const maxName = 80
	if name = strings.Join(strings.Fields(name), " "); name == "" || len(name) > maxName || strings.ContainsAny(name, holeStart+holeEnd) {
		name = "?"
	}
	return Text(holeStart + name + holeEnd)
}

// A Part is a run of known text, or a hole with the source of its expression, such as `os.Getenv("URL")`.
type Part struct {
	Text   string
	IsHole bool
}

// Parts returns those of t, in order.
func (t Text) Parts() (parts []Part) {
	for rest := string(t); rest != ""; {
		known, after, found := strings.Cut(rest, holeStart)
		if known != "" {
			parts = append(parts, Part{Text: known})
		}
		var name string
		if name, rest, _ = strings.Cut(after, holeEnd); found {
			parts = append(parts, Part{name, true})
		}
	}
	return parts
}

// HasHoles reports whether some of t is not known.
func (t Text) HasHoles() bool { return strings.Contains(string(t), holeStart) }

// String writes each hole as "${expression}".
func (t Text) String() string {
	return strings.ReplaceAll(strings.ReplaceAll(string(t), holeStart, "${"), holeEnd, "}")
}

// Texts returns the strings that v may be, at least one. Those with the fewest holes come first.
func (m *Machine) Texts(v Value) []Text {
	texts := m.texts(v)
	slices.SortStableFunc(texts, func(a, b Text) int { return strings.Count(string(a), holeStart) - strings.Count(string(b), holeStart) })
	return texts
}

// Constant returns the first string that v may be, if that has no holes.
func (m *Machine) Constant(v Value) (string, bool) {
	if t := m.Texts(v)[0]; !t.HasHoles() {
		return string(t), true
	}
	return "", false
}

// Constants returns the items of a list, or the one value, that are strings without holes.
func (m *Machine) Constants(v Value) (all []string) {
	for _, item := range m.Items(v) {
		if s, ok := m.Constant(item); ok {
			all = append(all, s)
		}
	}
	return all
}

func (m *Machine) texts(v Value) (texts []Text) {
	if !m.enter() {
		return []Text{Hole("")}
	}
	defer m.leave()
	switch forced := m.Force(v).(type) {
	case Text:
		return []Text{forced}
	case Literal:
		if !forced.isNull() {
			return []Text{Text(forced)}
		}
	case *Either:
		for _, one := range forced.Values {
			if l, _ := one.(Literal); l.isNull() || len(texts) == maxAlternatives {
				continue
			}
			for _, t := range m.texts(one) {
				if len(texts) < maxAlternatives && !slices.Contains(texts, t) {
					texts = append(texts, t)
				}
			}
		}
	case *joined:
		texts = m.product(forced)
	case *Named, *Call:
		// What a variable was given says more than its name, and a function's own terms say less than its call.
		if _, isCall := v.(*Call); !isCall {
			v = forced
		}
	}
	if len(texts) == 0 {
		return []Text{Hole(siteOf(v).Text())}
	}
	return texts
}

func (m *Machine) product(j *joined) []Text {
	if !slices.ContainsFunc(j.parts, func(part Value) bool { _, isNumber := m.Force(part).(Literal); return !isNumber }) {
		return nil
	}
	texts := []Text{""}
	for _, part := range j.parts {
		var longer []Text
		for _, end := range m.Texts(part) {
			for _, start := range texts {
				if len(longer) < maxAlternatives && len(start)+len(end) <= maxText {
					longer = append(longer, start+end)
				}
			}
		}
		texts = longer
	}
	return texts
}

func siteOf(v Value) Site {
	switch v := v.(type) {
	case *Named:
		return v.At
	case *Call:
		return v.At
	case *Function:
		return v.At
	case *joined:
		return v.at
	}
	return Site{}
}

// Source returns how a term is written, or "" for any other value.
func Source(v Value) string { return siteOf(v).Text() }

// format fills a template in the style of printf, or else in that of "{}", "{0}" and "{name}".
func format(template Text, isPrintf bool, args []Value, keywords *Record) Value {
	opener, result, next := "{", &joined{}, 0
	if isPrintf {
		opener = "%"
	}
	for rest := string(template); ; {
		before, after, found := strings.Cut(rest, opener)
		if result.parts = append(result.parts, Text(before)); !found {
			return result
		}
		if rest, found = strings.CutPrefix(after, opener); found {
			result.parts = append(result.parts, Text(opener))
			continue
		}
		var name string
		name, rest = placeholder(after, isPrintf)
		v := keywords.Get(name)
		if len(name) == 1 && name[0] >= '0' && name[0] <= '9' {
			next, name = int(name[0]-'0'), ""
		}
		if name == "" && next < len(args) {
			v, next = args[next], next+1
		}
		if v == nil {
			v = Hole(name)
		}
		result.parts = append(result.parts, v)
	}
}

// placeholder reads one from just after its opening character.
func placeholder(text string, isPrintf bool) (name, rest string) {
	if !isPrintf {
		name, rest, _ = strings.Cut(text, "}")
		return name[:strings.IndexAny(name+":", ":!,")], rest
	}
	if inner, ok := strings.CutPrefix(text, "("); ok {
		name, text, _ = strings.Cut(inner, ")")
	}
	text = strings.TrimLeft(text, "0123456789.+-#$[]")
	return name, text[min(1, len(text)):]
}
