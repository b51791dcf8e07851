package service

import (
	"context"
	"strings"

	"github.com/trace/trace/core/framework"
)

// addRoutes gives each route to the service in whose code it is registered.
func (b *builder) addRoutes(ctx context.Context) error {
	for _, h := range b.homes {
		routing, err := framework.Routes(ctx, h.Snapshot)
		if err != nil {
			return err
		}
		for _, r := range routing.Routes {
			s := b.ownerOf(h, r.In.Path())
			if s == nil {
				continue
			}
			at := Place{h.path(r.In.Path()), r.Line}
			e := &Endpoint{Service: s, Protocol: HTTP, Method: r.Method, Path: r.Template(), Code: at, registered: at, mayLackPrefix: r.IsUnmounted}
			e.hasOpenPrefix = strings.HasPrefix(r.Path, "/${") && strings.HasPrefix(e.Path, "/{_}/")
			if e.handleBy(r.Handler.Symbol); r.Handler.IsInline() {
				e.Code.Line, e.LastLine = r.Handler.Line, r.Handler.LastLine
			}
			s.Endpoints = append(s.Endpoints, e)
		}
	}
	return nil
}
