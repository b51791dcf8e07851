package grep

import (
	"bytes"
	"encoding/binary"
	"regexp/syntax"
	"slices"
	"unicode/utf8"
)

// An automaton finds the lines that may match, at one table look-up a byte. Its
// states are sets of instructions, made when first reached. To stay small it
// takes every line that is not ASCII for a match, and leaves those to package regexp.
type automaton struct {
	program *syntax.Prog
	// next has a row for each state, and holds the offsets of rows or one of the marks below.
	next   []int32
	states []state
	rows   map[string]int32
}

type state struct {
	waiting []uint32 // instructions, not yet followed through empty steps
	before  rune     // stands for the previous byte: -1, a letter or a space
}

const (
	unknown = -1
	matched = -2

	rowSize   = 256
	maxStates = 2048
)

func newAutomaton(program *syntax.Prog) *automaton {
	a := &automaton{program: program}
	a.reset()
	return a
}

// reset leaves only the state at the start of a line, whose row is the first.
func (a *automaton) reset() {
	a.next, a.states, a.rows = a.next[:0], nil, map[string]int32{}
	a.row(state{before: -1})
}

// index returns an offset in the first line that may match, or -1.
func (a *automaton) index(text []byte) int {
	for at := 0; ; {
		if at += a.skip(text[at:]); len(text)-at <= lanes*laneLength {
			return after(at, a.walk(text[at:]))
		}
		// What stopped the lanes lies within their reach. The walk finds it, or learns the way.
		end := len(text)
		if i := bytes.IndexByte(text[at+lanes*laneLength:], '\n'); i >= 0 {
			end = at + lanes*laneLength + i + 1
		}
		if found := a.walk(text[at:end]); found >= 0 || end == len(text) {
			return after(at, found)
		}
		at = end
	}
}

func after(start, found int) int {
	if found < 0 {
		return found
	}
	return start + found
}

// Each look-up waits for the one before, so the processor reads several stretches of a text in the time of one.
const lanes, laneLength = 4, 512

// skip returns the length of some whole lines at the start of a text that cannot match. It leaves at least a byte.
func (a *automaton) skip(text []byte) (length int) {
	for len(text)-length > lanes*laneLength {
		var lane [lanes]*[laneLength]byte
		end := length
		for i := range lane {
			lane[i] = (*[laneLength]byte)(text[end:])
			whole := bytes.LastIndexByte(lane[i][:], '\n') + 1
			if end += whole; whole == 0 {
				return length
			}
		}
		if !passes(a.next, lane[0], lane[1], lane[2], lane[3]) {
			break
		}
		length = end
	}
	return length
}

// passes reports whether each lane, from the start of a line, leads only through known states.
func passes(next []int32, a, b, c, d *[laneLength]byte) bool {
	var ra, rb, rc, rd int32
	for i := range laneLength {
		ra, rb, rc, rd = next[ra+int32(a[i])], next[rb+int32(b[i])], next[rc+int32(c[i])], next[rd+int32(d[i])]
		if ra|rb|rc|rd < 0 {
			return false
		}
	}
	return true
}

// walk is index, a byte at a time.
func (a *automaton) walk(text []byte) int {
	row, next := int32(0), a.next
	for i, b := range text {
		to := next[row+int32(b)]
		if to < 0 {
			if to == unknown {
				to, next = a.step(row, b), a.next
			}
			if to == matched {
				return i
			}
		}
		row = to
	}
	if bytes.HasSuffix(text, []byte{'\n'}) || a.next[row+'\n'] >= 0 || a.step(row, '\n') != matched {
		return -1
	}
	return max(len(text)-1, 0)
}

// step works out and records where a byte leads from a state.
func (a *automaton) step(row int32, b byte) int32 {
	from := a.states[row/rowSize]
	if len(a.states) >= maxStates {
		a.reset()
		row = a.row(from)
	}
	to := int32(matched)
	if b < utf8.RuneSelf {
		to = a.successor(from, rune(b))
	}
	a.next[row+int32(b)] = to
	return to
}

func (a *automaton) successor(from state, r rune) int32 {
	if r == '\n' || r == '\r' {
		if _, ok := a.follow(from, -1); ok {
			return matched
		}
		if r == '\n' {
			return 0
		}
	}
	waiting, ok := a.follow(from, r)
	if ok {
		return matched
	}
	if syntax.IsWordChar(r) {
		return a.row(state{waiting, 'a'})
	}
	return a.row(state{waiting, ' '})
}

// follow returns the instructions that wait after r, and whether a match ends before it.
func (a *automaton) follow(from state, r rune) (waiting []uint32, isMatch bool) {
	seen := make([]bool, len(a.program.Inst))
	todo := append(slices.Clone(from.waiting), uint32(a.program.Start))
	for len(todo) > 0 {
		pc := todo[len(todo)-1]
		if todo = todo[:len(todo)-1]; seen[pc] {
			continue
		}
		seen[pc] = true
		switch inst := &a.program.Inst[pc]; inst.Op {
		case syntax.InstMatch:
			return nil, true
		case syntax.InstFail:
		case syntax.InstAlt, syntax.InstAltMatch:
			todo = append(todo, inst.Out, inst.Arg)
		case syntax.InstCapture, syntax.InstNop:
			todo = append(todo, inst.Out)
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(inst.Arg)&^syntax.EmptyOpContext(from.before, r) == 0 {
				todo = append(todo, inst.Out)
			}
		default:
			if r >= 0 && inst.MatchRune(r) {
				waiting = append(waiting, inst.Out)
			}
		}
	}
	slices.Sort(waiting)
	return slices.Compact(waiting), false
}

func (a *automaton) row(s state) int32 {
	key := []byte{byte(s.before)}
	for _, pc := range s.waiting {
		key = binary.AppendUvarint(key, uint64(pc))
	}
	row, ok := a.rows[string(key)]
	if !ok {
		row = int32(len(a.next))
		a.rows[string(key)], a.states = row, append(a.states, s)
		a.next = append(a.next, slices.Repeat([]int32{unknown}, rowSize)...)
	}
	return row
}
