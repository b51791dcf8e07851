package mcp

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/trace/trace/server/internal/tool"
)

// The limits of one connection.
const (
	maxLine = 8 << 20
	// maxInFlight is the number of requests at which reading pauses until one is answered.
	maxInFlight = 256
)

// Serve speaks MCP over a pair of streams, one message a line, until in ends or
// ctx is done. Requests that were read before the end are still answered.
//
// mcp-go's own stdio server has one global session, reads lines of any length
// and cancels calls at the end of input, so only its handler is used.
func Serve(ctx context.Context, session *tool.Session, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	c := &connection{
		server:  NewServer(session),
		client:  server.NewInProcessSession("stream", nil),
		encoder: json.NewEncoder(out),
		fail:    cancel,
		slots:   make(chan struct{}, maxInFlight),
	}
	c.encoder.SetEscapeHTML(false)
	if err := c.server.RegisterSession(ctx, c.client); err != nil {
		return err
	}
	ctx = c.server.WithContext(ctx, c.client)

	done := make(chan error, 1)
	go func() { done <- c.read(ctx, in) }() // A read cannot be interrupted, so it may outlive Serve.
	for {
		select {
		case notification := <-c.client.ClientNotifications():
			c.send(notification)
		case err := <-done:
			return err
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// A connection is one client on a pair of streams.
type connection struct {
	server *server.MCPServer
	client *server.InProcessSession
	fail   func(error)
	slots  chan struct{}

	mu      sync.Mutex
	encoder *json.Encoder
}

// read handles messages until the end of input, and waits for their answers.
func (c *connection) read(ctx context.Context, in io.Reader) error {
	var requests sync.WaitGroup
	defer requests.Wait()
	// A subscription has no answer to wait for: it lasts as long as the input.
	listening, stop := context.WithCancel(ctx)
	defer stop()
	for lines := bufio.NewReaderSize(in, 64<<10); ctx.Err() == nil; {
		line, err := readLine(lines)
		var head struct{ Method mcp.MCPMethod }
		_ = json.Unmarshal(line, &head) // The handler tells the client what is wrong.
		switch {
		case errors.Is(err, errTooLong):
			c.send(mcp.NewJSONRPCError(mcp.NewRequestId(nil), mcp.INVALID_REQUEST, err.Error(), nil))
			continue
		case len(line) == 0:
		case head.Method == mcp.MethodSubscriptionsListen:
			c.start(listening, &requests, line)
		case head.Method == mcp.MethodToolsCall || head.Method == mcp.MethodResourcesRead || head.Method == mcp.MethodPromptsGet:
			c.start(ctx, &requests, line)
		default: // These are quick, and the handshake must precede what follows it.
			c.handle(ctx, line)
		}
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}

func (c *connection) start(ctx context.Context, requests *sync.WaitGroup, line []byte) {
	c.slots <- struct{}{}
	requests.Go(func() {
		defer func() { <-c.slots }()
		c.handle(ctx, line)
	})
}

func (c *connection) handle(ctx context.Context, line []byte) {
	if response := c.server.HandleMessage(ctx, line); response != nil {
		c.send(response)
	}
}

func (c *connection) send(message any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := c.encoder.Encode(message); err != nil {
		c.fail(err)
	}
}

var errTooLong = fmt.Errorf("the message is longer than %d MiB", maxLine>>20)

// readLine returns the next line without the space around it. It skips one that is too long, keeping none of it.
func readLine(r *bufio.Reader) ([]byte, error) {
	var line []byte
	for size := 0; ; {
		piece, err := r.ReadSlice('\n')
		if size += len(piece); size <= maxLine {
			line = append(line, piece...)
		}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
		case size > maxLine:
			return nil, errTooLong
		default:
			return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF"))), err
		}
	}
}
