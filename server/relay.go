package server

import (
	"context"
	"errors"
	"io"

	"github.com/trace/trace/server/internal/mcp"
)

// A Link is a connection to an MCP server, one message a line.
type Link = mcp.Link

// ErrUncertain is the answer to a call that changes something, when its server went away.
var ErrUncertain = mcp.ErrUncertain

// Replayable reports whether a call may be made again when it is unknown whether it was.
func (s *Server) Replayable(name string, args map[string]any) bool {
	return mcp.Replayable(s.host.Catalog, name, args)
}

// Relay passes a client's MCP messages to the link that connect returns, and back. When a link breaks, it asks for
// another and restores the session there. failures is zero at first, and then counts the links that broke in a row.
// Where connect returns a session in place of a link, this process serves the rest.
// A client that frames its messages with Content-Length headers is answered likewise.
func (s *Server) Relay(ctx context.Context, connect func(failures int) (Link, *Session, error), in io.Reader, out io.Writer) error {
	in, out = mcp.Unframe(in, out)
	var own *Session
	direct := false
	err := mcp.Relay(ctx, s.host.Catalog, func(failures int) (link Link, err error) {
		if own != nil { // It ends only when it has answered all that it will.
			return nil, errNoRelay
		}
		if link, own, err = connect(failures); own == nil {
			return link, err
		} else if direct = failures == 0; direct {
			return nil, errNoRelay
		}
		return mcp.Pipe(ctx, own.ServeMCP), nil
	}, in, out)
	if direct {
		return own.ServeMCP(ctx, in, out)
	} else if errors.Is(err, errNoRelay) {
		return nil
	}
	return err
}

var errNoRelay = errors.New("there is nothing to relay to")
