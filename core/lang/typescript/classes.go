package typescript

import (
	"strings"

	"github.com/trace/trace/core/internal/extract"
	"github.com/trace/trace/core/internal/facts"
)

func (x *extractor) typeDeclaration(kind facts.Kind, n node, h header) facts.DeclID {
	return x.Declare(extract.Spec{Kind: kind, Flags: h.flags, At: n.Field("name"), Whole: n, Lead: h.lead, Body: n.Field("body")})
}

func (x *extractor) classBody(id facts.DeclID, n node) {
	outer := x.within
	x.Open(id, extract.MemberScope)
	x.decorators(n)
	x.typeParams(id, n.Field("type_parameters"))
	bases := x.Begin()
	for clause := range n.Child("class_heritage").Children() {
		switch clause.Kind() {
		case "implements_clause":
			x.pushTypes(clause, facts.Implements)
		case "extends_clause":
			base := x.operand(clause.Field("value"), facts.Extends, unknown)
			x.Push(x.With(facts.OpInstance, base, x.typeList(clause.Field("type_arguments"))))
		case "comment":
		default:
			x.Push(x.With(facts.OpInstance, x.operand(clause, facts.Extends, unknown), 0))
		}
	}
	x.Decl(id).List = x.End(bases)
	x.class = id
	x.members(id, n.Field("body"))
	x.Close()
	x.within = outer
}

func (x *extractor) interfaceDeclaration(n node, h header) {
	id, outer := x.typeDeclaration(facts.Interface, n, h), x.within
	x.Open(id, extract.MemberScope)
	x.typeParams(id, n.Field("type_parameters"))
	x.class = id
	bases := x.Begin()
	x.pushTypes(n.Child("extends_type_clause"), facts.Extends)
	x.Decl(id).List = x.End(bases)
	x.members(id, n.Field("body"))
	x.Close()
	x.within = outer
}

// visibility returns Exported for a member that code outside its class may use.
func visibility(n node) facts.Flags {
	if modifier := n.Child("accessibility_modifier").Text(); modifier == "private" || modifier == "protected" || n.Child("private_property_identifier").Exists() {
		return 0
	}
	return facts.Exported
}

// members describes the body of a class, an interface or an object type.
func (x *extractor) members(owner facts.DeclID, body node) {
	outer, outerAssigned := x.this, x.assigned
	x.assigned = nil
	if body.Kind() == "class_body" {
		x.assigned = map[string]expr{}
	}
	bare := map[string]facts.DeclID{} // the fields with no type and no value, which take those that they are assigned
	var decorators []node             // TypeScript puts those of a method before it, and JavaScript within it
	for n := range body.Children() {
		s := extract.Spec{Kind: facts.Method, Flags: visibility(n), Whole: n}
		x.this = x.Of(facts.OpSelf, owner)
		if n.Child("static").Exists() || n.Child("static get").Exists() {
			s.Flags, x.this = s.Flags|facts.Static, x.Wrap(facts.OpClassOf, x.this)
		}
		if n.Child("?").Exists() {
			s.Flags |= facts.Omissible
		}
		if len(decorators) > 0 {
			s.Lead = decorators[0]
		}
		var id facts.DeclID
		switch n.Kind() {
		case "decorator":
			decorators = append(decorators, n)
			continue
		case "comment":
			continue
		case "method_definition", "method_signature", "abstract_method_signature":
			id = x.method(n, s, unknown)
		case "call_signature":
			s.Name = facts.CallMember
			id = x.method(n, s, unknown)
		case "construct_signature":
			s.Name = facts.NewMember
			id = x.method(n, s, unknown)
		case "index_signature":
			x.indexSignature(n, x.typ(n.Field("type")))
		case "public_field_definition", "field_definition", "property_signature":
			if s.At = n.Field("name"); !s.At.Exists() {
				s.At = n.Field("property")
			}
			s.Name = x.memberName(s.At)
			id = x.holder(s, facts.Property, n.Field("type"), n.Field("value"))
			if !n.Field("type").Exists() && !n.Field("value").Exists() {
				bare[s.At.Text()] = id
			}
		default:
			x.statement(n)
		}
		if id != 0 {
			x.Credit(id, func() {
				for _, decorator := range decorators {
					x.expr(extract.First(decorator))
				}
				x.decorators(n)
			})
		}
		decorators = decorators[:0]
	}
	for name, id := range bare {
		if value, ok := x.assigned[name]; ok {
			x.Decl(id).Value = value
		}
	}
	x.this, x.assigned = outer, outerAssigned
}

// memberName returns the name of a member, and describes the expression of a computed one.
func (x *extractor) memberName(key node) string {
	if key.Kind() != "computed_property_name" {
		return keyText(key)
	}
	x.statements(key)
	return strings.Join(strings.Fields(key.Text()), "")
}

