package intake

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/trace/trace/telemetry/internal/otlp"
	"github.com/trace/trace/telemetry/internal/scrub"
)

// Code is what a span says of the code that it measured. Any of it may be missing.
type Code struct {
	// Function has its namespace, as in "shop.billing.Invoice.total" or "example.com/shop/billing.(*Invoice).Total".
	Function string `json:"function,omitempty"`
	// File is a path on the machine that ran the code.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	// Name is the span's own name, given only where it names no function.
	Name string `json:"name,omitempty"`
}

// A Dependency is something outside a process that it called.
type Dependency struct {
	// Kind is database, messaging, rpc, http or service.
	Kind string `json:"kind"`
	// System is such as postgresql or kafka.
	System string `json:"system,omitempty"`
	// Target is the database, queue, service or host.
	Target string `json:"target,omitempty"`
}

// Label returns such as "database postgresql orders".
func (d Dependency) Label() string {
	return strings.Join(strings.Fields(d.Kind+" "+d.System+" "+d.Target), " ")
}

// A site is all that is kept of a span's attributes. Queries, full URLs and headers are not among them.
type site struct {
	Service string `json:"service,omitempty"`
	Code
	Method string     `json:"method,omitempty"`
	Route  string     `json:"route,omitempty"`
	Calls  Dependency `json:"calls,omitzero"`
}

const maxSiteText = 512

func (s site) encode(r Redactor) string {
	for _, text := range []*string{&s.Service, &s.Function, &s.File, &s.Name, &s.Method, &s.Route, &s.Calls.System, &s.Calls.Target} {
		*text = fmt.Sprintf("%.*s", maxSiteText, scrub.Text(r, *text))
	}
	key, _ := json.Marshal(s) // It holds only plain values.
	return string(key)
}

type attributes []otlp.Attribute

// get returns the value of the first key that has one. Older names follow those of the current conventions.
func (list attributes) get(keys ...string) string {
	for _, key := range keys {
		for _, a := range list {
			if a.Key == key {
				return fmt.Sprint(a.Value)
			}
		}
	}
	return ""
}

func (s *Store) siteOf(resource attributes, span otlp.Span) site {
	a := attributes(span.Attributes)
	at := site{Service: resource.get("service.name"), Code: s.codeOf(a)}
	if span.Kind == otlp.Client || span.Kind == otlp.Producer {
		if at.Calls = dependencyOf(a); at.Calls.Kind != "" {
			return at // Its name may be a query.
		}
	}
	if at.Route = a.get("http.route"); at.Route == "" {
		for _, pattern := range s.routes {
			if match := pattern.FindStringSubmatch(span.Name); match != nil {
				at.Route = cmp.Or(at.Route, match[len(match)-1])
			}
		}
	}
	if method := a.get("http.request.method", "http.method"); at.Route != "" {
		at.Method = strings.ToUpper(method)
	} else if at.Function == "" && method == "" && !strings.ContainsAny(span.Name, " ?=") { // Such a name is no function's, and may hold data.
		at.Name = span.Name
	}
	return at
}

func (s *Store) codeOf(a attributes) Code {
	code := Code{Function: a.get("code.function.name", "code.function"), File: a.get("code.file.path", "code.filepath")}
	code.Line, _ = strconv.Atoi(a.get("code.line.number", "code.lineno"))
	if namespace := a.get("code.namespace"); namespace != "" && code.Function != "" && !strings.HasPrefix(code.Function, namespace+".") {
		code.Function = namespace + "." + code.Function
	}
	for _, key := range s.options.FunctionAttributes {
		if !strings.HasPrefix(key, "code.") {
			code.Function = cmp.Or(code.Function, a.get(key))
		}
	}
	return code
}

func dependencyOf(a attributes) Dependency {
	peer := a.get("service.peer.name", "peer.service", "server.address", "net.peer.name")
	if system := a.get("db.system.name", "db.system"); system != "" {
		return Dependency{"database", system, cmp.Or(a.get("db.namespace", "db.name"), peer)}
	}
	if system := a.get("messaging.system"); system != "" {
		return Dependency{"messaging", system, cmp.Or(a.get("messaging.destination.template", "messaging.destination.name", "messaging.destination"), peer)}
	}
	if system := a.get("rpc.system.name", "rpc.system"); system != "" {
		return Dependency{"rpc", system, cmp.Or(a.get("rpc.service"), peer)}
	}
	if a.get("http.request.method", "http.method") != "" {
		if address, err := url.Parse(a.get("url.full", "http.url")); err == nil {
			peer = cmp.Or(peer, address.Hostname())
		}
		return Dependency{Kind: "http", Target: peer}
	}
	if peer != "" {
		return Dependency{Kind: "service", Target: peer}
	}
	return Dependency{}
}

// sameRoute reports whether two routes differ only in how they write their parameters.
func sameRoute(a, b string) bool {
	shape := func(route string) string {
		parts := strings.Split(strings.Trim(route, "/^$"), "/")
		for i, part := range parts {
			if strings.IndexAny(part, ":{<[(") == 0 {
				parts[i] = ":"
			}
		}
		return strings.Join(parts, "/")
	}
	return shape(a) == shape(b)
}
