package routes

import (
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/value"
)

func (h *host) argument(c *value.Call, a argument) value.Value {
	v, _ := h.locate(c, a)
	return v
}

// locate returns an argument, and its position or -1. Keywords go before positions.
func (h *host) locate(c *value.Call, a argument) (v value.Value, position int) {
	position = -1
	for place := range strings.FieldsSeq(string(a)) {
		if place == "last" {
			position = len(c.Args) - 1
		} else if place[0] <= '9' {
			position, _ = strconv.Atoi(place)
		} else if v = c.Keywords.Get(place); v != nil {
			return v, -1
		}
		for _, arg := range c.Args {
			if options, ok := arg.(*value.Record); ok && options.Class == nil && options.Get(place) != nil {
				return options.Get(place), -1
			}
		}
	}
	if position < 0 || position >= len(c.Args) {
		return nil, -1
	}
	return c.Args[position], position
}

// isPath tells the first argument of use("/a", f) from that of use(f).
func (h *host) isPath(v value.Value) bool {
	switch v := v.(type) {
	case nil, *value.Function, *value.Call, value.Tracked, *value.Record:
		return false
	case *value.List:
		items := h.Items(v)
		return len(items) > 0 && h.isPath(items[0])
	case *value.Named:
		if symbol := h.Symbol(v); v.Library != "" && !strings.HasPrefix(v.Library, "process.env") || !symbol.IsZero() && symbol.IsCallable() {
			return false
		}
		text := h.Texts(v)[0]
		return !text.HasHoles() || strings.HasPrefix(string(text), "/")
	}
	return true
}

const httpMethods = "GET POST PUT PATCH DELETE HEAD OPTIONS TRACE CONNECT"

// anyMethod is that of a route that takes all.
const anyMethod = "ANY"

func (h *host) verbs(m *method, name string, c *value.Call) []string {
	if verbs := h.verbsOf(h.argument(c, m.verbsIn)); verbs != nil {
		return verbs
	} else if m.verbs != "" {
		return strings.Fields(m.verbs)
	}
	return []string{verbNamed(name)}
}

// verbsOf reads strings, and constants such as http.MethodGet and RequestMethod.GET.
func (h *host) verbsOf(v value.Value) (verbs []string) {
	for _, item := range h.Items(v) {
		if s, ok := h.Constant(item); ok {
			verbs = append(verbs, strings.Replace(strings.ToUpper(s), "ALL", anyMethod, 1))
		} else if n, ok := h.Force(item).(*value.Named); ok {
			verbs = append(verbs, verbNamed(n.Name))
		}
	}
	return verbs
}

// verbNamed returns the HTTP method in a name such as "get", "MapPost" or "PutMapping".
func verbNamed(name string) string {
	upper := strings.ToUpper(name)
	for verb := range strings.FieldsSeq(httpMethods) {
		if strings.Contains(upper, verb) {
			return verb
		}
	}
	return anyMethod
}
