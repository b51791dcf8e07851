package service

import (
	"context"

	"github.com/trace/trace/core/graph"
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
		requests := request.Unwrapped(found)
		for i, file := range s.files {
			at := func(line int) Call {
				return Call{Service: s, Place: Place{s.home.path(file.Path()), line}, From: around(file, line), Protocol: HTTP}
			}
			for _, r := range requests[i] {
				if r.IsSure || !m.registrations[at(r.Line).Place] {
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
