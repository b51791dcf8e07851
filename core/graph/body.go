package graph

import (
	"context"
	"errors"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
)

// Syntax parses the file of s again, for the other packages of this module, and returns the node of s.
func (s Symbol) Syntax(ctx context.Context) (*syntax.Node, error) {
	if s.IsExternal() {
		return nil, errors.New(s.ID() + " is outside the project, so its source is not indexed")
	}
	tree, ok := s.snapshot.trees.get(s.Path())
	if !ok {
		text, err := s.snapshot.Text(s.Path())
		if err != nil {
			return nil, err
		}
		if tree, err = s.snapshot.checkout.Parse(ctx, s.Path(), text.all, false); err != nil {
			return nil, err
		}
		const nodeSize = 90
		s.snapshot.trees.put(s.Path(), tree, nodeSize*tree.Size)
	}
	if s.IsFile() {
		return tree.Root, nil
	}
	return tree.Around(s.facts().Head, s.facts().End), nil
}

// Offset returns where the name of the edge is in its file, in bytes.
func (e Edge) Offset() uint32 {
	text, _ := e.From.snapshot.Text(e.From.Path())
	return text.Offset(e.Line) + uint32(e.Column)
}

// Bounds on the reading of one call.
const (
	maxCallText  = 20000
	maxCallTries = 8
)

// Arguments returns those of the call at the place of the edge, if it is written as one. Only the
// text of the call is parsed, which takes microseconds: it ends at the first bracket that makes it whole.
func (e Edge) Arguments(ctx context.Context) (args []syntax.Argument, ok bool) {
	text, _ := e.From.snapshot.Text(e.From.Path())
	source := text.span(e.Offset(), e.Offset()+maxCallText)
	if rest := strings.TrimLeftFunc(source, IsNamePart); rest == "" || !strings.Contains("(<[?! ", rest[:1]) {
		return nil, false
	}
	for end, open, tries := 0, 0, 0; end < len(source) && tries < maxCallTries; end++ {
		if source[end] == '(' {
			open++
		} else if source[end] != ')' {
			continue
		} else if open--; open <= 0 {
			tries++
			tree, err := e.From.snapshot.checkout.Parse(ctx, e.From.Path(), source[:end+1], true)
			if err != nil {
				return nil, false
			}
			if call := tree.Root.Find(syntax.Call); !tree.Broken && call != nil {
				if args = call.Arguments(); tree.Table.TrailingBlocks && strings.HasPrefix(strings.TrimLeft(source[end+1:], " "), "{") {
					args = append(args, syntax.Argument{Spread: true})
				}
				return args, true
			}
		}
	}
	return e.argumentsInFile(ctx)
}

// argumentsInFile is for the calls whose end is hidden by a bracket in a string or a comment.
func (e Edge) argumentsInFile(ctx context.Context) (args []syntax.Argument, ok bool) {
	from, err := e.From.Syntax(ctx)
	if err != nil {
		return nil, false
	}
	n := from.Tree.Around(e.Offset(), e.Offset()+1)
	for n.Part == syntax.Target && n.Parent.Is(syntax.Member) {
		n = n.Parent
	}
	if n.Part != syntax.Target || !n.Parent.Is(syntax.Call) {
		return nil, false
	}
	return n.Parent.Arguments(), true
}
