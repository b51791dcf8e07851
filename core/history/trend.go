package history

import (
	"context"
	"slices"
	"time"

	"github.com/trace/trace/core/arch"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/git"
	"github.com/trace/trace/core/quality"
)

// A Point is a file, or a function, as one commit left it.
type Point struct {
	Commit *Commit
	Path   string
	// Complexity is cyclomatic: of a file, that of its most complex function, with Total the sum.
	Complexity, Total, Lines int
	// Nesting and Params are for functions, and Coupling is for files.
	Nesting, Params int
	Coupling        arch.Coupling
}

// FileTrend returns up to count points, the oldest first, spread over the commits to a file
// after since and the one before them. Coupling takes the whole graph of each commit.
func (l *Log) FileTrend(ctx context.Context, path string, since time.Time, count int) (points []Point, err error) {
	touches := slices.DeleteFunc(slices.Clone(l.touches[path]), func(t touch) bool { return t.change.After == "" })
	for _, t := range spread(touches, count, func(t touch) bool { return t.commit.Time <= since.Unix() }) {
		p, err := keep(l, t, func() (Point, error) { return l.measureFile(ctx, t) })
		if err != nil {
			return nil, err
		}
		points = append(points, p)
	}
	return points, nil
}

func (l *Log) measureFile(ctx context.Context, t touch) (Point, error) {
	p := Point{Commit: t.commit, Path: t.change.Path}
	snapshot, err := l.repository.At(ctx, t.commit.ID)
	if err != nil {
		return p, err
	}
	file, isSource := snapshot.File(p.Path)
	if !isSource {
		return p, nil
	}
	c := quality.FileComplexityOf(ctx, file)
	_, p.Lines = file.Lines()
	p.Complexity, p.Total = c.Max, c.Total
	g, err := arch.Files(ctx, snapshot)
	if err != nil {
		return p, err
	}
	if node, ok := g.Find(p.Path); ok {
		p.Coupling = g.Coupling(node)
	}
	return p, ctx.Err()
}

// FunctionTrend is FileTrend for the committed ones among the edits of a function.
func (l *Log) FunctionTrend(ctx context.Context, edits []Edit, since time.Time, count int) (points []Point, err error) {
	objects := &git.Objects{Folder: l.repository.Root}
	defer objects.Stop()
	edits = slices.DeleteFunc(slices.Clone(edits), func(e Edit) bool { return e.Commit == nil })
	for _, e := range spread(edits, count, func(e Edit) bool { return e.Commit.Time <= since.Unix() }) {
		p, err := keep(l, e, func() (Point, error) {
			file, err := l.sketch(ctx, objects, e.After.Path, e.After.File)
			if err != nil {
				return Point{}, err
			}
			within := file.Within()
			f, _ := quality.ComplexityOf(ctx, within[slices.IndexFunc(within, func(s graph.Symbol) bool { return s.QualifiedName() == e.After.Name })])
			return pointOf(e, f), ctx.Err()
		})
		if err != nil {
			return nil, err
		}
		points = append(points, p)
	}
	return points, nil
}

func pointOf(e Edit, f quality.Function) Point {
	p := Point{Commit: e.Commit, Path: e.After.Path}
	if !f.Symbol.IsZero() {
		p.Complexity, p.Lines, p.Nesting, p.Params = f.Cyclomatic, f.Lines, f.Nesting, f.Params
	}
	return p
}

// spread returns up to count of the items, which have the latest first, evenly and the oldest first. It ends at the first that is old.
func spread[T any](items []T, count int, isOld func(T) bool) (some []T) {
	if old := slices.IndexFunc(items, isOld); old >= 0 {
		items = items[:old+1]
	}
	count = min(count, len(items))
	for i := count - 1; i >= 0; i-- {
		some = append(some, items[i*(len(items)-1)/max(count-1, 1)])
	}
	return some
}
