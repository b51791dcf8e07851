package quality

import (
	"cmp"
	"context"
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/wiring"
)

// frameworkRuns returns a function that names the framework which runs a symbol by itself, or returns "".
func frameworkRuns(ctx context.Context, s *graph.Snapshot) (func(graph.Symbol) string, error) {
	routing, err := framework.Routes(ctx, s)
	if err != nil {
		return nil, err
	}
	w, err := wiring.Of(ctx, s)
	return func(s graph.Symbol) string { return cmp.Or(routing.RunBy(s), w.RunBy(s)) }, err
}

// addRequested adds the handlers of the routes whose paths the files of tests have as strings.
func (t *Tested) addRequested(ctx context.Context) error {
	routing, err := framework.Routes(ctx, t.snapshot)
	if err != nil || len(routing.Routes) == 0 {
		return err
	}
	asked := map[string]bool{}
	for _, f := range t.files {
		if !graph.IsTestPath(f.Path) {
			continue
		}
		text, _ := t.snapshot.Text(f.Path) // A file that is gone has none.
		for _, url := range urlsIn(text.String()) {
			if asked[url] {
				continue
			}
			asked[url] = true
			for _, route := range routing.Match("", url) {
				t.addHandler(route.Handler)
				for _, step := range route.Middleware {
					t.addHandler(step)
				}
			}
		}
	}
	return nil
}

func (t *Tested) addHandler(handler framework.Step) {
	reached := []graph.Symbol{handler.Symbol}
	if handler.IsInline() {
		reached = nil
		for _, e := range handler.Outgoing() {
			reached = append(reached, e.To)
		}
	} else if !handler.Symbol.IsZero() && handler.Symbol.IsType() {
		reached = handler.Symbol.Members()
	}
	for _, s := range reached {
		if n, ok := t.nodeOf(s); ok {
			t.add(n)
		}
	}
}

// urlsIn returns the strings of a text that start with a slash.
func urlsIn(text string) (urls []string) {
	for i := 0; i+1 < len(text); i++ {
		if text[i+1] != '/' || strings.IndexByte("\"'`", text[i]) < 0 {
			continue
		}
		rest := text[i+1:]
		if end := strings.IndexAny(rest, text[i:i+1]+" \n"); end > 0 && rest[end] == text[i] {
			urls, i = append(urls, strings.ReplaceAll(rest[:end], "${", "{")), i+end+1
		}
	}
	return urls
}
