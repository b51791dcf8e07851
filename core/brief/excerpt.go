package brief

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/terms"
)

// An Excerpt is the source of a symbol, or the lines of it that matter most.
type Excerpt struct {
	Symbol graph.Symbol
	// Lines is all the source, with the comment above it. First is the number of Lines[0].
	First int
	Lines []string
	// Shown tells for each line whether it belongs to the excerpt.
	Shown []bool
	// Whole is set when nothing but comment is left out.
	Whole bool
}

// Cut returns the excerpt of a symbol that fits in that many bytes, unless its file cannot be read.
func Cut(s graph.Symbol, bytes int) (Excerpt, bool) { return cut(s, bytes, nil) }

// Size returns the bytes that the excerpt takes with its heading and line numbers.
func (e Excerpt) Size() int {
	size := len(e.Symbol.Path()) + len(e.Symbol.QualifiedName()) + len(":1234-1234 (in part)\n")
	for i, shown := range e.Shown {
		if shown {
			size += e.cost(i)
		}
	}
	return size
}

// MaxLine is the length to which a line of an excerpt is meant to be clipped.
const MaxLine = 400

func (e Excerpt) cost(i int) int { return min(len(e.Lines[i]), MaxLine) + len("1234\t\n") }

// Shows reports whether a line of a file is in the excerpt.
func (e Excerpt) Shows(path string, line int) bool {
	return path == e.Symbol.Path() && line >= e.First && line < e.First+len(e.Shown) && e.Shown[line-e.First]
}

// overlaps reports whether showing s would repeat the excerpt. The list of a type's members repeats none of them.
func (e Excerpt) overlaps(s graph.Symbol) bool {
	first, last := s.Lines()
	if line := e.Symbol.Line(); s.Path() == e.Symbol.Path() && first <= line && line <= last {
		return true
	}
	return e.Shows(s.Path(), s.Line()) && (e.Whole || e.Symbol.IsRunnable())
}

const (
	// docLines is how much of a long comment stands for it.
	docLines = 4
	// maxOutline bounds the bytes for a type or a file that is not shown whole.
	maxOutline = 900
)

func cut(s graph.Symbol, bytes int, wanted interest) (Excerpt, bool) {
	first, lines, err := s.Source()
	if err != nil || len(lines) == 0 {
		return Excerpt{}, false
	}
	e := Excerpt{Symbol: s, First: first, Lines: lines, Shown: make([]bool, len(lines))}
	start, _ := s.Lines()
	start = min(start-first, len(lines)-1)
	for i := range lines {
		e.Shown[i] = i >= start || start <= 2*docLines || i < docLines
	}
	hasMembers := (s.IsType() || s.IsFile()) && slices.ContainsFunc(s.Within(), graph.Symbol.IsRunnable)
	if hasMembers && wanted != nil {
		bytes = min(bytes, 2*maxOutline)
	}
	if e.Whole = e.Size() <= bytes; e.Whole {
		return e, true
	}
	weights := wanted.weigh(lines)
	if hasMembers {
		weights = outlineWeights(e, weights)
		if wanted != nil {
			bytes = min(bytes, maxOutline)
		}
	} else {
		weights = spread(lines, weights)
	}
	clear(e.Shown)
	for line := s.Line(); line <= max(s.HeadEnd(), s.Line()) && line-first < len(lines) && line < s.Line()+2*docLines; line++ {
		e.Shown[line-first] = true
	}
	var order []int
	for i := range lines {
		if !e.Shown[i] && weights[i] > 0 && i >= start {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weights[b], weights[a]) })
	left := bytes - e.Size()
	for _, i := range order {
		if left -= e.cost(i) + 1; left < 0 { // Some lines open a gap, which has a mark.
			break
		}
		e.Shown[i] = true
	}
	return e, true
}

// outlineWeights keeps the opening of a type or a file, and the line that names each of its members.
func outlineWeights(e Excerpt, matches []float64) []float64 {
	weights := make([]float64, len(matches))
	head := e.Symbol.Line() - e.First
	for i := head; i < min(len(weights), head+docLines); i++ {
		weights[i] = 1
	}
	for _, member := range e.Symbol.Within() {
		if i := member.Line() - e.First; i < len(weights) && !member.IsLocal() && (member.IsRunnable() || member.IsType() || matches[i] > 0) {
			weights[i] = 0.1 + matches[i]
		}
	}
	return weights
}

// spread lends each line's weight to its neighbours and to the lines that open the blocks around it,
// so that what is shown comes in runs that can be read. With nothing to go by, earlier lines win.
func spread(lines []string, matches []float64) []float64 {
	const fade, opening = 0.8, 0.3
	weights := slices.Clone(matches)
	weights[0] += opening
	for i := 1; i < len(weights); i++ {
		weights[i] = max(matches[i]+fade*weights[i-1], 1e-6)
	}
	// deeper[n] is the most that a line further down, indented by n, has to lend.
	var deeper [64]float64
	for i := len(weights) - 2; i >= 0; i-- {
		weights[i] = max(weights[i], fade*fade*weights[i+1])
		if text := strings.TrimLeft(lines[i], " \t"); text != "" {
			indent := min(len(lines[i])-len(text), len(deeper)-2)
			inner := slices.Max(deeper[indent+1:])
			clear(deeper[indent+1:])
			deeper[indent] = max(deeper[indent], inner, weights[i])
			weights[i] = max(weights[i], inner)
		}
	}
	return weights
}

// An interest is the terms that make a line worth showing.
type interest map[terms.Term]bool

// newInterest takes the words of a task, and the whole names of the symbols that answer it.
func newInterest(task string, symbols []candidate) interest {
	wanted := interest{}
	for _, term := range termsOf(task) {
		wanted[term] = true
	}
	for _, s := range symbols {
		wanted[terms.Name(s.Name())] = true
	}
	return wanted
}

// weigh rates each line by the terms that it has. A term that many of the lines have counts for little.
func (wanted interest) weigh(lines []string) []float64 {
	weights, uses := make([]float64, len(lines)), map[terms.Term][]int{}
	var order []terms.Term
	known := map[string][]terms.Term{}
	for i := 0; i < len(lines) && len(wanted) > 0; i++ {
		for name := range strings.FieldsFuncSeq(lines[i], func(r rune) bool { return !graph.IsNamePart(r) }) {
			found, ok := known[name]
			if !ok {
				found = wanted.termsOf(name)
				known[name] = found
			}
			for _, term := range found {
				if uses[term] == nil {
					order = append(order, term)
				}
				uses[term] = append(uses[term], i)
			}
		}
	}
	for _, term := range order {
		at := slices.Compact(uses[term])
		for _, i := range at {
			weights[i] += 2 / float64(1+len(at))
		}
	}
	return weights
}

func (wanted interest) termsOf(name string) (found []terms.Term) {
	if term := terms.Name(name); wanted[term] {
		found = append(found, term)
	}
	for _, term := range termsOf(name) {
		if wanted[term] {
			found = append(found, term)
		}
	}
	return found
}
