package scala

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/lang/internal/jvm"
)

// enter makes a package within the file's own the one that it declares into. The outer stays in view.
func (x *extractor) enter(name string) {
	if x.File.Package != "" {
		x.Offer(x.File.Package)
		name = x.File.Package + "." + name
	}
	x.File.Package = name
}

// packageClause describes one, or a package object. A file has one package, so after its first declaration none is entered.
func (x *extractor) packageClause(n node) {
	name := strings.ReplaceAll(n.Field("name").Text(), "`", "")
	switch {
	case !x.declared:
		x.enter(name)
		x.statements(n.Field("body"))
	case n.Kind() == "package_object":
		x.template(n)
	default:
		x.statements(n.Field("body"))
	}
}

func (x *extractor) imports(n node) {
	var path jvm.Path
	flush := func() {
		if len(path) > 0 {
			x.importOne(path, node{}, n)
		}
		path = nil
	}
	for child := range n.All() {
		switch {
		case child.Kind() == ",":
			flush()
		case !child.Named() || child.Text() == "_root_" || extract.IsComment(child):
		case child.FieldName() == "path":
			path = append(path, child)
		case child.Kind() == "namespace_selectors":
			for selector := range child.Children() {
				x.selector(path, selector, n)
			}
			path = nil
		default:
			x.selector(path, child, n)
			path = nil
		}
	}
	flush()
}

func (x *extractor) selector(from jvm.Path, n, whole node) {
	switch n.Kind() {
	case "namespace_wildcard":
		x.importAll(from)
	case "identifier", "operator_identifier":
		x.importOne(append(slices.Clip(from), n), node{}, whole)
	case "arrow_renamed_identifier", "as_renamed_identifier":
		if alias := n.Field("alias"); alias.Kind() != "wildcard" {
			x.importOne(append(slices.Clip(from), n.Field("name")), alias, whole)
		}
	}
}

func (x *extractor) importOne(p jvm.Path, alias, whole node) {
	last := p[len(p)-1]
	if x.Current() == 0 && !x.InBody() && !x.isInScope(p[0]) {
		x.ImportOne(p, alias, whole)
		return
	}
	var target expr
	if x.isInScope(p[0]) {
		target = x.Select(x.path(p[:len(p)-1], facts.References, 0), jvm.Name(last), 0)
	} else {
		target = x.Import(p[:len(p)-1].String(), jvm.Name(last), 0)
	}
	x.Refer(target, last, facts.Imports)
	if !alias.Exists() {
		alias = last
	}
	s := extract.Spec{At: alias, Name: jvm.Name(alias), Whole: whole}
	if x.Current() == 0 {
		s.Flags = facts.FileScoped
	}
	x.Alias(s, target)
}

// importAll offers members to the rest of the scope.
func (x *extractor) importAll(p jvm.Path) {
	switch {
	case len(p) == 0:
	case x.isInScope(p[0]):
		x.Prefer(x.path(p, facts.Imports, 0))
	default:
		source := x.Offer(p.String())
		x.Refer(source, p[len(p)-1], facts.Imports)
	}
}
