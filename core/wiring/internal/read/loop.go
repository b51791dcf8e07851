package read

import (
	"maps"
	"slices"

	"github.com/trace/trace/core/internal/syntax"
)

// maxRounds bounds those of nested loops together.
const maxRounds = 1024

// Rounds returns the file once for each time that the loops around a node run it, with their variables
// standing for the elements. A loop over anything but a list that is written out runs once, with its variable unknown.
func (f File) Rounds(n Node) []File {
	var loops []Node
	for outer := n.Parent; outer != nil; outer = outer.Parent {
		if _, variable := f.loop(outer); variable != nil && f.elements[variable] == nil {
			loops = append(loops, outer)
		}
	}
	rounds := []File{f}
	for _, loop := range slices.Backward(loops) {
		var inner []File
		for _, round := range rounds {
			inner = append(inner, round.unrolled(loop)...)
		}
		if len(inner) <= maxRounds {
			rounds = inner
		}
	}
	return rounds
}

func (f File) unrolled(loop Node) (rounds []File) {
	list, variable := f.loop(loop)
	in, list := f.Follow(list)
	if !Is(list, lists) || in.File != f.File || f.Entries(list) != nil {
		return []File{f}
	}
	for _, element := range Elements(list) {
		round := f
		round.elements = map[Node]Node{variable: element}
		maps.Copy(round.elements, f.elements)
		rounds = append(rounds, round)
	}
	return rounds
}

// loop returns what a node goes through and the name that it gives each element, if it is a loop or Ruby's block of "each".
func (f File) loop(n Node) (list, variable Node) {
	if n.Is(syntax.Loop) {
		list, variable = n.Get(syntax.Value), n.Get(syntax.Target)
	} else if Is(n, "do_block block") && f.Call(n.Parent).Name == "each" && len(slices.Collect(n.Get(syntax.Target).Code())) == 1 {
		list, variable = ReceiverOf(n.Parent), n.Get(syntax.Target).Find(syntax.Name)
	}
	if !variable.Is(syntax.Name) {
		return nil, nil
	}
	return list, variable
}

// element returns what a name stands for in this round of the nearest loop that binds it, or nil.
func (f File) element(name Node) Node {
	for outer := name.Parent; len(f.elements) > 0 && name.Is(syntax.Name) && outer != nil; outer = outer.Parent {
		if _, variable := f.loop(outer); variable != nil && variable.Text() == name.Text() {
			return f.elements[variable]
		}
	}
	return nil
}

// varies reports whether an expression holds the variable of a loop that is being unrolled.
func (f File) varies(n Node) (varies bool) {
	n.Walk(func(inner Node) bool {
		varies = varies || f.element(inner) != nil
		return !varies && len(f.elements) > 0
	})
	return varies
}
