package wiring

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

// An Event is a signal, a task, a job, a topic or a message, with the places that send it and those that receive it.
type Event struct {
	Name, Framework    string
	Senders, Listeners []Party
}

// A Party is one end of an event.
type Party struct {
	Site
	// Handler is what a listener runs, if that has a name.
	Handler graph.Symbol
	// Only is the sender that a listener is limited to, or the side of a socket.
	Only Ref
}

// A message is one place that sends or receives.
type message struct {
	Site
	framework string
	key       Ref
	listens   bool
	// handler is a function, or a class whose method is to run.
	handler Ref
	method  string
	only    Ref
	// alias is another name by which it may be sent.
	alias string
	// unsure is set for a call that sends only if something listens.
	unsure bool
}

// A channel says that some calls or decorators send or receive by a key.
type channel struct {
	// from has the packages, and names the functions. With byOrigin it is enough that the receiver comes from a package.
	from, names string
	byOrigin    bool
	// key and handler are choices of [read.Call.Arg]. Without key, that is the receiver.
	key, handler string
	listens      bool
	// only is the argument that limits a listener, and side is that of a socket.
	only, side string
	// hint is how a receiver of unknown origin must be named to count, in any case.
	hint string
}

// channels returns the reading of a pass that is all channels.
func channels(all ...channel) func(*reader) { return func(r *reader) { r.channels(all...) } }

func (r *reader) channels(all ...channel) {
	var names string
	for _, ch := range all {
		names += ch.names + " "
	}
	for c := range r.calls(names) {
		for _, ch := range all {
			if wordlist.Has(ch.names, c.Name) && r.isOn(ch, c) {
				r.messages(ch, c)
				break
			}
		}
	}
}

func (r *reader) isOn(ch channel, c read.Call) bool {
	if ch.hint != "" {
		name := source.NameOf(cmp.Or(first(r.Chain(c.Node)).Receiver, c.Receiver)).Text() + " " + source.NameOf(c.Receiver).Text()
		return c.To.IsZero() && strings.Contains(strings.ToLower(name), ch.hint) && r.Origin(c.Receiver).External == ""
	} else if ch.from == "" {
		return c.IsGlobal()
	}
	return c.From(ch.from) || ch.byOrigin && !c.To.InProject() && dotted.Within(r.Origin(c.Receiver).External, ch.from)
}

func (r *reader) messages(ch channel, c read.Call) {
	m := message{framework: r.framework, listens: ch.listens, only: r.ref(c.Arg(ch.only))}
	if ch.side != "" || m.only.Name == "None" {
		m.only.Name = ch.side
	}
	keys := c.Receiver
	if ch.key != "" {
		keys = c.Arg(ch.key)
	}
	if inner := r.Call(keys); wordlist.Has("of asList singleton singletonList listOf", inner.Name) {
		keys = inner.Node.Get(syntax.Value)
	}
	if d := c.Decorated(); d.Node != nil {
		m.Site, m.handler = r.declared(d), refTo(d.Symbol())
	} else {
		m.Site = r.site(cmp.Or(keys, c.Node))
		m.handler, m.method = r.handler(c.Arg(ch.handler))
	}
	elements := read.Elements(keys)
	if keys.Is(syntax.Arguments) {
		elements = slices.Collect(keys.Code())
	}
	for _, key := range elements {
		if m.key = r.key(key); m.key.Name != "" {
			r.found.messages = append(r.found.messages, m)
		}
	}
}

// key returns the string or the symbol that an expression stands for. It is zero for one that is known only when the program runs.
func (r *reader) key(n node) Ref {
	if text := r.String(n); text != "" {
		return Ref{Name: text}
	}
	in, value := r.Follow(n)
	if to := in.Named(value); value.Is(syntax.Call) && to.InProject() && to.IsType() && r.Dialect() != "python" {
		return refTo(to) // an instance, which stands for its class
	}
	switch to := r.Named(n); {
	case to.IsZero() || read.Unwrap(n).Is(syntax.Call) && r.Dialect() != "php" || to.Kind() == "property" && !value.Is(syntax.Call):
		return Ref{}
	case to.IsExternal():
		return Ref{Name: to.Name()}
	default:
		return refTo(to)
	}
}

