package mcp

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"sync"
	"sync/atomic"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// maxInFlight is the number of requests at which reading pauses until one is answered.
const maxInFlight = 256

// A Binding gives a connection its session.
type Binding struct {
	// Session answers the handshake of a client whose roots are not known yet.
	Session Current
	// AskRoots is set if the client's roots may decide the project.
	AskRoots bool
	// Bind returns the session for a client with those roots, which may be none, and whether it is another than before.
	// It is called before any tool is, and again when the roots change.
	Bind func(roots []string) (session Current, changed bool)
}

// Serve speaks MCP over a pair of streams, one message a line, until in ends or
// ctx is done. Requests that were read before the end are still answered.
//
// mcp-go's own stdio server has one global session, reads lines of any length
// and cancels calls at the end of input, so only its handler is used.
func Serve(ctx context.Context, binding Binding, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	c := &connection{
		Binding: binding,
		client:  server.NewInProcessSession("stream", nil),
		encoder: json.NewEncoder(out),
		fail:    cancel,
		slots:   make(chan struct{}, maxInFlight),
		idle:    make(chan func()),
	}
	c.encoder.SetEscapeHTML(false)
	c.calls = ctx
	c.listening, c.stopListening = context.WithCancel(ctx)

	go c.work()
	done := make(chan error, 1)
	go func() { done <- c.read(in) }() // A read cannot be interrupted, so it may outlive Serve.
	for notifications := c.client.ClientNotifications(); ; {
		select {
		case notification := <-notifications:
			c.send(notification)
		case err := <-done:
			for len(notifications) > 0 {
				c.send(<-notifications)
			}
			return err
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// A connection is one client on a pair of streams.
type connection struct {
	Binding
	client *server.InProcessSession
	// A subscription has no answer to wait for, so listening ends with the input, before calls does.
	calls, listening context.Context
	stopListening    func()
	fail             func(error)
	slots            chan struct{}
	idle             chan func()
	requests         sync.WaitGroup
	// lateNotice is the session's notice, if that came too late for the handshake.
	lateNotice atomic.Pointer[string]

	// dispatching keeps the messages in order, and guards what follows.
	dispatching sync.Mutex
	server      *server.MCPServer // nil before the first message
	roots       rootsState

	sending sync.Mutex
	encoder *json.Encoder
}

// A message is a line with as much of it as dispatching needs.
type message struct {
	ID     any
	Method mcp.MCPMethod
	line   []byte
}

// read handles messages until the end of input, and waits for their answers.
func (c *connection) read(in io.Reader) error {
	defer c.finish()
	return eachLine(in, func(line []byte, err error) error {
		if err != nil {
			c.send(refusal(nil, err))
			return nil
		}
		m := message{line: line}
		_ = json.Unmarshal(line, &m) // The handler tells the client what is wrong.
		slog.Debug("message", "method", m.Method, "id", m.ID)
		c.dispatching.Lock()
		defer c.dispatching.Unlock()
		if !c.interceptRoots(m) {
			c.dispatch(m)
		}
		return context.Cause(c.calls)
	})
}

func (c *connection) finish() {
	c.dispatching.Lock()
	defer c.dispatching.Unlock()
	c.giveUpOnRoots()
	c.stopListening()
	if c.requests.Wait(); c.server != nil {
		c.server.UnregisterSession(c.calls, c.client.SessionID())
	}
}

// use makes session answer from now on.
func (c *connection) use(session Current) {
	if c.server != nil {
		c.server.UnregisterSession(c.calls, c.client.SessionID())
	}
	c.Session, c.server = session, newServer(session)
	if err := c.server.RegisterSession(c.calls, c.client); err != nil {
		c.fail(err)
	}
}

func (c *connection) dispatch(m message) {
	switch m.Method {
	case mcp.MethodSubscriptionsListen:
		c.start(c.listening, m.line)
	case mcp.MethodToolsCall, mcp.MethodResourcesRead, mcp.MethodPromptsGet:
		c.start(c.calls, m.line)
	default: // These are quick, and the handshake must precede what follows it.
		c.handle(c.calls, c.server, m.line)
	}
}

func (c *connection) start(ctx context.Context, line []byte) {
	c.slots <- struct{}{}
	s := c.server
	c.requests.Add(1)
	request := func() {
		defer c.requests.Done()
		defer func() { <-c.slots }()
		c.handle(ctx, s, line)
	}
	select {
	case c.idle <- request:
	default:
		go request()
	}
}

// work answers requests that come one at a time. A new goroutine would first have to grow its stack, which is a tenth of a quick call.
func (c *connection) work() {
	for {
		select {
		case request := <-c.idle:
			request()
		case <-c.calls.Done():
			return
		}
	}
}

func (c *connection) handle(ctx context.Context, s *server.MCPServer, line []byte) {
	if response := s.HandleMessage(s.WithContext(ctx, c.client), line); response != nil && c.calls.Err() == nil {
		c.send(c.withLateNotice(response))
	}
}

func (c *connection) send(message any) {
	c.sending.Lock()
	defer c.sending.Unlock()
	if err := c.encoder.Encode(message); err != nil {
		c.fail(err)
	}
}