// method describes a method, an accessor or a signature, as far as s does not.
func (x *extractor) method(n node, s extract.Spec, expected expr) facts.DeclID {
	if s.At, s.Whole, s.Body = n.Field("name"), n, n.Field("body"); s.Name == "" {
		s.Name = x.memberName(s.At)
	}
	isSetter := n.Child("set").Exists()
	switch {
	case isSetter || n.Child("get").Exists() || n.Child("static get").Exists():
		s.Kind, s.Flags = facts.Property, s.Flags|facts.Getter
	case !s.Body.Exists():
		s.Flags |= facts.Overload
	}
	if s.Name == "constructor" {
		s.Flags |= facts.Constructor
	}
	id := x.Member(s)
	x.function(id, n, expected, true)
	if isSetter {
		x.Decl(id).Type = extract.None // so that the getter alone gives the type
	}
	return id
}

func (x *extractor) indexSignature(n node, element expr) {
	id := x.Member(extract.Spec{Kind: facts.Method, Name: facts.IndexMember, Whole: n})
	x.Decl(id).Type, x.Decl(id).List = element, x.List(x.Param("", unknown, facts.Optional))
}

func (x *extractor) enumDeclaration(n node, h header) {
	id := x.typeDeclaration(facts.Enum, n, h)
	x.Open(id, extract.MemberScope)
	for item := range n.Field("body").Children() {
		name := item
		if item.Kind() == "enum_assignment" {
			name = item.Field("name")
			x.expr(item.Field("value"))
		}
		if !extract.IsComment(item) {
			s := extract.Spec{Kind: facts.EnumCase, Flags: facts.Exported | facts.Static, Name: keyText(name), At: name, Whole: item}
			x.Decl(x.Declare(s)).Type = x.Of(facts.OpObject, id)
		}
	}
	x.Close()
}

// namespace describes `namespace a.b { ... }`, given the part of its name that is left.
func (x *extractor) namespace(n node, names []string, h header) {
	id := x.Declare(extract.Spec{Kind: facts.Namespace, Flags: h.flags, Name: names[0], At: n.Field("name"), Whole: n, Lead: h.lead, Body: n.Field("body")})
	x.Open(id, extract.MemberScope)
	if len(names) > 1 {
		x.namespace(n, names[1:], header{flags: facts.Exported})
	} else {
		x.statements(n.Field("body"))
	}
	x.Close()
}

// object describes an object literal that no name holds. One of plain data needs no declaration.
func (x *extractor) object(n node, expected expr) expr {
	for item := range n.Children() {
		if !isPlainData(item) {
			return x.objectMembers(x.Member(extract.Spec{Kind: facts.Variable, Whole: n}), n, expected)
		}
	}
	x.referKeys(n, expected)
	return unknown
}

// referKeys makes each key of an object literal a use of that member of the type which is expected of it.
func (x *extractor) referKeys(n node, expected expr) {
	if expected == unknown || !x.typed {
		return
	}
	for item := range n.Children() {
		key := item
		if kind := item.Kind(); kind == "pair" {
			key = item.Field("key")
		} else if kind == "method_definition" {
			key = item.Field("name")
		}
		if kind := key.Kind(); kind == "property_identifier" || kind == "shorthand_property_identifier" {
			x.Refer(x.Select(expected, key.Text(), 0), key, facts.References)
		}
	}
}

func isPlainData(item node) bool {
	switch item.Field("value").Kind() {
	case "string", "number", "true", "false", "null", "undefined":
		return item.Field("key").Kind() != "computed_property_name"
	}
	return extract.IsComment(item)
}

// objectMembers declares the properties of an object literal as the members of id, and returns the object.
func (x *extractor) objectMembers(id facts.DeclID, n node, expected expr) expr {
	outer := x.this
	x.referKeys(n, expected)
	x.Open(id, extract.MemberScope)
	spread := x.Begin()
	for item := range n.Children() {
		key := item.Field("key")
		if item.Kind() == "method_definition" {
			key = item.Field("name")
		}
		offered := unknown
		if expected != unknown && key.Exists() {
			offered = x.Pair(facts.OpLookup, 0, expected, x.Literal(keyText(key), "String"))
		}
		s := extract.Spec{Kind: facts.Method, Flags: facts.Exported, At: key, Whole: item}
		if kind := unwrap(item.Field("value")).Kind(); kind == "" || kind == "function_expression" || kind == "generator_function" {
			x.this = x.Of(facts.OpObject, id)
		}
		switch item.Kind() {
		case "method_definition":
			x.method(item, s, offered)
		case "shorthand_property_identifier":
			x.shorthand(item)
		case "spread_element":
			x.this = outer
			x.Push(x.expr(extract.First(item)))
		case "pair":
			if !isPlainData(item) || !x.InFunction() && x.Decl(id).Name != 0 {
				s.Name, x.offered = x.memberName(key), offered
				x.holder(s, facts.Property, node{}, item.Field("value"))
			}
		}
		x.this = outer
	}
	x.Decl(id).List = x.End(spread)
	x.Close()
	return x.Of(facts.OpObject, id)
}

// shorthand describes the property `name`, which is another name for a declaration or holds a variable.
func (x *extractor) shorthand(name node) {
	s := extract.Spec{Kind: facts.Property, Flags: facts.Exported, At: name, Whole: name}
	value := x.reference(name)
	if op := x.Op(value); op == facts.OpName && !x.InFunction() || op == facts.OpDecl {
		s.Kind = facts.Alias
	}
	x.Decl(x.Member(s)).Value = value
}
