package taint

import (
	"maps"
	"slices"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/link"
)

// A basis is the files that some reading rests on. It has nil if the reading found something, or rests on more than files.
type basis map[*link.File]bool

// restsOn adds a file, or nil, to the basis of the reading under way.
func (a *analysis) restsOn(f *link.File) { a.basis[f] = true }

// apart does a reading whose result others will use, and returns its basis.
func (a *analysis) apart(read func()) basis {
	outer, own := a.basis, basis{}
	a.basis, a.depth = own, a.depth+1
	read()
	a.basis, a.depth = outer, a.depth-1
	maps.Copy(outer, own)
	return own
}

// barren is the key under which a file keeps the basis of a reading that found nothing, of local input or the rest.
type barren bool

// isBarren reports whether a file would give nothing again. After an edit, that spares most of the work.
func (a *analysis) isBarren(file graph.Symbol) bool {
	kept, ok := file.Decl().Unit.Derived.Load(barren(a.local))
	if !ok {
		return false
	}
	for f := range kept.(basis) {
		if file.Snapshot().Program().File(f.Path) != f || a.routes[f.Path] != nil {
			return false
		}
	}
	return true
}

// screened is the key under which a file keeps whether it is worth reading, for local input or the rest.
type screened bool

type verdict struct {
	links any
	worth bool
}

// isWorthReading reports, without parsing it, whether a file may have a source, a weak cipher, or a statement that is built from a parameter.
func isWorthReading(file graph.Symbol, local bool) bool {
	linked := file.Snapshot().Program().File(file.Path())
	if old, ok := linked.Derived.Load(screened(local)); ok && old.(verdict).links == linked.Links {
		return old.(verdict).worth
	}
	data, err := file.Snapshot().Checkout().Read(file.Path())
	if err != nil {
		return false
	}
	l, text := languageOf(file.Dialect()), string(data)
	hasSQL := mentions(text, "WHERE VALUES") || mentions(text, "where values") && mentions(text, `"select 'select `+"`select"+` "update "delete "insert`)
	matters := func(a *api) bool {
		if a.role == yields {
			return a.kind.IsLocal() == local
		}
		return a.role == sink && !local && (a.class == Crypto || a.class == SQL && hasSQL || a.isShell || a.needs == inScript && mentions(text, `"-c" '-c'`))
	}
	worth := mentions(text, l.hints) || local && mentions(text, "argv input( getenv $_ENV") || !local && mentions(text, "InsecureSkipVerify rejectUnauthorized")
	for _, name := range linked.Links.Externals {
		name = l.canonical(l.shorten(name))
		worth = worth || !local && name == "net/http.Request.URL" || slices.ContainsFunc(l.all(name), matters)
	}
	for _, target := range linked.Links.Targets {
		word := l.unresolved[target.Key]
		worth = worth || word != "" && slices.ContainsFunc(l.byWord[word], func(p pattern) bool { return (p.name == word || p.class == SQL || l == java) && matters(p.api) })
	}
	linked.Derived.Store(screened(local), verdict{linked.Links, worth})
	return worth
}
