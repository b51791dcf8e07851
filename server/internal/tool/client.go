package tool

import "context"

// A Client is the other end of an MCP connection, which can be told of changes after its request was answered.
type Client interface {
	// Name is what it calls itself.
	Name() string
	ToolsChanged()
	// ResourceUpdated waits for a slow client until ctx is done.
	ResourceUpdated(ctx context.Context, uri string, meta Args)
}

type clientKey struct{}

// WithClient returns a context for the calls of a client.
func WithClient(ctx context.Context, c Client) context.Context {
	return context.WithValue(ctx, clientKey{}, c)
}

// ClientOf returns the client of a call, or nil if it did not come over MCP.
func ClientOf(ctx context.Context) Client {
	c, _ := ctx.Value(clientKey{}).(Client)
	return c
}
