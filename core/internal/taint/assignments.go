package taint

import (
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
)

func (r *run) assign(n *syntax.Node) value {
	targets, from := n.All(syntax.Target), n.Get(syntax.Value)
	v := r.eval(from)
	if len(targets) == 0 {
		return v
	}
	target := single(targets[0])
	switch {
	case n.Kind == "range_clause" || n.Kind == "for_in_clause":
		r.iterate(target, v)
		return value{}
	case n.Flags&syntax.Updates != 0:
		old := r.eval(target)
		if operator := between(targets[0], from); operator != "+=" && operator != ".=" {
			v = old.or(v)
		} else {
			v = concatenate(old, v)
		}
		r.grown = append(r.grown, target.Text())
	case len(targets) > 1:
		for i, name := range targets {
			r.store(name, v.at(strconv.Itoa(i)))
		}
		return v
	case len(target.Children) == 2 && target.Kind == "expression_list" && single(from).Is(syntax.Member): // _, ok := allowed[key]
		r.clear(r.eval(single(from).Get(syntax.Target)), anyClass, from)
	}
	if declared := declaredType(n); declared != nil {
		if isNumeric(declared.Text()) {
			v = r.cleaned(v, anyClass, declared)
		} else if name := r.typeName(declared); name != "" && (v.name == "" || !strings.HasPrefix(v.name, "HttpServletResponse.")) {
			v.name = name
		}
	}
	r.store(target, v)
	return v
}

// iterate gives the variables of a loop their part of a collection.
func (r *run) iterate(target *syntax.Node, v value) {
	switch {
	case target.Kind == "pair" || r.lang == golang && len(target.Children) == 2:
		r.store(target.Children[0], v.keys())
		r.store(target.Children[len(target.Children)-1], v.at(anyField))
	case r.lang == golang || r.lang == javascript && between(target, target.Parent.Get(syntax.Value)) == "in":
		r.store(target, v.keys())
	case r.lang == python:
		r.store(target, elementsOf(v))
	default:
		r.store(target, v.at(anyField))
	}
}

// elementsOf returns what Python iterates over. What has named fields is a dict, and gives its keys.
func elementsOf(v value) value {
	return v.only(func(t taint) bool { return t.within == "" || strings.IndexByte("*0123456789", t.within[0]) >= 0 }).at(anyField)
}

// single returns the one expression of a list that has no more.
func single(n *syntax.Node) *syntax.Node {
	for n != nil && len(n.Children) == 1 && wordlist.Has("expression_list as_pattern_target literal_element", n.Kind) {
		n = n.Children[0]
	}
	return n.Bare()
}

// between returns the operator between two nodes.
func between(a, b *syntax.Node) string {
	if a == nil || b == nil || a.End > b.Start {
		return ""
	}
	return strings.TrimSpace(a.Tree.Source[a.End:b.Start])
}

// declaredType returns the type that a variable or a parameter is declared with, or nil.
func declaredType(n *syntax.Node) *syntax.Node {
	if n.Parent != nil && wordlist.Has("local_variable_declaration field_declaration", n.Parent.Kind) {
		n = n.Parent
	}
	for _, child := range n.Children {
		if child.Part == syntax.Other && strings.Contains(child.Kind, "type") {
			return child
		}
	}
	return nil
}

// isNumeric reports whether the text of a type leaves no room for a string.
func isNumeric(text string) bool {
	return wordlist.Has("int int32 int64 uint uint32 uint64 long short float float64 double bool boolean Integer Long Double Boolean UUID uuid.UUID", strings.TrimLeft(text, ": ?*"))
}

// typeName returns the name of a type of a library, or "".
func (r *run) typeName(n *syntax.Node) string {
	for len(n.Children) > 0 && !wordlist.Has("qualified_type scoped_type_identifier nested_type_identifier attribute qualified_name", n.Kind) {
		n = n.Children[0]
	}
	if name, to := r.resolve(n, nil); !to.InProject() {
		return name
	}
	return ""
}

// store gives a value to a variable, a member or a pattern.
func (r *run) store(target *syntax.Node, v value) {
	if target = single(target); target == nil || r.state == nil {
		return
	}
	switch {
	case r.isOwnField(target):
		r.variables[r.self] = r.variables[r.self].with(r.noted(v, target, "stored in "+target.Text()).into(target.Text()).taints...)
	case target.Is(syntax.Name) || target.Kind == "this":
		if wordlist.Has(r.lang.statuses, target.Text()) {
			v = value{}
		}
		r.variables[target.Text()] = r.noted(v, target, "assigned to "+target.Text())
	case target.Is(syntax.Member):
		old, field := r.member(target)
		r.nodeSinks(old.name, target, v)
		if len(v.only(isLive).taints) == 0 {
			r.clear(old.only(func(t taint) bool { return t.whole }), anyClass, target)
		}
		r.grow(target.Get(syntax.Value), r.noted(v, target, "stored in "+brief(target)).into(field), field)
	case target.Is(syntax.Parameter):
		r.store(target.Get(syntax.Target), v)
	case target.Kind == "object_pattern":
		for part := range target.Code() {
			key, into := part, part
			if part.Kind == "pair_pattern" {
				key, into = part.Children[0], part.Children[len(part.Children)-1]
			} else if part.Is(syntax.Parameter) {
				key = part.Get(syntax.Target)
			}
			field := v.at(key.Text())
			field.name = r.nameOfMember(v, key.Text())
			r.store(into, r.admit(field, part, field.name))
		}
	case wordlist.Has("expression_list pattern_list tuple_pattern list_pattern array_pattern list_literal", target.Kind):
		for i, part := range target.Children {
			element := v.at(strconv.Itoa(i))
			if i == 0 {
				element.name = v.name
			}
			r.store(part, element)
		}
	default:
		for part := range target.Code() {
			r.store(part, v)
		}
	}
}

// grow adds input to what a variable holds, in place of what its field held, if that is named.
func (r *run) grow(n *syntax.Node, added value, field string) {
	for n = n.Bare(); n != nil && r.state != nil; n = n.Bare() {
		switch {
		case n.Is(syntax.Member) && n.Flags&syntax.Indexes != 0:
			n, added, field = n.Get(syntax.Value), added.into(anyField), anyField
		case n.Is(syntax.Member):
			n, added, field = n.Get(syntax.Value), added.into(n.Get(syntax.Target).Text()), anyField
		case n.Is(syntax.Call): // as in a chain of appends
			n = receiverOf(n)
		case n.Kind == "unary_expression":
			n = n.Children[0]
		case r.isOwnField(n):
			r.store(n, added)
			return
		case n.Is(syntax.Name) || n.Kind == "this":
			old := r.variable(n).only(func(t taint) bool {
				return (r.lang != php || t.node != n) && (field == anyField || !strings.HasPrefix(t.within, field+fieldEnd))
			})
			if added.isText {
				old.text, old.isText = added.text, true
			}
			r.variables[n.Text()], r.grown = old.with(added.taints...), append(r.grown, n.Text())
			return
		default:
			return
		}
	}
}

// isOwnField reports whether a bare name is a field of the receiver, as it may be in Java.
func (r *run) isOwnField(n *syntax.Node) bool {
	if r.lang != java || !n.Is(syntax.Name) || r.function == nil {
		return false
	}
	to := r.file.Target(n)
	return to.InProject() && !to.IsType() && !to.Owner().IsZero()
}
