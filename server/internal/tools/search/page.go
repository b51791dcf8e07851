package search

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/search"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// A page is a run of hits. Their order depends on the files alone, so an offset is a stable cursor.
type page struct {
	output       answer.Options
	offset, size int
	detail       string
	// related says that the hits are those by name, and that those by words come after them.
	related bool
}

const (
	defaultPageSize = 20
	// footerSize is what a page keeps free to say where the next one starts.
	footerSize = 100
	// maxSourceChars and maxSignatureChars are what one hit may show of each.
	maxSourceChars    = 800
	maxSignatureChars = 160
)

func newPage(env *tool.Env, in question) *page {
	limits := env.Settings.Search
	p := &page{output: env.Output, offset: in.Offset, detail: in.Detail}
	p.size = min(cmp.Or(in.Limit, in.K, defaultPageSize), cmp.Or(limits.MaxK, config.DefaultMaxK))
	p.output.Budget = min(p.output.Budget, cmp.Or(limits.MaxResultChars, config.DefaultMaxResultChars))
	return p
}

// paging is what JSON says of a page.
type paging struct {
	PageSize   int  `json:"page_size"`
	NextCursor *int `json:"next_cursor"`
	// Omitted counts the hits of the page that did not fit.
	Truncated bool `json:"truncated,omitempty"`
	Omitted   int  `json:"omitted,omitempty"`
}

// answer returns the page of some hits, and the symbols on it.
func (p *page) answer(ctx context.Context, hits iter.Seq[search.Hit]) (*answer.Answer, []graph.Symbol, error) {
	var asked []graph.Symbol
	parts, count := p.parts(ctx, func(yield func(func() Row) bool) {
		hits(func(hit search.Hit) bool {
			return yield(func() Row {
				asked = append(asked, hit.Symbol)
				return p.row(hit)
			})
		})
	})
	return answer.New(parts...), asked[:count], ctx.Err()
}

// parts returns those of the page, and the number of its rows. It does the cutting
// itself, since the cursor has to point at the first hit that is left out.
func (p *page) parts(ctx context.Context, hits iter.Seq[func() Row]) ([]answer.Part, int) {
	var rows []Row
	state, drawn, room := paging{PageSize: p.size}, 0, p.output.Budget-footerSize
	for hit := range hits {
		if drawn++; drawn-p.offset > p.size || ctx.Err() != nil {
			break
		}
		if drawn <= p.offset {
			continue
		}
		if !state.Truncated {
			r := hit()
			if room -= r.size(p.output.JSON); room >= 0 || len(rows) == 0 {
				rows = append(rows, r)
				continue
			}
		}
		state.Truncated, state.Omitted = true, state.Omitted+1
	}
	next, footer := p.offset+len(rows), ""
	switch {
	case drawn > next:
		state.NextCursor, footer = &next, fmt.Sprintf("… more: offset=%d", next)
	case p.related:
		state.NextCursor, footer = &next, fmt.Sprintf("… related: offset=%d", next)
	case drawn == 0:
		footer = "no symbol matches; try other words, fewer filters, or search_text"
	case len(rows) == 0:
		footer = fmt.Sprintf("offset %d is past the end: there are %s", p.offset, answer.Count(drawn, "hit"))
	}
	results := answer.List(answer.Section{Key: "results"}, rows, func(r Row) (string, any) { return r.text(), r })
	return []answer.Part{results, answer.Field("", footer, state)}, len(rows)
}

// A Row is a hit as it is shown.
type Row struct {
	// Repo is the alias of its repository, in a search of several.
	Repo string `json:"repo,omitempty"`
	answer.Location
	Match search.Match `json:"match"`
	Score float64      `json:"score"`
	// Source starts at SourceLine, and EndLine is where it would end if it were whole.
	Source     string `json:"source,omitempty"`
	SourceLine int    `json:"source_line,omitempty"`
}

func (p *page) row(hit search.Hit) Row {
	s := hit.Symbol
	first, last := s.Lines()
	r := Row{Match: hit.Match, Score: math.Round(hit.Score*100) / 100, Location: answer.Location{
		Path: s.Path(), Line: s.Line(), EndLine: last, Name: s.QualifiedName(), ID: s.ID(), Kind: s.Kind(),
	}}
	switch p.detail {
	case "minimal":
	case "full", "detailed":
		top, lines, _ := s.Source()                // A file that is gone still has its place.
		lines = lines[min(first-top, len(lines)):] // A long comment would leave no room for the code.
		r.Source, r.SourceLine = p.excerpt(strings.Join(lines, "\n"), maxSourceChars), first
	default:
		r.Text = p.excerpt(s.Signature(), maxSignatureChars)
	}
	return r
}

// excerpt shortens text, at the end of a line if it has several.
func (p *page) excerpt(text string, limit int) string {
	text = answer.Message(text, answer.Options{Budget: min(limit, p.output.Budget/3), Redact: p.output.Redact})
	if end := strings.LastIndexByte(text, '\n'); end > 0 && strings.HasSuffix(text, "…") {
		return text[:end] + "\n…"
	}
	return text
}

func (r Row) text() string {
	l := answer.Location{Path: r.Path, Line: r.Line, Name: r.Name, Text: r.Text}
	switch {
	case r.Name == r.Path:
		l.Name, l.Note = "", "file"
	case r.Text == "":
		l.Note = r.Kind
	case strings.Contains(r.Text, r.Name):
		l.Name = ""
	}
	if r.Repo != "" {
		l.Path = "[" + r.Repo + "] " + l.Path
	}
	if r.Match == search.Near {
		l.Note = "near name"
	}
	if r.Source == "" {
		return l.String()
	}
	l.EndLine = r.EndLine
	var text strings.Builder
	text.WriteString(l.String())
	for i, line := range strings.Split(r.Source, "\n") {
		fmt.Fprintf(&text, "\n%d\t%s", r.SourceLine+i, line)
	}
	return text.String()
}

func (r Row) size(asJSON bool) int {
	if asJSON {
		data, _ := json.Marshal(r) // Strings and finite numbers always encode.
		return len(data) + 1
	}
	return len(r.text()) + 1
}
