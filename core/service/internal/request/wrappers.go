package request

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/internal/wordlist"
)

// A wrapper is the request of a function that ends its URL with the parameter of a name and a position.
type wrapper struct {
	Request
	name     string
	position int
}

// maxWrappers bounds the functions between a call and the library.
const maxWrappers = 3

// Unwrapped returns the requests of each file of a service. That of a wrapper is told by the calls of the wrapper.
func Unwrapped(files []Found) [][]Request {
	var wrappers map[graph.Key]wrapper
	var called map[graph.Key]bool
	requests := make([][]Request, len(files))
	for range maxWrappers + 1 {
		next := map[graph.Key]wrapper{}
		called = map[graph.Key]bool{}
		for i, file := range files {
			requests[i] = requests[i][:0]
			for _, r := range file.Requests {
				if w, ok := wrappers[r.Callee]; ok && r.passThrough(w) {
					called[r.Callee] = true
				}
				if w, ok := r.asWrapper(); ok {
					next[r.Within] = w
				}
				requests[i] = append(requests[i], r)
			}
		}
		wrappers = next
	}
	for i := range requests {
		requests[i] = slices.DeleteFunc(requests[i], func(r Request) bool {
			_, isWrapper := r.asWrapper()
			return r.Confidence == 0 || isWrapper && called[r.Within]
		})
	}
	return requests
}

func (r *Request) asWrapper() (wrapper, bool) {
	if r.Within == 0 || !r.IsSure || len(r.URLs) == 0 {
		return wrapper{}, false
	}
	path, _, _ := strings.Cut(string(r.URLs[0]), "?")
	parts := value.Text(path).Parts()
	if len(parts) == 0 || !parts[len(parts)-1].IsHole {
		return wrapper{}, false
	}
	name := parts[len(parts)-1].Text
	position := max(r.Parameters.Position(name), r.Parameters.Position(strings.TrimPrefix(name, "$")))
	return wrapper{*r, name, position}, position >= 0
}

// passThrough makes r the request of its callee, if what it gives that is a URL: by its look, or by the names on both sides.
func (r *Request) passThrough(w wrapper) bool {
	if w.position >= len(r.Arguments) {
		return false
	}
	isURL := r.isNamedLikeOne && wordlist.Has("url uri path endpoint route", strings.TrimPrefix(w.name, "$"))
	var urls []value.Text
	for _, given := range r.Arguments[w.position] {
		for _, template := range w.URLs {
			if url := value.Text(strings.Replace(string(template), string(value.Hole(w.name)), string(given), 1)); (isURL || looksLikeURL(given)) && len(urls) < maxURLs {
				urls = append(urls, url)
			}
		}
	}
	if urls != nil {
		r.URLs, r.Method, r.Confidence, r.IsSure = urls, cmp.Or(r.Method, w.Method), w.Confidence, true
	}
	return urls != nil
}

const maxURLs = 64
