package typescript

import (
	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

// required returns the string of require("..."), if n is such a call.
func required(n node) node {
	if n.Kind() == "call_expression" && n.Field("function").Text() == "require" {
		if source := extract.First(n.Field("arguments")); source.Kind() == "string" {
			return source
		}
	}
	return node{}
}

// isExports reports whether n is the module's own `exports` object.
func (x *extractor) isExports(n node) bool {
	text := n.Text()
	return text == "module.exports" || text == "exports" && !x.Bound(text)
}

// requireInto binds a name or a pattern to a required module, and reports whether value is one.
func (x *extractor) requireInto(target, value node, h header) bool {
	source := required(value)
	switch {
	case target.Kind() == "identifier" && (source.Exists() || required(value.Field("object")).Exists() && value.Kind() == "member_expression"):
		x.Alias(extract.Spec{At: target, Whole: target, Flags: h.flags}, x.reference(value))
	case target.Kind() == "object_pattern" && source.Exists():
		module := x.importModule(source, facts.Whole)
		for item := range target.Children() {
			key, name := item, item
			if item.Kind() == "pair_pattern" {
				key, name = item.Field("key"), item.Field("value")
			}
			if kind := name.Kind(); kind == "identifier" || kind == "shorthand_property_identifier_pattern" {
				x.Alias(extract.Spec{At: name, Whole: item, Flags: h.flags}, x.importMember(source, keyText(key), key))
			} else {
				x.bindProperty(item, module, binder{kind: facts.Constant, whole: target})
			}
		}
	default:
		return false
	}
	return true
}

// exportsInto describes `var name = exports = module.exports = value`, and reports whether the declaration is one.
func (x *extractor) exportsInto(name node, to binder, value node) bool {
	if name.Kind() != "identifier" || x.InBody() || !x.isExports(value.Field("left")) {
		return false
	}
	for value.Kind() == "assignment_expression" && x.isExports(value.Field("left")) {
		value = unwrap(value.Field("right"))
	}
	x.isModule = true
	x.export(facts.WholeExport, name, x.Of(facts.OpDecl, x.holder(extract.Spec{At: name, Whole: to.whole}, to.kind, node{}, value)))
	return true
}

// assignment describes `left = right`. In JavaScript that is also how exports,
// fields and the methods of prototypes are declared.
func (x *extractor) assignment(n node) expr {
	left, right := unwrap(n.Field("left")), n.Field("right")
	object, property := left.Field("object"), left.Field("property")
	switch {
	case x.isExports(left):
		return x.assignExports(n, right)
	case n.Child("using").Exists(): // which the grammar takes for an assignment
		x.bind(left, unknown, x.expr(right), binder{kind: facts.Constant, whole: n})
		return unknown
	case left.Kind() == "identifier":
		declared := x.Declared(left.Text())
		if global, _ := x.TopLevelNamed(left.Text()); !x.Bound(left.Text()) {
			declared = global.Type
		}
		value := x.expecting(right, declared)
		if !x.Assign(left.Text(), value, facts.UnionOnly) {
			x.assignGlobal(left, value)
		}
		return value
	case left.Kind() != "member_expression":
		value := x.expr(right)
		x.bind(left, unknown, value, binder{assigns: true})
		return value
	case x.isExports(object):
		x.isModule = true
		return x.exportValue(property.Text(), property, n, right)
	}
	if s, ok := x.addedMember(object); ok {
		s.At, s.Whole = property, n
		x.expr(object)
		outer := x.this
		if s.Owner != "" {
			x.extended[s.Owner] = true
			if x.this, _ = x.Lookup(s.Owner, 0); s.Flags&facts.Static == 0 {
				x.this = x.With(facts.OpInstance, x.this, 0)
			}
		}
		id := x.holder(s, facts.Property, node{}, right)
		x.this = outer
		if x.Decl(id).Kind == facts.Property {
			x.Decl(id).Flags |= facts.Assigned
		}
		return x.Of(facts.OpDecl, id)
	}
	place := x.PlaceOf(x.expr(left))
	value := x.expecting(right, place.Origin())
	x.Store(place, value, facts.UnionOnly)
	if _, has := x.assigned[property.Text()]; !has && x.assigned != nil && object.Kind() == "this" && value != extract.None {
		x.assigned[property.Text()] = value
	}
	return value
}

// addedMember says where an assignment to a property of object declares a member, if it does.
func (x *extractor) addedMember(object node) (extract.Spec, bool) {
	switch owner := object.Field("object"); {
	case object.Kind() == "this":
		class := x.ReceiverClass(x.this)
		return extract.Spec{Parent: class, Flags: facts.Exported}, class != 0 && !x.typed
	case object.Field("property").Text() == "prototype" && owner.Kind() == "identifier" && !x.typed:
		return x.memberOf(owner.Text(), facts.Exported)
	case object.Kind() == "identifier" && !x.InFunction():
		return x.memberOf(object.Text(), facts.Exported|facts.Static)
	}
	return extract.Spec{}, false
}

// memberOf places a member in the function or variable of this file that has the name.
func (x *extractor) memberOf(name string, flags facts.Flags) (extract.Spec, bool) {
	owner, _ := x.Lookup(name, 0)
	if x.Op(owner) == facts.OpDecl {
		return extract.Spec{Parent: x.DeclOf(owner), Flags: flags}, x.Decl(x.DeclOf(owner)).Kind != facts.Alias
	}
	d, count := x.TopLevelNamed(name)
	return extract.Spec{Owner: name, Flags: flags}, count > 0 && d.Kind != facts.Alias && (!x.typed || d.Kind == facts.Function)
}

// assignGlobal lets an assignment tell the type of a top-level variable that was declared without one.
func (x *extractor) assignGlobal(name node, value expr) {
	x.Use(name, facts.References, 0)
	if d, _ := x.TopLevelNamed(name.Text()); d.Kind == facts.Variable && d.Type == unknown {
		d.Value = x.Union(d.Value, value)
	}
}

// assignExports describes `module.exports = value`. The properties of an object literal are exports each.
func (x *extractor) assignExports(n, value node) expr {
	x.isModule = true
	switch value = unwrap(value); value.Kind() {
	case "assignment_expression": // exports = module.exports = ...
		if x.isExports(value.Field("left")) {
			return x.assignment(value)
		}
	case "object":
		for item := range value.Children() {
			switch item.Kind() {
			case "pair":
				x.exportValue(keyText(item.Field("key")), item.Field("key"), item, item.Field("value"))
			case "shorthand_property_identifier":
				x.exportValue(item.Text(), item, item, item)
			case "method_definition":
				outer := x.this
				x.this = x.Of(facts.OpDecl, 0)
				x.method(item, extract.Spec{Kind: facts.Function, Flags: exportOnly, InFile: true}, unknown)
				x.this = outer
			case "spread_element":
				if source := required(extract.First(item)); source.Exists() {
					x.export(facts.Star, item, x.importModule(source, 0))
				} else {
					x.expr(item)
				}
			}
		}
		return x.Of(facts.OpDecl, 0)
	}
	return x.exportValue(facts.WholeExport, node{}, n, value)
}
