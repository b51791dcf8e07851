package service

import (
	"cmp"
	"context"
	"strings"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/value"
	"github.com/trace/trace/core/service/contract"
	"github.com/trace/trace/core/service/internal/request"
)

// addRequests matches the HTTP and GraphQL requests of every service.
func (b *builder) addRequests(ctx context.Context) error {
	m := newMatcher(b)
	b.addDocuments(m.fields)
	for _, s := range b.Services {
		found, err := request.InFile.Each(ctx, s.files)
		if err != nil {
			return err
		}
		wrappers, wrapped := wrappersIn(found)
		for i, file := range s.files {
			at := func(line int) Call {
				return Call{Service: s, Place: Place{s.home.path(file.Path()), line}, From: around(file, line), Protocol: HTTP}
			}
			for _, r := range found[i].Requests {
				// A wrapper's own request is told by the calls of the wrapper.
				if r = throughWrapper(r, wrappers); r.Confidence > 0 && !wrapped[r.Within] && (r.IsSure || !m.registrations[at(r.Line).Place]) {
					m.match(at(r.Line), r)
				}
			}
			for _, document := range found[i].Documents {
				for _, op := range contract.Requests(document.Text) {
					call := at(document.Line + op.Line - 1)
					call.Method, call.Target = op.Method, op.Path
					b.addField(m.fields, call)
				}
			}
		}
	}
	return nil
}

// around returns the innermost function around a line, or else what is declared there.
func around(file graph.Symbol, line int) graph.Symbol {
	inner := file.At(line)
	for s := inner; !s.IsZero() && !s.IsFile(); s = s.Parent() {
		if s.IsRunnable() {
			return s
		}
	}
	return inner
}

// wrappersIn returns the requests whose URL ends in a parameter, by their function, and those of the functions that are called with a URL.
func wrappersIn(found []request.Found) (wrappers map[graph.Key]request.Request, wrapped map[graph.Key]bool) {
	wrappers, wrapped = map[graph.Key]request.Request{}, map[graph.Key]bool{}
	var all []request.Request
	for _, f := range found {
		all = append(all, f.Requests...)
	}
	for _, r := range all {
		if r.Within != 0 && r.IsSure {
			wrappers[r.Within] = r
		}
	}
	for _, r := range all {
		if inner, ok := wrappers[r.Callee]; ok && inner.Passes == r.Position {
			wrapped[r.Callee] = true
		}
	}
	return wrappers, wrapped
}

// throughWrapper returns the request that a call makes, if its callee ends the URL of one with the argument.
func throughWrapper(r request.Request, wrappers map[graph.Key]request.Request) request.Request {
	inner, ok := wrappers[r.Callee]
	if !ok || inner.Passes != r.Position {
		return r
	}
	var urls []value.Text
	for _, url := range r.URLs {
		for _, template := range inner.URLs {
			urls = append(urls, value.Text(strings.Replace(string(template), string(inner.Hole), string(url), 1)))
		}
	}
	r.URLs, r.Method, r.Confidence, r.IsSure = urls, cmp.Or(r.Method, inner.Method), inner.Confidence, true
	return r
}
