package project

import (
	"context"

	"github.com/trace/trace/core"
)

type (
	listener    func(core.Progress)
	listenerKey struct{}
)

// WithProgress returns a context whose calls report the progress of any indexing
// that they wait for, whoever started it. report must not block.
func WithProgress(ctx context.Context, report func(core.Progress)) context.Context {
	return context.WithValue(ctx, listenerKey{}, listener(report))
}

// Report tells the listener of ctx, if it has one, of other work that the call waits for.
func Report(ctx context.Context, progress core.Progress) {
	if l, ok := ctx.Value(listenerKey{}).(listener); ok {
		l(progress)
	}
}

// listen sends progress to the listener of ctx, if it has one, until stop is called.
func (p *Project) listen(ctx context.Context) (stop func()) {
	l, ok := ctx.Value(listenerKey{}).(listener)
	if !ok {
		return func() {}
	}
	p.listeners.Store(&l, nil)
	return func() { p.listeners.Delete(&l) }
}

func (p *Project) report(progress core.Progress) {
	for l := range p.listeners.Range {
		(*l.(*listener))(progress)
	}
}
