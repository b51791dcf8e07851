package answer

import (
	"github.com/trace/trace/core/framework"
)

// Route returns where a route is registered, with its handler's name as the text.
func Route(r framework.Route) Location {
	l := Location{Line: r.Line, Name: r.String(), Kind: "route"}
	if !r.In.IsZero() {
		l.Path = r.In.Path()
	}
	if h := r.Handler; !h.IsInline() && h.Name != l.Path {
		if l.Text = h.Name; !h.Symbol.IsZero() {
			l.ID = h.Symbol.ID()
		}
	}
	if r.IsUnmounted {
		l.Note = "its router is not seen to be mounted"
	}
	return l
}
