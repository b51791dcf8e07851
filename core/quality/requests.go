package quality

import (
	"strings"

	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
)

// addRequested adds the handlers of the routes whose paths the files of tests have as strings.
func (t *Tested) addRequested() {
	asked := map[string]bool{}
	for _, f := range t.files {
		if len(t.routing.Routes) == 0 || !graph.IsTestPath(f.Path) {
			continue
		}
		text, _ := t.snapshot.Text(f.Path) // A file that is gone has none.
		for _, url := range urlsIn(text.String()) {
			if asked[url] {
				continue
			}
			asked[url] = true
			for _, route := range t.routing.Match("", url) {
				t.addHandler(route.Handler)
				for _, step := range route.Middleware {
					t.addHandler(step)
				}
			}
		}
	}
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
