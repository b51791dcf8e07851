package wiring

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

// A Livewire is one of that framework's components.
type Livewire struct {
	// Name is the one that templates use, such as "forum.edit-reply".
	Name string
	Site
	// Properties and Actions are its public members.
	Properties, Actions []string
	View                graph.Symbol
	// Bindings are the wire: attributes of its view.
	Bindings []WireBinding

	viewName string
}

// A WireBinding is an attribute such as wire:click="save".
type WireBinding struct {
	Site
	Attribute, Value string
	// Member is zero if the component has none of that name.
	Member graph.Symbol
}

var livewire = pass{framework: "livewire", dialects: "php", packages: "Livewire.Component", read: func(r *reader) {
	for _, class := range r.Classes() {
		if r.Derives(class.Symbol(), "Livewire.Component") {
			r.livewireComponent(class)
		}
	}
}}

func (r *reader) livewireComponent(class read.Declaration) {
	symbol := class.Symbol()
	r.follow(symbol, graph.Extends)
	r.keep(symbol)
	l := Livewire{Name: separate(class.Name, '-'), Site: r.declared(class)}
	if _, below, ok := strings.Cut("/"+r.Path(), "/Livewire/"); ok {
		l.Name = strings.ReplaceAll(separate(strings.TrimSuffix(below, ".php"), '-'), "/", ".")
	}
	listen := func(at node, event, method string) {
		r.found.messages = append(r.found.messages, message{
			Site: r.site(at), framework: r.framework, key: Ref{Name: event}, handler: refTo(symbol), method: method, listens: true,
		})
	}
	for _, d := range class.Members() {
		if on := read.Find(d.Decorators(), "Livewire", "On"); on.Node != nil {
			for _, event := range r.Strings(on.Arg("0")) {
				listen(on.Node, event, d.Name)
			}
		}
		switch isPublic := !d.Has("protected") && !d.Has("private") && !d.Has("static"); {
		case d.Name == "listeners":
			for item := range d.Value.Code() { // 'event' => 'method', or one name for both
				event := r.String(read.Child(item, ""))
				listen(item, event, cmp.Or(r.String(read.Get(r.Entries(d.Value), event)), event))
			}
		case d.IsMethod() && isLivewireHook(d.Name):
			r.keep(d.Symbol())
		case isPublic && d.IsMethod():
			l.Actions = append(l.Actions, d.Name)
		case isPublic:
			l.Properties = append(l.Properties, d.Name)
		}
	}
	for c := range r.Calls(class.Node, "dispatch emit emitUp emitSelf view") {
		if name := c.String("0"); name != "" && c.Receiver.Text() == "$this" {
			r.found.messages = append(r.found.messages, message{Site: r.site(c.Node), framework: r.framework, key: Ref{Name: name}})
		} else if c.IsGlobal() && c.Name == "view" && r.Enclosing(c.Node).Name() == "render" {
			l.viewName = name
		}
	}
	r.found.livewire = append(r.found.livewire, l)
}

func isLivewireHook(name string) bool {
	return slices.ContainsFunc([]string{"updating", "updated", "hydrate", "dehydrate"}, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) ||
		wordlist.Has("mount render rendering rendered boot booted rules messages placeholder", name)
}

func (x laravelIndex) joinLivewire(l *Livewire) {
	v := view{Site: l.Site, to: Ref{Name: cmp.Or(l.viewName, "livewire."+l.Name)}, via: "view"}
	if l.View = x.find(v); l.View.IsZero() {
		return
	} else if l.viewName == "" {
		x.render(v, l.View)
	}
	members := membersByName(x.At(l.Site))
	for _, mark := range templateMarks.Of(l.View) {
		for _, a := range mark.Attributes {
			directive, isWire := strings.CutPrefix(strings.Split(a.Name, ".")[0], "wire:")
			name := first(read.FreeNames(a.Value))
			if !isWire || name == "" || name[0] == '$' || wordlist.Has("key loading confirm target navigate ignore dirty offline stream transition current", directive) {
				continue
			}
			b := WireBinding{siteOf(l.View).below(a.Line), a.Name, a.Value, members[name]}
			l.Bindings = append(l.Bindings, b)
			x.linkMember(b.Site, b.Member)
		}
	}
}
