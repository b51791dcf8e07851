package main

import (
	"fmt"
	"slices"

	"github.com/trace/trace/core/internal/facts"
)

// signaturesOf drops what nobody asks of a library: references, search terms and
// positions. Signatures repeat themselves, so it also keeps each expression once.
func signaturesOf(file *facts.File) *facts.File {
	s := &slimmer{
		from: file, code: file.Code(),
		kept:  facts.Code{Exprs: []facts.Expr{{}}, Lists: []facts.ExprID{0}},
		table: facts.Names{Ends: []uint32{0}},
		moved: map[facts.ExprID]facts.ExprID{0: 0},
		exprs: map[facts.Expr]facts.ExprID{{}: 0},
		lists: map[string]facts.ListID{"[]": 0},
		names: map[facts.Name]facts.Name{0: 0},
	}
	slim := *file
	slim.Decls = slices.Clone(file.Decls)
	var run, runEnd uint32
	for i := range slim.Decls {
		d := &slim.Decls[i]
		d.Name, d.Owner = s.name(d.Name), s.name(d.Owner)
		d.Type, d.Value, d.Receiver = s.expr(d.Type), s.expr(d.Value), s.expr(d.Receiver)
		d.List, d.TypeParams = s.list(d.List), s.list(d.TypeParams)
		d.Line, d.FirstLine, d.LastLine, d.Head, d.HeadEnd = 0, 0, 0, 0, 0
		// Offsets only bound the resolver's search for members. One for a whole
		// top-level declaration does that too, and compresses far better.
		if d.Parent == 0 && i > 0 && d.Start >= runEnd && i+1 < len(file.Decls) && file.Decls[i+1].Start < d.End {
			run, runEnd = run+1, d.End
		}
		d.Start, d.End = run, run+1
	}
	slim.Decls[0].End = run + 1
	slim.Names, slim.Sum = s.table, 0
	slim.Complete(&s.kept, &facts.Terms{})
	return &slim
}

type slimmer struct {
	from *facts.File
	code *facts.Code

	kept  facts.Code
	table facts.Names
	moved map[facts.ExprID]facts.ExprID
	exprs map[facts.Expr]facts.ExprID
	lists map[string]facts.ListID
	names map[facts.Name]facts.Name
}

func (s *slimmer) expr(old facts.ExprID) facts.ExprID {
	if id, ok := s.moved[old]; ok {
		return id
	}
	s.moved[old] = 0 // only bodies have cycles, and a signature can do without
	e := s.code.Exprs[old]
	kindA, kindB := e.Op.Operands()
	e.A, e.B = s.operand(kindA, e.A), s.operand(kindB, e.B)
	id, ok := s.exprs[e]
	if !ok {
		id, s.kept.Exprs = facts.ExprID(len(s.kept.Exprs)), append(s.kept.Exprs, e)
	}
	s.exprs[e], s.moved[old] = id, id
	return id
}

func (s *slimmer) operand(kind facts.Operand, old uint32) uint32 {
	switch kind {
	case facts.ExprOperand:
		return uint32(s.expr(facts.ExprID(old)))
	case facts.ListOperand:
		return uint32(s.list(facts.ListID(old)))
	case facts.NameOperand:
		return uint32(s.name(facts.Name(old)))
	}
	return old
}

func (s *slimmer) list(old facts.ListID) facts.ListID {
	items := slices.Clone(s.code.List(old))
	for i, item := range items {
		items[i] = s.expr(item)
	}
	key := fmt.Sprint(items)
	id, ok := s.lists[key]
	if !ok {
		id = facts.ListID(len(s.kept.Lists))
		s.lists[key], s.kept.Lists = id, append(append(s.kept.Lists, facts.ExprID(len(items))), items...)
	}
	return id
}

func (s *slimmer) name(old facts.Name) facts.Name {
	name, ok := s.names[old]
	if !ok {
		name = facts.Name(len(s.table.Ends))
		s.table.Text += s.from.Names.Get(old)
		s.names[old], s.table.Ends = name, append(s.table.Ends, uint32(len(s.table.Text)))
	}
	return name
}
