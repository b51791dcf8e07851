package jvm

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// A Path is the identifiers of a dotted name.
type Path []extract.Node

// Name returns the text of an identifier, without the backquotes that may surround it.
func Name(n extract.Node) string { return strings.Trim(n.Text(), "`") }

func (p Path) String() string {
	var text strings.Builder
	for i, part := range p {
		if i > 0 {
			text.WriteByte('.')
		}
		text.WriteString(Name(part))
	}
	return text.String()
}

// IsCapitalized reports whether a name is spelled as those of classes are.
func IsCapitalized(name string) bool {
	initial, _ := utf8.DecodeRuneInString(name)
	return unicode.IsUpper(initial)
}

// Names describes imports and qualified names.
type Names struct {
	*extract.Builder
	wildcards []extract.Expr
}

// ImportOne makes the last name of a path, or alias if there is one, stand for it in the file.
func (x *Names) ImportOne(p Path, alias, whole extract.Node) {
	if len(p) == 0 {
		return
	}
	last := p[len(p)-1]
	target := x.Import(p[:len(p)-1].String(), Name(last), 0)
	x.Refer(target, last, facts.Imports)
	if !alias.Exists() {
		alias = last
	}
	x.Alias(extract.Spec{Flags: facts.FileScoped, At: alias, Name: Name(alias), Whole: whole}, target)
}

// ImportAll offers the members of a package or a class to the rest of the file, after those of its own package.
func (x *Names) ImportAll(p Path) {
	if len(p) == 0 {
		return
	}
	x.Refer(x.Offer(p.String()), p[len(p)-1], facts.Imports)
}

// Offer is ImportAll without a reference. It returns the package or the class.
func (x *Names) Offer(name string) extract.Expr {
	source := x.Import(name, "", 0)
	x.Prefer(source)
	return source
}

// maxWildcards bounds those at the top of a file, each of which every name is looked up in.
const maxWildcards = 256

// Prefer offers the members of a value to the rest of the scope.
func (x *Names) Prefer(source extract.Expr) {
	if x.Current() != 0 || x.InBody() {
		x.Receive(source)
	} else if len(x.wildcards) < maxWildcards {
		x.wildcards = append(x.wildcards, source)
		x.Receivers = x.List(append([]extract.Expr{extract.None}, x.wildcards...)...)
	}
}

// InPackage returns the class that a path names if all before its last name is a
// package, as in java.util.List. Only convention tells that from a chain of fields.
func (x *Names) InPackage(p Path, kind facts.EdgeKind, mode facts.Mode) (extract.Expr, bool) {
	if len(p) < 2 {
		return extract.Unknown, false
	}
	last, qualifier := p[len(p)-1], p[:len(p)-1]
	if name := Name(last); mode&facts.AsType == 0 && (!IsCapitalized(name) || x.Bound(p[0].Text()) || len(p) == 2 && name == strings.ToUpper(name)) {
		return extract.Unknown, false
	}
	for _, part := range qualifier {
		if name := part.Text(); name != strings.ToLower(name) {
			return extract.Unknown, false
		}
	}
	class := x.Import(qualifier.String(), Name(last), 0)
	x.Refer(class, last, kind)
	return class, true
}

// Qualified describes a dotted name. Its last part is looked up in one mode, and those before it in another.
func (x *Names) Qualified(p Path, kind facts.EdgeKind, mode, outer facts.Mode) extract.Expr {
	switch len(p) {
	case 0:
		return extract.Unknown
	case 1:
		return x.Named(p[0], kind, mode)
	}
	if len(p) > maxParts {
		return extract.Unknown
	}
	if class, ok := x.InPackage(p, kind, mode); ok {
		return class
	}
	return x.Selected(x.Qualified(p[:len(p)-1], facts.References, outer, outer), p[len(p)-1], kind, mode)
}

// maxParts bounds a dotted name.
const maxParts = 64
