package terms

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// A span is text that counts for one declaration.
type span struct {
	decl       facts.DeclID
	start, end int
}

// divide gives each byte of the source to the innermost symbol around it, or else
// to the file, and returns the spans by declaration. A symbol also gets the
// comment above it, and a function keeps all that is declared within it.
func divide(source []byte, file *facts.File, spans []span) []span {
	var symbols []span
	for i := range file.Decls {
		if d, id := &file.Decls[i], facts.DeclID(i); file.IsSymbol(id) && !d.Is(facts.Local) {
			symbols = append(symbols, span{id, int(d.Start), min(int(d.End), len(source))})
		}
	}
	slices.SortStableFunc(symbols, func(a, b span) int { return cmp.Or(a.start-b.start, b.end-a.end) })

	open, at := []span{{0, 0, len(source)}}, 0
	give := func(end int) {
		if at < end {
			spans, at = append(spans, span{open[len(open)-1].decl, at, end}), end
		}
	}
	closeBefore := func(offset int) {
		for len(open) > 1 && open[len(open)-1].end <= offset {
			give(open[len(open)-1].end)
			open = open[:len(open)-1]
		}
	}
	for _, symbol := range symbols {
		closeBefore(symbol.start)
		if symbol.start >= symbol.end || file.Decls[open[len(open)-1].decl].Kind.IsCallable() {
			continue
		}
		give(at + commentStart(source[at:symbol.start]))
		open = append(open, symbol)
	}
	closeBefore(len(source))
	give(len(source))
	slices.SortStableFunc(spans, func(a, b span) int { return cmp.Compare(a.decl, b.decl) })
	return spans
}

// commentStart returns where the comment lines start that lead up to the last line of text.
func commentStart(text []byte) int {
	start := bytes.LastIndexByte(text, '\n') + 1
	for start > 0 {
		above := bytes.LastIndexByte(text[:start-1], '\n') + 1
		line := bytes.TrimSpace(text[above:start])
		if len(line) == 0 || bytes.IndexByte([]byte("/*#-"), line[0]) < 0 {
			break
		}
		start = above
	}
	return start
}

// headEnd returns where a declaration's signature ends, or the docstring that follows it.
func headEnd(source []byte, d *facts.Decl) int {
	end := min(int(d.HeadEnd), len(source))
	body := bytes.TrimLeft(source[end:], ": \t\r\nr")
	for _, quotes := range [...]string{`"""`, `'''`} {
		if text, ok := bytes.CutPrefix(body, []byte(quotes)); ok {
			return len(source) - len(text) + max(0, bytes.Index(text, []byte(quotes)))
		}
	}
	return end
}
