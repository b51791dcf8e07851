package search

import (
	"context"
	"iter"

	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// A Page shows the hits of a search that another package has merged from several projects.
type Page struct{ page page }

// NewPage returns the page of up to size hits from offset on, within the limits of the settings.
func NewPage(env *tool.Env, size, offset int, detail string) *Page {
	return &Page{*newPage(env, question{Limit: size, Offset: offset, Detail: detail})}
}

// Redacting returns the same page for a project that has secrets of its own.
func (p *Page) Redacting(redact func(string) string) *Page {
	other, own := *p, p.page.output.Redact
	other.page.output.Redact = func(text string) string { return own(redact(text)) }
	return &other
}

// Row returns a hit as the page would show it.
func (p *Page) Row(hit search.Hit) Row { return p.page.row(hit) }

// AddTo adds the rows that fit beside what an answer already holds. It asks only for those.
func (p *Page) AddTo(ctx context.Context, a *answer.Answer, rows iter.Seq[func() Row]) error {
	rest := p.page
	rest.output.JSON = true // the longer form
	taken, err := a.Render(rest.output)
	if err != nil {
		return err
	}
	rest.output.Budget -= len(taken)
	parts, _ := rest.parts(ctx, rows)
	a.Add(parts...)
	return ctx.Err()
}
