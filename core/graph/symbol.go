package graph

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/trace/trace/core/internal/dotted"
	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/link"
)

// A Symbol is a declaration, a source file, or a name outside the project. It is
// a small value that belongs to the snapshot that gave it. The zero Symbol is none.
type Symbol struct {
	snapshot *Snapshot
	decl     link.Decl
	external string // the dotted name, in place of decl
}

// Symbol returns the symbol of a declaration, for the other packages of this module.
func (s *Snapshot) Symbol(d link.Decl) Symbol { return Symbol{snapshot: s, decl: d} }

// Decl returns the declaration behind s, for the other packages of this module. An external symbol has none.
func (s Symbol) Decl() link.Decl { return s.decl }

// IsZero reports whether s is no symbol at all.
func (s Symbol) IsZero() bool { return s.snapshot == nil }

// IsExternal reports whether s is outside the project, and so has no path, lines or source.
func (s Symbol) IsExternal() bool { return s.external != "" }

// InProject reports whether the project declares s, so that it is neither zero nor external.
func (s Symbol) InProject() bool { return !s.IsZero() && !s.IsExternal() }

// IsGenerated reports whether the file of s says that a program wrote it.
func (s Symbol) IsGenerated() bool {
	return s.InProject() && s.decl.Unit.Facts.Traits&facts.Generated != 0
}

// IsDeclaredByLibrary reports whether s is external, and in a standard library whose declarations are known.
// Any other external symbol is only a name that the project does not declare.
func (s Symbol) IsDeclaredByLibrary() bool {
	var tried []*link.Rules
	for _, f := range s.snapshot.program.Files() {
		if f == nil || !s.IsExternal() || slices.Contains(tried, f.Rules) {
			continue
		}
		if _, ok := s.snapshot.program.Inspect().External(f.Rules, s.external); ok {
			return true
		}
		tried = append(tried, f.Rules)
	}
	return false
}

// IsFile reports whether s stands for a whole file.
func (s Symbol) IsFile() bool { return !s.IsExternal() && s.decl.ID == 0 }

// A Key is the same for all the declarations of one symbol, such as overloads and
// build variants, and stays the same from one snapshot to the next.
type Key uint64

// Key returns the identity of s.
func (s Symbol) Key() Key {
	if s.IsFile() {
		return Key(fileKey(s.Path()))
	}
	return Key(s.target())
}

// target returns the key that edges to s are kept under. The files of a module share theirs.
func (s Symbol) target() link.Key {
	if s.IsExternal() {
		return link.ExternalKey(s.external)
	}
	return s.decl.Key()
}

// ID returns "path::Parent::name#kind" for a declaration, the path of a file, and the dotted name of an external symbol.
// Local declarations that would share an id have "@line" after it.
func (s Symbol) ID() string {
	if s.IsExternal() || s.IsFile() {
		return s.QualifiedName()
	}
	id := s.Path() + "::" + strings.ReplaceAll(s.QualifiedName(), ".", "::") + "#" + s.Kind()
	if s.IsLocal() && s.hasNamesake() {
		return id + "@" + strconv.Itoa(s.Line())
	}
	return id
}

// hasNamesake reports whether another symbol of the file has the qualified name of s.
func (s Symbol) hasNamesake() bool {
	decls, name := s.decl.Unit.Facts.Decls, s.facts().Name
	for id := range decls {
		if decls[id].Name != name {
			continue
		}
		if other := s.sibling(facts.DeclID(id)); other.Key() != s.Key() && other.QualifiedName() == s.QualifiedName() {
			return true
		}
	}
	return false
}

// Name returns the simple name, such as "save".
func (s Symbol) Name() string {
	switch {
	case s.IsExternal():
		return dotted.Last(s.external)
	case s.IsFile():
		return path.Base(s.Path())
	}
	return s.decl.Name()
}

// QualifiedName returns the name within the module, such as "Model.save". For a file it is the path.
func (s Symbol) QualifiedName() string {
	switch {
	case s.IsExternal():
		return s.external
	case s.IsFile():
		return s.Path()
	}
	return s.decl.Unit.Facts.QualifiedName(s.decl.ID)
}

// Kind returns "class", "method", "function" and so on; "module" for a file, and "external".
func (s Symbol) Kind() string {
	if s.IsExternal() {
		return "external"
	}
	return s.facts().Kind.String()
}

// IsCallable reports whether s is a function or a method.
func (s Symbol) IsCallable() bool { return s.facts().Kind.IsCallable() }

// IsType reports whether s is a class, an interface, an enum or a named type.
func (s Symbol) IsType() bool { return s.facts().Kind.IsType() }

