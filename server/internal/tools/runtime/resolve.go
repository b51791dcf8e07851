package runtime

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/telemetry/intake"
)

// A resolver finds the symbols of spans in one snapshot.
type resolver struct{ snapshot *graph.Snapshot }

// Resolve trusts a name before a line, since the code may have been edited after it ran.
func (r resolver) Resolve(code intake.Code) (intake.Symbol, bool) {
	parts, closure := nameParts(cmp.Or(code.Function, code.Name))
	file, foreign := r.file(code.File)
	var found []graph.Symbol
	byName := false
	switch {
	case foreign:
	case !file.IsZero():
		found = inFile(file, parts, code.Line)
		if _, last := file.Lines(); len(found) == 0 && (code.Function == "" || len(parts) == 0) && code.Line > 0 && code.Line <= last {
			found = enclosing(file.At(code.Line))
		}
	case len(parts) > 0:
		found = slices.DeleteFunc(r.snapshot.Matches(strings.Join(parts, ".")), func(s graph.Symbol) bool { return s.IsExternal() || !runs(s) })
		// A file that the project lacks may be built from one that it has, or be another program's.
		byName = len(parts) == 1 || code.Function == "" || code.File != ""
	}
	if len(found) != 1 {
		return intake.Symbol{}, false
	}
	return intake.Symbol{ID: found[0].ID(), Path: found[0].Path(), ByName: byName, Closure: closure}, true
}

// file returns the source file whose path is the longest end of one from
// another machine, and whether that path is instead one of an installed library.
func (r resolver) file(path string) (_ graph.Symbol, foreign bool) {
	for rest, more := strings.ReplaceAll(path, `\`, "/"), path != ""; more; {
		if file, ok := r.snapshot.File(rest); ok {
			return file, false
		}
		var folder string
		if folder, rest, more = strings.Cut(rest, "/"); folder == "node_modules" || strings.Contains(folder, "@v") {
			return graph.Symbol{}, true
		} else if folder == "site-packages" || folder == "dist-packages" { // The project itself may be installed there.
			file, _ := r.snapshot.File(rest)
			if file.IsZero() {
				file, _ = r.snapshot.File("src/" + rest)
			}
			return file, file.IsZero()
		}
	}
	return graph.Symbol{}, false
}

// nameParts splits a name as runtimes write it, without type arguments and the parts that stand for closures.
func nameParts(name string) (parts []string, closure bool) {
	if open, end := strings.IndexByte(name, '['), strings.LastIndexByte(name, ']'); 0 <= open && open < end {
		name = name[:open] + name[end+1:]
	}
	parts = strings.FieldsFunc(strings.TrimSuffix(name, "-fm"), func(r rune) bool { return strings.ContainsRune(`./\:()* `, r) })
	closure = strings.HasSuffix(name, ">") // as in Python's <lambda>
	parts = slices.DeleteFunc(parts, func(part string) bool { return part[0] == '<' || part == "__main__" })
	for len(parts) > 1 {
		last := parts[len(parts)-1]
		if word := strings.TrimRight(last, "0123456789"); word == last || word != "" && word != "func" && word != "gowrap" {
			break
		}
		parts, closure = parts[:len(parts)-1], true
	}
	return parts, closure
}

// runs reports whether s can have a span. A property may be computed by a function of its name.
func runs(s graph.Symbol) bool { return s.IsCallable() || s.Kind() == "property" }

// inFile returns the functions of a file that fit a name best, and of several the one at the line.
func inFile(file graph.Symbol, parts []string, line int) (found []graph.Symbol) {
	name, longest := "."+strings.Join(parts, "."), 0
	for _, s := range file.Within() {
		if !runs(s) || !strings.HasSuffix(name, "."+s.Name()) {
			continue
		}
		length := 0
		if strings.HasSuffix(name, "."+s.QualifiedName()) && len(parts) > 1 {
			length = len(s.QualifiedName())
		}
		if length > longest {
			found, longest = nil, length
		}
		if length == longest {
			found = append(found, s)
		}
	}
	if found = graph.Distinct(found); len(found) > 1 {
		found = slices.DeleteFunc(found, func(s graph.Symbol) bool { first, last := s.Lines(); return line < first || line > last })
	}
	return found
}

// enclosing returns the function that s is or lies in, if any.
func enclosing(s graph.Symbol) []graph.Symbol {
	for ; !s.IsZero() && !s.IsFile(); s = s.Parent() {
		if s.IsCallable() {
			return []graph.Symbol{s}
		}
	}
	return nil
}
