package tool

import "context"

// An Origin is the MCP request that a call came in.
type Origin struct {
	RequestID, ProtocolVersion string
	// Transport is "pipe" or "tcp".
	Transport string
	// TraceParent and TraceState are the caller's W3C trace context, if it gave one.
	TraceParent, TraceState string
}

type originKey struct{}

// WithOrigin returns a context for the call of a request.
func WithOrigin(ctx context.Context, o Origin) context.Context {
	return context.WithValue(ctx, originKey{}, o)
}

// OriginOf returns the request of a call, or false if it did not come over MCP.
func OriginOf(ctx context.Context) (Origin, bool) {
	o, ok := ctx.Value(originKey{}).(Origin)
	return o, ok
}
