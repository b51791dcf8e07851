package refactor

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// add writes new imports beside those that are kept.
func (h *header) add(j *job, kept, added []imported) {
	kept = slices.DeleteFunc(kept, func(i imported) bool { return i.statement.Parent.Parent != nil })
	var lines string
	if h.language == golang {
		lines = h.addGo(kept, added)
	} else {
		guarded := ""
		for len(added) > 0 {
			first := added[0]
			if first.guard != "" {
				guarded, added = cmp.Or(guarded, "\nif "+first.guard+":\n")+"    "+h.statementOf(added[:1])+"\n", added[1:]
				continue
			}
			isAlike := func(i imported) bool {
				return i.specifier == first.specifier && i.isType == first.isType && i.reexport == first.reexport && isNamed(i) && isNamed(first) && i.guard == ""
			}
			group := append([]imported{first}, slices.DeleteFunc(slices.Clone(added[1:]), func(i imported) bool { return !isAlike(i) })...)
			added = slices.DeleteFunc(added[1:], isAlike)
			if at := slices.IndexFunc(kept, func(k imported) bool {
				return isAlike(k) && k.member != "*" && !strings.HasPrefix(k.item.Text(), "type ")
			}); at >= 0 {
				h.file.insert(kept[at].item.Start, itemsOf(group)+separatorAfter(kept[at].item))
			} else {
				lines += h.statementOf(group) + "\n"
			}
		}
		lines += guarded
	}
	switch {
	case h.file == nil && lines != "":
		j.Lead(h.path, 0, h.preamble+lines+h.language.gap())
	case h.file == nil:
		j.Lead(h.path, 0, h.preamble)
	case lines == "":
	case len(kept) > 0:
		j.Lead(h.path, h.file.afterImports(kept), lines)
	default:
		at := h.file.afterPreamble()
		if rest := h.file.Tree.Source[at:]; at > 0 {
			lines = "\n" + lines
		} else if !strings.HasPrefix(rest, "\n") && (len(h.file.imports()) == 0 || h.file.imports()[0].statement.Start > 0 || strings.HasPrefix(rest[lineEnd(rest, 0):], "\n")) {
			lines += h.language.gap()
		}
		j.Lead(h.path, at, lines)
	}
}

func isNamed(i imported) bool { return i.member != "" && i.member != "default" }

// gap is the blank lines between top-level declarations.
func (l *language) gap() string {
	if l == python {
		return "\n\n"
	}
	return "\n"
}

// separatorAfter returns what stands between the items of the list that n is in.
func separatorAfter(n *node) string {
	if text := n.Tree.Source; isBlank(text[lineStart(text, n.Start):n.Start]) {
		return ",\n" + indentOf(text, n.Start)
	}
	return ", "
}

// afterImports returns the end of the first run of imports, since code may follow that needs the new ones.
func (f *file) afterImports(kept []imported) uint32 {
	last := kept[0].statement
	for _, statement := range scope.Children(f.Tree.Root) {
		if statement.Start <= last.Start {
			continue
		} else if !strings.Contains(statement.Kind, "import") && (statement.Kind != "export_statement" || scope.Child(statement, "string") == nil) {
			break
		} else if slices.ContainsFunc(kept, func(i imported) bool { return i.statement == statement }) {
			last = statement
		}
	}
	return lineEnd(f.Tree.Source, last.End-1)
}

// afterPreamble returns the end of what must come before imports: a package clause, a docstring, a directive, a licence.
func (f *file) afterPreamble() (at uint32) {
	for _, n := range f.Tree.Root.Children {
		end := lineEnd(f.Tree.Source, n.End-1)
		isString := n.Is(syntax.Literal) || n.Kind == "expression_statement" && len(n.Children) == 1 && n.Children[0].Is(syntax.Literal)
		switch {
		case isString || scope.Is(n, "package_clause", "hash_bang_line", "future_import_statement"):
			at = end
		case !n.Is(syntax.Comment):
			return at
		case !slices.ContainsFunc(f.Tree.Root.Children, func(code *node) bool { return !code.Is(syntax.Comment) && code.End <= n.Start }) &&
			(strings.HasPrefix(f.Tree.Source[end:], "\n") || strings.HasPrefix(n.Text(), "#!") || strings.HasPrefix(n.Text(), "///")):
			at = end
		}
	}
	return at
}

func itemsOf(group []imported) string {
	var items []string
	for _, i := range group {
		if items = append(items, i.member); i.name != i.member {
			items[len(items)-1] += " as " + i.name
		}
	}
	return strings.Join(items, ", ")
}

// statementOf writes imports of one module in Python, TypeScript or JavaScript.
func (h *header) statementOf(group []imported) string {
	i := group[0]
	switch {
	case h.language == python && i.member != "":
		return "from " + i.specifier + " import " + itemsOf(group)
	case h.language == python && i.aliased:
		return "import " + i.specifier + " as " + i.name
	case h.language == python:
		return "import " + i.specifier
	}
	keyword, names, quote, end := "import ", "{ "+itemsOf(group)+" }", "'", h.like.terminator()
	if i.reexport {
		keyword = "export "
	}
	if i.isType {
		keyword += "type "
	}
	if i.member == "" {
		names = "* as " + i.name
	} else if i.member == "default" && !i.reexport {
		names = i.name
	}
	contains(h.like.Tree.Root, func(n *node) bool {
		if n.Kind == "string" {
			quote = n.Text()[:1]
		}
		return n.Kind == "string"
	})
	return keyword + names + " from " + quote + i.specifier + quote + end
}

// terminator returns the semicolon of a script that writes them.
func (f *file) terminator() string {
	if f.language == script && strings.Contains(f.Tree.Source, ";\n") {
		return ";"
	}
	return ""
}

// addGo puts imports into their place in a block, and returns a declaration of those that have none.
func (h *header) addGo(kept, added []imported) string {
	slices.SortFunc(added, func(a, b imported) int { return strings.Compare(a.specifier, b.specifier) })
	kept = slices.DeleteFunc(slices.Clone(kept), func(k imported) bool {
		_, _, alone := h.file.ownLines(k.item.Start, k.item.End)
		return !alone
	})
	var standard, others string
	for _, i := range added {
		line := "\t" + strconv.Quote(i.specifier) + "\n"
		if i.aliased || i.name != path.Base(i.specifier) && !strings.Contains(i.specifier, i.name) {
			line = "\t" + i.name + " " + line[1:]
		}
		group := slices.DeleteFunc(slices.Clone(kept), func(k imported) bool { return isStandardPath(k.specifier) != isStandardPath(i.specifier) })
		switch next := slices.IndexFunc(group, func(k imported) bool { return k.specifier > i.specifier }); {
		case next >= 0:
			h.file.insert(lineStart(h.file.Tree.Source, group[next].item.Start), line)
		case len(group) > 0:
			h.file.insert(lineEnd(h.file.Tree.Source, group[len(group)-1].item.End), line)
		case isStandardPath(i.specifier):
			standard += line
		default:
			others += line
		}
	}
	switch both := strings.Trim(standard+"\n"+others, "\n"); {
	case both == "":
	case len(kept) > 0 && standard != "":
		h.file.insert(lineStart(h.file.Tree.Source, kept[0].item.Start), standard+"\n")
	case len(kept) > 0:
		h.file.insert(lineEnd(h.file.Tree.Source, kept[len(kept)-1].item.End), "\n"+others)
	case !strings.Contains(both, "\n"):
		return "import " + both[1:] + "\n"
	default:
		return "import (\n" + both + "\n)\n"
	}
	return ""
}
