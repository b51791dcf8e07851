package taint

import (
	"slices"

	"github.com/trace/trace/core/graph"
)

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
	worth := mentions(text, l.hints) || !local && mentions(text, "InsecureSkipVerify rejectUnauthorized")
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
