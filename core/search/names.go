package search

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/sieve"
	"github.com/trace/trace/core/internal/terms"
)

// A name is a query read as the name of a symbol.
type name struct {
	qualifiers []string // types, packages and parts of a path, outermost first
	simple     string
}

// decoration is what people write around a name: a keyword, a call's brackets, the kind of a symbol id.
var decoration = regexp.MustCompile(`^(?:class|def|func|function|interface|type|struct|enum) +|\(\)$|(::.*)#[a-z_]+$`)

func parseName(text string) (name, bool) {
	text = strings.Trim(text, " \t\r\n`'\"")
	if strings.ContainsAny(text, " (#") {
		text = decoration.ReplaceAllString(text, "$1")
	}
	parts := splitName(text)
	if len(parts) == 0 || strings.ContainsAny(text, " \t\n") {
		return name{}, false
	}
	return name{parts[:len(parts)-1], parts[len(parts)-1]}, true
}

func splitName(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(`./\:#()*@`, r) })
}

// namesakeBonus is how strongly centrality chooses among the symbols of one name.
const namesakeBonus = 0.2

// byDeclaredName finds the files that declare a name. Without it a lookup
// reads the index of every file, which in a large project is no longer in the processor's cache.
var byDeclaredName = sieve.NewFilter(func(hashes []uint64, f *link.File) []uint64 {
	for i := range f.Facts.Decls {
		hashes = append(hashes, uint64(terms.Name(f.Facts.Names.Get(f.Facts.Decls[i].Name))))
	}
	return hashes
})

// declaring yields the documents that may declare the name of a term.
func (r *run) declaring(term terms.Term) iter.Seq[*document] {
	return func(yield func(*document) bool) {
		for i, chunk := range r.snapshot.Chunks() {
			found, at := byDeclaredName.Of(chunk).Match(uint64(term)), 0
			for id := 0; found>>id != 0 && id < len(chunk.Files); id++ {
				if chunk.Files[id] == nil {
					continue
				}
				if at++; found>>id&1 != 0 && !yield(&r.shelves[i][at-1]) {
					return
				}
			}
		}
	}
}

// named returns the hits of the query as a name.
func (r *run) named() []Hit {
	n, ok := parseName(r.Text)
	if !ok {
		return nil
	}
	var hits []Hit
	term, folded := terms.Name(n.simple), terms.Fold(n.simple)
	for d := range r.declaring(term) {
		for id, use := range terms.Find(d.index, term).All() {
			if use&terms.InName == 0 {
				continue
			}
			if hit, ok := r.rate(n, d, id); ok && terms.Fold(hit.Symbol.Name()) == folded {
				hits = append(hits, hit)
			}
		}
	}
	if len(hits) == 0 && (len(n.qualifiers) > 0 || !hasTerm(r.snapshot, term)) {
		hits = r.misspelt(n)
	} else if slices.ContainsFunc(hits, func(hit Hit) bool { return hit.Match == Exact }) {
		// The name was spelt right, so only likely symbols of a like name come before those that match by words.
		hits = slices.DeleteFunc(hits, func(hit Hit) bool { return hit.Match == Alike && hit.Score < secondary })
	}
	if len(hits) > 1 {
		sortCentral(hits, namesakeBonus)
	}
	return slices.DeleteFunc(hits, func(hit Hit) bool { return !r.admit(hit.Symbol) })
}

// rate returns the hit of a declaration whose simple name is taken for n's, if it fits n's qualifiers.
func (r *run) rate(n name, d *document, id facts.DeclID) (Hit, bool) {
	decl := d.decl(id)
	fit, sameCase := n.fit(d, id)
	if fit == 0 {
		return Hit{}, false
	}
	match := Alike
	if sameCase && strings.TrimPrefix(decl.Name(), "#") == n.simple {
		match = Exact
	}
	score := fit * d.standing * weight(decl.Facts())
	// Of the declarations of one symbol, the one with a body or a type of its own stands for it.
	if decl.Facts().Is(facts.Overload | facts.Assigned) {
		score *= 0.9
	}
	if _, base := subject(d.Path); strings.EqualFold(base, n.simple) {
		score *= 1.2
	}
	return Hit{r.snapshot.Symbol(decl), match, score}, true
}

// fit rates how well the qualifiers of n describe the place of a declaration. It is zero if they do not.
func (n name) fit(d *document, id facts.DeclID) (fit float64, sameCase bool) {
	if len(n.qualifiers) == 0 {
		if decl := d.decl(id).Facts(); decl.Parent != 0 || decl.Owner != 0 {
			return 0.7, true
		}
		return 1, true
	}
	owners := splitName(d.Facts.QualifiedName(id))
	owners = owners[:max(len(owners)-1, 0)]
	if slices.Equal(owners, n.qualifiers) {
		return 100, true
	}
	places := slices.Concat(splitName(d.Path), []string{d.Facts.Package}, owners)
	rest, sameCase := n.qualifiers, true
	fit = 1
	for i, place := range slices.Backward(places) {
		last := len(rest) - 1
		switch {
		case last < 0:
			return fit, sameCase
		case terms.Fold(place) == terms.Fold(rest[last]):
			rest, sameCase = rest[:last], sameCase && place == rest[last]
		case i >= len(places)-len(owners):
			fit *= 0.2
		default:
			fit *= 0.9
		}
	}
	if len(rest) > 0 {
		return 0, false
	}
	return fit, sameCase
}
