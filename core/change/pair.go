package change

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
)

// bodyOf returns the text of a symbol without its name and its layout.
func bodyOf(s graph.Symbol) string {
	text, _ := s.Snapshot().Text(s.Path())
	return strings.ReplaceAll(strings.Join(strings.Fields(strings.Join(text.Lines(s.Lines()), " ")), " "), s.Name(), "")
}

// likeness is the same for a symbol before and after it is renamed or moved. Too short a text says nothing.
func likeness(s graph.Symbol) string {
	const shortest = 20
	body := bodyOf(s)
	if len(body) < shortest {
		return s.Kind() + " " + s.QualifiedName() + " " + body
	}
	return s.Kind() + body
}

// pair makes one difference of a symbol that went and its like that came.
func (d *Diff) pair() {
	gone := map[string][]int{}
	for i, s := range d.Symbols {
		if s.Kind == Removed {
			gone[likeness(s.Before)] = append(gone[likeness(s.Before)], i)
		}
	}
	for i, s := range d.Symbols {
		if s.Kind != Added || len(gone) == 0 {
			continue
		}
		like := likeness(s.After)
		if len(gone[like]) == 0 {
			continue
		}
		d.join(gone[like][0], i)
		gone[like] = gone[like][1:]
	}
}

// join makes a rename or a move of the symbol at one index, which went, and that at another, which came. The first is left empty.
func (d *Diff) join(went, came int) {
	s := Symbol{Renamed, d.Symbols[went].Before, d.Symbols[came].After}
	if s.Before.Name() == s.After.Name() || s.After.IsFile() {
		s.Kind = Moved
	}
	d.Symbols[went], d.Symbols[came] = Symbol{}, s
}

// pairTypes does the same for a type that was edited too, if half of its members went to the other unchanged.
func (d *Diff) pairTypes() {
	at, moves := map[graph.Symbol]int{}, map[[2]graph.Symbol]int{}
	for i, s := range d.Symbols {
		if s.Kind == Added || s.Kind == Removed {
			at[s.Latest()] = i
		}
	}
	join := func(before, after graph.Symbol) *Symbol {
		went, isGone := at[before]
		came, isNew := at[after]
		if !isGone || !isNew {
			return nil
		}
		delete(at, before)
		delete(at, after)
		d.join(went, came)
		return &d.Symbols[came]
	}
	for _, s := range slices.Clone(d.Symbols) {
		if s.Kind != Moved || s.After.IsFile() || !s.After.Parent().IsType() {
			continue
		}
		types := [2]graph.Symbol{s.Before.Parent(), s.After.Parent()}
		moves[types]++
		if _, isGone := at[types[0]]; !isGone || 2*moves[types] < len(types[0].Members()) || join(types[0], types[1]) == nil {
			continue
		}
		old := map[[2]string]graph.Symbol{}
		for _, member := range types[0].Members() {
			old[[2]string{member.Name(), member.Kind()}] = member
		}
		for _, member := range types[1].Members() {
			switch m := join(old[[2]string{member.Name(), member.Kind()}], member); {
			case m == nil:
			case member.IsCallable() && signatureOf(m.Before) != signatureOf(member):
				m.Kind = Signature
			case bodyOf(m.Before) != bodyOf(member):
				m.Kind = Modified
			}
		}
	}
	d.Symbols = slices.DeleteFunc(d.Symbols, func(s Symbol) bool { return s.Kind == "" })
}

func signatureOf(s graph.Symbol) string { return strings.Join(strings.Fields(s.Signature()), "") }