// handler returns what an argument names: a function, a class, or [Class::class, 'method']. It is zero for a function that is written in place.
func (r *reader) handler(n node) (handler Ref, method string) {
	if parts := read.Elements(n); len(parts) == 2 {
		n, method = parts[0], r.String(parts[1])
	}
	if to := r.Named(n); !n.Is(syntax.Function) && to.InProject() {
		handler = refTo(to)
	}
	return handler, method
}

func (w *Wiring) joinEvents(found *findings) {
	type identity struct {
		framework string
		key       Ref
	}
	events, unsure := map[identity]*Event{}, map[*Event]bool{}
	for _, listens := range [...]bool{true, false} {
		for _, m := range found.messages {
			id := identity{m.framework, m.key}
			if m.listens != listens {
				continue
			}
			e := events[id]
			if e == nil {
				e = &Event{Name: m.key.Name, Framework: m.framework}
				events[id], w.Events, unsure[e] = e, append(w.Events, e), m.unsure
				w.addOwnListener(e, m)
			}
			if listens {
				e.Listeners = append(e.Listeners, Party{m.Site, w.handlerOf(m), m.only})
			} else {
				e.Senders = append(e.Senders, Party{Site: m.Site, Only: m.only})
			}
			if m.alias != "" {
				events[identity{m.framework, Ref{Name: m.alias}}] = e
			}
		}
	}
	w.Events = slices.DeleteFunc(w.Events, func(e *Event) bool { return unsure[e] && len(e.Listeners) == 0 })
	for _, e := range w.Events {
		w.linkEvent(e)
	}
	slices.SortStableFunc(w.Events, func(a, b *Event) int {
		return cmp.Or(cmp.Compare(a.Framework, b.Framework), cmp.Compare(a.Name, b.Name))
	})
}

func (w *Wiring) handlerOf(m message) graph.Symbol {
	handler := w.Symbol(m.handler)
	return cmp.Or(member(handler, cmp.Or(m.method, "handle")), member(handler, "__invoke"), handler)
}

// addOwnListener has a Laravel job listen to itself.
func (w *Wiring) addOwnListener(e *Event, m message) {
	if m.framework != laravelEvents.framework || m.listens {
		return
	}
	if job := w.Symbol(m.key); !job.IsZero() {
		if handle := cmp.Or(member(job, "handle"), member(job, "__invoke")); !handle.IsZero() {
			e.Listeners = append(e.Listeners, Party{Site: siteOf(handle), Handler: handle})
		}
	}
}

func (w *Wiring) linkEvent(e *Event) {
	// A listener that is both registered and discovered counts once.
	seen := map[Party]bool{}
	e.Listeners = slices.DeleteFunc(e.Listeners, func(l Party) bool {
		id := Party{Handler: l.Handler, Only: l.Only}
		isKnown := seen[id] && !l.Handler.IsZero()
		seen[id] = true
		return isKnown
	})
	for _, l := range e.Listeners {
		w.keep(l.Handler, e.Framework)
		w.link(l.Site, graph.References, l.Handler)
		for _, s := range e.Senders {
			if e.reaches(s, l) {
				w.link(s.Site, graph.Calls, cmp.Or(l.Handler, w.At(l.Site)))
			}
		}
	}
}

// reaches reports whether a listener may hear a sender: a socket is heard on the other side, and a signal by those who wait for its sender.
func (e *Event) reaches(sender, listener Party) bool {
	if e.Framework == socketIO.framework {
		return sender.Only != listener.Only || sender.Only == Ref{}
	}
	return listener.Only.key == 0 || sender.Only.key == 0 || listener.Only == sender.Only
}
