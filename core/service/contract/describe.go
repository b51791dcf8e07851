package contract

import "strings"

// A Describer writes values on one line each, and gathers the named types that they lead to. The zero value is ready.
type Describer struct {
	named []*Shape
	seen  map[string]bool
}

// maxInline is how deep types without names are written out.
const maxInline = 3

// Describe returns a value's type. In that of an object, "!" marks the fields that are required.
func (d *Describer) Describe(f Field) string { return d.describe(f, 0) }

func (d *Describer) describe(f Field, depth int) string {
	switch s := f.Shape; {
	case s == nil || depth > maxInline && s.Name == "":
		return f.Type
	case s.Name == "" && len(s.Fields) == 0:
		return f.Type
	case s.Name == "":
		return f.Type[:strings.LastIndexByte(f.Type, ']')+1] + d.body(s, depth+1)
	case !d.seen[s.Name]:
		if d.seen == nil {
			d.seen = map[string]bool{}
		}
		d.seen[s.Name], d.named = true, append(d.named, s)
	}
	return f.Type
}

func (d *Describer) body(s *Shape, depth int) string {
	fields := make([]string, len(s.Fields))
	for i, f := range s.Fields {
		if fields[i] = f.Name; f.Arguments != nil && len(f.Arguments.Fields) > 0 {
			fields[i] += d.body(f.Arguments, depth+1)
		}
		if f.Required {
			fields[i] += "!"
		}
		if value := d.describe(f, depth); value != "" {
			fields[i] += ": " + value
		}
	}
	if s.IsEnum {
		return "(" + strings.Join(fields, "|") + ")"
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// Types returns the name and definition of each type that the described values lead to, the nearest first.
func (d *Describer) Types() (types [][2]string) {
	for len(types) < len(d.named) { // A definition may name more.
		next := d.named[len(types)]
		types = append(types, [2]string{next.Name, d.body(next, 0)})
	}
	return types
}
