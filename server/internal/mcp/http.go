package mcp

import (
	"context"
	"net/http"

	"github.com/mark3labs/mcp-go/server"
)

// NewHTTP returns the streamable HTTP handler of one session, and what ends it.
// The caller checks hosts, and routes the requests by their session id.
func NewHTTP(current Current, id string) (handler http.Handler, end func()) {
	h := server.NewStreamableHTTPServer(newServer(current), server.WithSessionIdManager(onlyID(id)),
		server.WithDisableLocalhostProtection(true), server.WithMaxRequestBodyBytes(MaxMessage))
	return h, func() {
		current().UnsubscribeAll()
		_ = h.Shutdown(context.Background()) // It has no listener that could fail.
	}
}

// onlyID manages the ids of a handler that has one session.
type onlyID string

func (id onlyID) Generate() string            { return string(id) }
func (onlyID) Validate(string) (bool, error)  { return false, nil }
func (onlyID) Terminate(string) (bool, error) { return false, nil }
