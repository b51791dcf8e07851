package jvm

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// Introduce adds a declaration. No scope binds a member: it is found through its class, among those inherited.
func (x *Names) Introduce(s extract.Spec) facts.DeclID {
	if x.InBody() {
		return x.Declare(s)
	}
	return x.Member(s)
}

// InClass reports whether what is declared here is a member of a class.
func (x *Names) InClass() bool { return !x.InBody() && x.Current() != 0 }

// Local returns the value of a local variable, or unknown if there is none.
func (x *Names) Local(name string) extract.Expr {
	if !x.Bound(name) {
		return extract.Unknown
	}
	value, _ := x.Lookup(name, 0)
	return value
}

// Named is Use for a name that may be in backquotes.
func (x *Names) Named(at extract.Node, kind facts.EdgeKind, mode facts.Mode) extract.Expr {
	if name := Name(at); name != at.Text() && !x.Bound(at.Text()) {
		e := x.Free(name, mode)
		x.Refer(e, at, kind)
		return e
	}
	return x.Use(at, kind, mode)
}

// Selected is UseMember for a name that may be in backquotes.
func (x *Names) Selected(receiver extract.Expr, at extract.Node, kind facts.EdgeKind, mode facts.Mode) extract.Expr {
	if name := Name(at); name != at.Text() {
		e := x.Select(receiver, name, mode)
		x.Refer(e, at, kind)
		return e
	}
	return x.UseMember(receiver, at, kind, mode)
}

// Number returns the type of a numeric literal.
func (x *Names) Number(text string, fractional bool) extract.Expr {
	switch {
	case fractional && strings.TrimRight(text, "fF") != text:
		return x.Builtin("Float")
	case fractional:
		return x.Builtin("Double")
	case strings.ContainsAny(text, "lL"):
		return x.Builtin("Long")
	}
	return x.Builtin("Integer")
}

// Functional lets a lambda stand for an interface that leaves exactly one method to implement.
// The signature of such a method must reach to its end.
func (x *Names) Functional(id facts.DeclID) {
	var only facts.DeclID
	for member, d := range x.MembersOf(id) {
		if d.Kind == facts.Method && d.HeadEnd == d.End && !IsOfObject(x.Text(d.Name)) {
			if only != 0 {
				return
			}
			only = member
		}
	}
	if only != 0 {
		x.CallableAs(only)
	}
}

// IsOfObject reports whether every class has a method of that name.
func IsOfObject(name string) bool {
	switch name {
	case "equals", "hashCode", "toString", "getClass", "notify", "notifyAll", "wait":
		return true
	}
	return false
}
