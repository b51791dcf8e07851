package answer

import (
	"strconv"
	"strings"

	"github.com/trace/trace/core/brief"
	"github.com/trace/trace/core/graph"
)

// Excerpts is the numbered source of several symbols, each under its place. A line "…" marks a gap.
func Excerpts(s Section, excerpts []brief.Excerpt) Part {
	return part(s, len(excerpts), func(r *renderer, i int) item {
		e := excerpts[i]
		place := Place(e.Symbol)
		if place.Line, place.EndLine = e.Symbol.Lines(); !e.Whole {
			place.Note = "in part"
		}
		value := struct {
			Location
			Source string `json:"source"`
		}{place, Numbered(e, r.Options)}
		return item{text: place.String() + "\n" + value.Source, value: value}
	})
}

// Numbered returns the lines of an excerpt, each after its number.
func Numbered(e brief.Excerpt, o Options) string {
	r := renderer{Options: o}
	var source []string
	// The lines left out are redacted too, as a secret may start in one of them.
	lines := strings.Split(r.clean(strings.Join(e.Lines, "\n")), "\n")
	for n, shown := range e.Shown {
		if shown {
			source = append(source, strconv.Itoa(e.First+n)+"\t"+r.clip(lines[n], brief.MaxLine))
		} else if n > 0 && e.Shown[n-1] {
			source = append(source, "…")
		}
	}
	return strings.Join(source, "\n")
}

// Extent is [Place] with the first and last line.
func Extent(s graph.Symbol) Location {
	l := Place(s)
	if !s.IsFile() {
		l.Line, l.EndLine = s.Lines()
	}
	return l
}

// Step returns the place of one step of a route, named "caller → callee".
func Step(step graph.Step) Location {
	l := Site(step.Edge)
	l.Name = strings.TrimSpace(l.Name + " → " + step.Next.QualifiedName())
	if step.Dispatches() {
		l.Note = strings.TrimSpace(l.Note + " via " + step.To.QualifiedName())
	} else if step.Tier == graph.Open {
		l.Note = "unresolved: only the name fits"
	}
	return l
}

// Dependent returns where a dependent is and, unless that is plain, what it uses there.
func Dependent(d graph.Dependent) Location {
	l := Site(d.Edge)
	if d.Depth > 1 || d.ViaBase {
		l.Note = strings.TrimSpace(l.Note + " via " + d.To.QualifiedName())
	}
	return l
}