// IsExported reports whether s is part of the public surface of its module or class.
func (s Symbol) IsExported() bool { return s.facts().Is(facts.Exported) }

// IsLocal reports whether s is declared within a function.
func (s Symbol) IsLocal() bool {
	for id := s.decl.ID; id != 0; id = s.decl.Unit.Facts.Decls[id].Parent {
		if s.decl.Unit.Facts.Decls[id].Is(facts.Local) {
			return true
		}
	}
	return false
}

// Path returns the file that declares s, relative to the root and with forward slashes.
func (s Symbol) Path() string {
	if s.IsExternal() {
		return ""
	}
	return s.decl.Unit.Path
}

// Dialect returns the name of the dialect that s is written in, such as "python" or "tsx".
func (s Symbol) Dialect() string {
	if s.IsExternal() {
		return ""
	}
	return s.decl.Unit.Dialect
}

// Language returns what people call the language of s, such as "typescript" for the dialect "tsx".
func (s Symbol) Language() string {
	if s.IsExternal() {
		return ""
	}
	return s.decl.Unit.Label
}

// Line returns the line of the name, counted from 1.
func (s Symbol) Line() int {
	if s.IsFile() {
		return 1
	}
	return int(s.facts().Line)
}

// Lines returns the first and last line of the whole, with its decorators.
func (s Symbol) Lines() (first, last int) {
	if s.IsFile() {
		return 1, int(s.decl.Unit.Facts.Lines)
	}
	return int(s.facts().FirstLine), int(s.facts().LastLine)
}

// HeadEnd returns the line on which the signature ends.
func (s Symbol) HeadEnd() int {
	if s.IsExternal() || s.IsFile() {
		return 0
	}
	text, _ := s.snapshot.Text(s.Path())
	return max(text.LineAt(max(s.facts().HeadEnd, 1)-1), s.Line())
}

// Snapshot returns the snapshot that s belongs to.
func (s Symbol) Snapshot() *Snapshot { return s.snapshot }

// Signature returns the head of the declaration on one line, or "" if its file cannot be read.
func (s Symbol) Signature() string {
	if s.IsExternal() || s.IsFile() {
		return ""
	}
	text, _ := s.snapshot.Text(s.Path())
	return oneLine(text.span(s.facts().Head, s.facts().HeadEnd))
}

// oneLine joins the lines of a signature as one would have written it without wrapping.
func oneLine(head string) string {
	joined := ""
	for line := range strings.Lines(head) {
		line = strings.TrimSpace(line)
		switch {
		case line == "":
		case joined == "" || strings.ContainsAny(joined[len(joined)-1:], "([<"):
			joined += line
		case strings.ContainsAny(line[:1], ")]>"):
			joined = strings.TrimSuffix(joined, ",") + line
		default:
			joined += " " + line
		}
		if len(joined) > maxSignature {
			return joined + " …"
		}
	}
	return strings.TrimRight(joined, " :{=;")
}

// maxSignature is the length past which a signature takes no further lines.
const maxSignature = 1000

// Source returns the lines of s with the comment above it, and the number of the first.
func (s Symbol) Source() (first int, lines []string, err error) {
	if s.IsExternal() {
		return 0, nil, nil
	}
	text, err := s.snapshot.Text(s.Path())
	first, last := s.Lines()
	first = commentStart(text, first)
	return first, text.Lines(first, last), err
}

// commentStart returns the first line of the comment that ends just above a line, or that line.
func commentStart(text *Text, line int) int {
	start := line
	for inBlock := false; line > 1; line-- {
		above := strings.TrimSpace(text.Line(line - 1))
		switch {
		case strings.HasPrefix(above, "/*"):
			start, inBlock = line-1, false
		case strings.Contains(above, "/*") && (inBlock || strings.HasSuffix(above, "*/")):
			return start // That comment belongs to the code before it.
		case inBlock || strings.HasSuffix(above, "*/"):
			inBlock = true
		case strings.HasPrefix(above, "//") || strings.HasPrefix(above, "# ") || above == "#":
			start = line - 1
		default:
			return start
		}
	}
	return start
}

// Compare orders symbols by path and line, with external ones last.
func (s Symbol) Compare(t Symbol) int {
	if s.IsExternal() || t.IsExternal() {
		return strings.Compare(s.external, t.external)
	} else if s.decl.Unit != t.decl.Unit {
		return strings.Compare(s.Path(), t.Path())
	}
	return cmp.Or(s.Line()-t.Line(), cmp.Compare(s.decl.ID, t.decl.ID))
}

// noFacts stands in for the declaration that an external symbol lacks.
var noFacts facts.Decl

func (s Symbol) facts() *facts.Decl {
	if s.IsExternal() {
		return &noFacts
	}
	return s.decl.Facts()
}
