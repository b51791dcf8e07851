package refactor

import (
	"fmt"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/refactor/internal/scope"
)

// checkRoom refuses a name that something near the symbol has, whether or not any use would tell.
func (r *renaming) checkRoom(s graph.Symbol) {
	taken := func(other graph.Symbol) { refuse("%s is taken by %s", r.name, describe(other)) }
	if owner := s.Owner(); !owner.IsZero() {
		for _, class := range kinOf(owner) {
			for _, other := range r.membersNamed(class, r.name) {
				taken(other)
			}
		}
	} else if f := r.open(s); s.IsLocal() && !isMember(s) {
		around := f.Declaration(s.Outermost())
		if r.language.scopes != nil {
			at, _ := f.nameOffset(s)
			if v := f.variables().Of(f.nodeAt(at)); v != nil {
				around = v.Scope
			}
		}
		for at := range r.language.occurrences(f.Tree.Source, r.name, around.Start, around.End) {
			if n := f.nodeAt(at); n.Is(syntax.Name) && !scope.IsMemberName(n) {
				refuse("%s is taken by a name in the same scope, at %s", r.name, f.at(n))
			}
		}
	}
}

// checkTwins refuses a name that another declaration or import of the same scope has.
func (r *renaming) checkTwins(after *graph.Snapshot) error {
	for _, edited := range r.plan.Files {
		was, _ := r.snapshot.File(edited.Path)
		now, _ := after.File(edited.NewPath)
		for d := range everyDecl(now) {
			if bare(d) != r.name || hasDecl(was, r.name, d.Line()) && !hasDecl(was, r.old, d.Line()) {
				continue
			}
			for _, twin := range after.Program().Twins(d.Decl()) {
				if other, ok := r.snapshot.File(twin.Unit.Path); ok && hasDecl(other, r.name, int(twin.Facts().Line)) && twin != d.Decl() {
					return fmt.Errorf("%s is taken by what is declared or imported at %s", r.name, placeOf(after.Symbol(twin)))
				}
			}
		}
	}
	return nil
}

func hasDecl(file graph.Symbol, name string, line int) bool {
	for d := range everyDecl(file) {
		if d.Line() == line && bare(d) == name {
			return true
		}
	}
	return false
}
