package value

import (
	"slices"
	"sort"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/syntax"
)

func (l *lowerer) assignment(n *syntax.Node) *expr {
	op, targets, value := opAssign, n.All(syntax.Target), l.lower(n.Get(syntax.Value))
	switch n.Kind {
	case "short_var_declaration", "var_spec", "const_spec", "variable_declarator", "let_declaration", "property_declaration":
		op = opDeclare
	}
	if len(targets) == 0 {
		return value
	}
	if n.Flags&syntax.Updates != 0 && n.Get(syntax.Value) != nil {
		if operator := between(targets[0], n.Get(syntax.Value)); operator == "+=" || operator == ".=" {
			op = opAppend
		}
	}
	if targets[0].Text() == "module.exports" {
		return l.expr(opExport, n, value)
	}
	if targets[0].Is(syntax.Parameter) {
		targets = targets[0].All(syntax.Target)
	}
	pattern := l.expr(opList, n, l.each(targets)...)
	if len(pattern.args) == 1 {
		pattern = pattern.args[0]
	}
	if n.Get(syntax.Value) != nil {
		l.noteWrite(pattern, value)
	} else if injected := l.injected(n, pattern.text); injected != nil {
		value = injected
		l.noteWrite(pattern, value)
	}
	return l.expr(op, n, pattern, value)
}

// field lowers a declaration of the form "modifiers name: type = value" that has no role.
func (l *lowerer) field(n *syntax.Node) *expr {
	parts := slices.DeleteFunc(slices.Collect(n.Code()), func(c *syntax.Node) bool { return isInert(c.Kind) || strings.HasSuffix(c.Kind, "_modifier") })
	end := last(n)
	if len(parts) < 2 || !strings.HasSuffix(strings.TrimSpace(l.source[n.Start:end.Start]), "=") {
		return l.lower(nil)
	}
	pattern, value := l.lower(parts[0]), l.lower(end)
	l.noteWrite(pattern, value)
	return l.expr(opDeclare, n, pattern, value)
}

func (l *lowerer) export(n *syntax.Node) *expr {
	value := last(n)
	if value == nil {
		return nil
	}
	if before := strings.TrimSpace(l.source[n.Start:value.Start]); !strings.HasSuffix(before, "default") && !strings.HasSuffix(before, "=") {
		return nil
	}
	e := l.expr(opExport, n, l.lower(value))
	if key, ok := l.names[facts.DefaultAlias]; ok {
		e.to = &target{key: key}
		l.writes[key] = append(l.writes[key], write{value: e.args[0]})
	}
	return e
}

func (l *lowerer) keyOf(id facts.DeclID) graph.Key { return graph.Key(l.file.Decl().Unit.Keys()[id]) }

func (l *lowerer) class(n *syntax.Node, id facts.DeclID) *expr {
	decorators, outer := l.decorators(n), l.within
	l.within = id
	e := l.expr(opClass, n, append([]*expr{l.expr(opSequence, n, l.each(n.Children)...)}, decorators...)...)
	l.within, e.to = outer, &target{key: l.keyOf(id)}
	l.functions[e.to.key] = e
	return e
}

func (l *lowerer) function(n *syntax.Node) *expr {
	e, outer := l.expr(opFunction, n, l.decorators(n)...), l.within
	f := &function{decl: l.declared[n], lastLine: uint32(l.file.Text.LineAt(max(n.End, 1) - 1))}
	e.function, l.open = f, append(l.open, e)
	if f.decl != 0 {
		f.key, l.within = l.keyOf(f.decl), f.decl
		l.functions[f.key] = e
		d := &l.file.Decl().Unit.Facts.Decls[f.decl]
		f.takesSelf = l.dialect == "python" && (d.Kind == facts.Method || d.Is(facts.Getter)) && !strings.Contains(l.source[d.Start:d.Head], "@staticmethod")
	}
	l.parameters(f, n.Get(syntax.Target))
	if n.Kind == "method_declaration" && l.dialect == "go" {
		f.self = first(n).Find(syntax.Name).Text()
	} else if f.takesSelf && len(f.params) > 0 {
		f.self = f.params[0].pattern.text
	} else if f.decl != 0 && n.Kind != "arrow_function" {
		f.self = selfName(l.dialect)
	}
	body := n.All(syntax.Body)
	f.body = l.expr(opBlock, n, l.each(body)...)
	f.yields = n.Tree.Table.EndsInResult || len(body) > 0 && !body[0].Is(syntax.Block) && !first(body[0]).Is(syntax.Block)
	l.open, l.within = l.open[:len(l.open)-1], outer
	return e
}

func selfName(dialect string) string {
	switch dialect {
	case "php":
		return "$this"
	case "rust", "ruby", "swift":
		return "self"
	case "python", "go":
		return ""
	}
	return "this"
}

func (l *lowerer) parameters(f *function, list *syntax.Node) {
	if list.Is(syntax.Name) {
		f.params = []param{{pattern: l.lower(list)}}
		return
	}
	for n := range list.Code() {
		if n.Kind == "self_parameter" || n.Kind == "keyword_separator" || n.Kind == "positional_separator" {
			continue
		}
		var p param
		patterns := []*syntax.Node{n}
		if n.Is(syntax.Parameter) {
			if patterns = n.All(syntax.Target); patterns == nil {
				patterns = []*syntax.Node{nil}
			} else if end := last(n); strings.HasSuffix(strings.TrimSpace(l.source[n.Start:end.Start]), "=") {
				p.fallback = l.lower(end)
			} else {
				p.fallback = l.injected(n, patterns[0].Text())
			}
			f.takesSelf = f.takesSelf || l.dialect == "csharp" && strings.HasPrefix(n.Text(), "this ")
		}
		for _, pattern := range patterns {
			if text := pattern.Text(); strings.HasPrefix(text, "**") {
				p.rest = "**"
			} else if strings.HasPrefix(text, "*") || strings.HasPrefix(text, "...") || strings.HasPrefix(n.Kind, "variadic") {
				p.rest = "*"
			}
			p.pattern = l.lower(pattern)
			if p.pattern.op == opName {
				p.pattern.to = nil
			}
			f.params = append(f.params, p)
		}
	}
}

// decorators lowers those of a declaration, which grammars put before its node or in it.
func (l *lowerer) decorators(n *syntax.Node) (all []*expr) {
	if n.Parent != nil {
		siblings := n.Parent.Children
		end := sort.Search(len(siblings), func(i int) bool { return siblings[i].End > n.Start })
		start := end
		for start > 0 && (siblings[start-1].Kind == "decorator" || siblings[start-1].Is(syntax.Comment)) {
			start--
		}
		all = l.decoratorsAmong(siblings[start:end])
	}
	if n.Kind == "class_body" {
		return all
	}
	return append(all, l.decoratorsAmong(n.Children)...)
}

func (l *lowerer) decoratorsAmong(nodes []*syntax.Node) (all []*expr) {
	for _, n := range nodes {
		switch {
		case n.Kind == "modifiers" || n.Kind == "attribute_list" || n.Kind == "attribute_group":
			all = append(all, l.decoratorsAmong(n.Children)...)
		case n.Kind == "decorator" || n.Kind == "annotation" && l.dialect == "kotlin":
			all = append(all, l.lower(last(n)))
		case n.Kind == "annotation" || n.Kind == "marker_annotation" || n.Kind == "attribute" && n.Role == syntax.Plain:
			call := l.expr(opCall, n, l.lower(first(n)))
			if args := last(n); args != first(n) {
				call.args = append(call.args, l.each(args.Children)...)
			}
			all = append(all, call)
		}
	}
	return all
}
