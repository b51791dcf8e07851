package intake

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/trace/trace/telemetry/internal/db"
)

// A Graph knows the symbols of a code base.
type Graph interface {
	// Resolve returns the one symbol that code stands for, or false.
	Resolve(code Code) (Symbol, bool)
}

// Routes is a Graph that also knows the handlers of routes, for the spans that name no code.
type Routes interface {
	// Handler returns the one symbol that serves a route, or false.
	Handler(method, route string) (Symbol, bool)
}

// A Symbol is a declaration of the code base.
type Symbol struct {
	ID   string
	Path string
	// ByName marks a match that rests on a bare name, with no file or namespace to bear it out.
	ByName bool
	// Closure marks a nameless function within the symbol, whose calls are not calls of the symbol.
	Closure bool
}

// A Query chooses spans. An empty field matches all.
type Query struct {
	Graph Graph
	// Symbol is the id of one, and Path the file of any.
	Symbol, Path string
	// Route is such as /users/{id}, and Method such as GET.
	Route, Method string
	Service       string
	Since         time.Time
}

// A place is a site with what the graph makes of it.
type place struct {
	site
	symbol Symbol
	chosen bool
	// byRoute is set if the symbol is only the handler of the span's route. The span times middleware too.
	byRoute bool
}

// label is what answers call the place, or "" if it is nothing that a person could look up.
func (p *place) label() string {
	if p.byRoute {
		return p.route()
	} else if p.symbol.Closure {
		return p.symbol.ID + " (closure)"
	}
	return cmp.Or(p.symbol.ID, p.route())
}

func (p *place) route() string { return strings.TrimSpace(p.Method + " " + p.Route) }

// A view is one state of the store, seen through a query.
type view struct {
	Query
	tx     *db.Tx
	places map[int64]*place
}

func (s *Store) view(ctx context.Context, q Query, f func(*view)) error {
	return s.db.Read(ctx, func(tx *db.Tx) error {
		v, symbols := &view{Query: q, tx: tx, places: map[int64]*place{}}, map[Code]Symbol{}
		for row := range tx.Rows("SELECT id, site FROM sites") {
			var id int64
			var key []byte
			p := &place{}
			row.Scan(&id, &key)
			if err := json.Unmarshal(key, &p.site); err != nil {
				return err
			}
			symbol, known := symbols[p.Code]
			if !known && q.Graph != nil && p.Code != (Code{}) {
				if found, ok := q.Graph.Resolve(p.Code); ok {
					symbol = found
				}
				symbols[p.Code] = symbol
			}
			if routes, ok := q.Graph.(Routes); ok && symbol.ID == "" && p.Route != "" {
				symbol, p.byRoute = routes.Handler(p.Method, p.Route)
			}
			p.symbol = symbol
			p.chosen = q.chooses(p)
			v.places[id] = p
		}
		f(v)
		return nil
	})
}

func (q Query) chooses(p *place) bool {
	is := func(want, have string) bool { return want == "" || want == have }
	return is(q.Symbol, p.symbol.ID) && is(q.Path, p.symbol.Path) && is(q.Service, p.Service) && is(strings.ToUpper(q.Method), p.Method) &&
		(q.Route == "" || p.Route != "" && sameRoute(q.Route, p.Route))
}

// narrows reports whether the query asks about certain code.
func (q Query) narrows() bool { return q.Symbol != "" || q.Path != "" || q.Route != "" }
