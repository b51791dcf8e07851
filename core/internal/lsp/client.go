// Package lsp asks a language server for definitions, and for nothing else.
package lsp

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/sourcegraph/jsonrpc2"

	"github.com/trace/trace/core/internal/spawn"
)

// Options say how to start a server.
type Options struct {
	spawn.Site
	Command string
	Args    []string
	// Initialization is sent as initializationOptions.
	Initialization any
	// Patience is how long the server may be silent while it owes an answer.
	Patience time.Duration
	// TellsStatus is for rust-analyzer, whose answers are empty until it says that it is quiescent.
	TellsStatus bool
}

// A Client is one running server. It is safe for concurrent use. After any error the server is gone.
type Client struct {
	conn     *jsonrpc2.Conn
	patience time.Duration
	watchdog *time.Timer
	life     context.Context
	kill     context.CancelCauseFunc
	wait     func() error
	stderr   *spawn.Tail

	ready     chan struct{}
	markReady func()
}

type object = map[string]any

// Start starts a server for the folder, which lives until Close or the end of ctx.
func Start(ctx context.Context, o Options) (*Client, error) {
	c := &Client{patience: o.Patience, ready: make(chan struct{})}
	c.life, c.kill = context.WithCancelCause(ctx)
	c.markReady = sync.OnceFunc(func() { close(c.ready) })
	if err := c.launch(o); err != nil {
		c.kill(err)
		return nil, err
	}
	root := URI(o.Dir)
	err := c.call("initialize", object{
		"processId": os.Getpid(), "clientInfo": object{"name": "trace"}, "initializationOptions": o.Initialization,
		"rootUri": root, "workspaceFolders": []object{{"uri": root, "name": filepath.Base(o.Dir)}},
		"capabilities": object{
			"textDocument": object{"definition": object{"linkSupport": true}},
			"experimental": object{"serverStatusNotification": true},
		},
	}, nil)
	if err == nil {
		// pyright answers nothing until it has been told of its settings, even if there are none.
		err = cmp.Or(c.notify("initialized", object{}), c.notify("workspace/didChangeConfiguration", object{"settings": object{}}))
	}
	if err == nil && o.TellsStatus {
		select {
		case <-c.ready:
		case <-c.conn.DisconnectNotify():
			err = c.failure(jsonrpc2.ErrClosed)
		}
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

func (c *Client) launch(o Options) error {
	cmd, stderr, err := o.Site.Command(c.life, o.Command, o.Args...)
	if err != nil {
		return err
	}
	var link pipes
	if link.WriteCloser, err = cmd.StdinPipe(); err != nil {
		return err
	} else if link.Reader, err = cmd.StdoutPipe(); err != nil {
		return err
	} else if err = cmd.Start(); err != nil {
		return err
	}
	c.stderr, c.wait = stderr, sync.OnceValue(cmd.Wait)
	c.watchdog = time.AfterFunc(o.Patience, func() { c.kill(fmt.Errorf("it did not answer for %v", o.Patience)) })
	c.conn = jsonrpc2.NewConn(c.life, jsonrpc2.NewBufferedStream(link, jsonrpc2.VSCodeObjectCodec{}),
		jsonrpc2.AsyncHandler(jsonrpc2.HandlerWithError(c.handle)), jsonrpc2.SetLogger(log.New(io.Discard, "", 0)))
	return nil
}

type pipes struct {
	io.Reader
	io.WriteCloser
}

// handle answers the server's own requests with nothing.
func (c *Client) handle(_ context.Context, _ *jsonrpc2.Conn, request *jsonrpc2.Request) (any, error) {
	var params struct {
		Items     []any
		Quiescent bool
	}
	if request.Params != nil {
		_ = json.Unmarshal(*request.Params, &params) // Other methods have other fields.
	}
	if request.Method == "workspace/configuration" {
		return make([]any, len(params.Items)), nil
	} else if request.Method == "experimental/serverStatus" && params.Quiescent {
		c.markReady()
	}
	return nil, nil
}

// The errors of a request that is worth making again.
const (
	contentModified = -32801
	serverCancelled = -32802
)

// call returns a *jsonrpc2.Error if the server lives and refuses.
func (c *Client) call(method string, params, result any) error {
	for {
		err := c.conn.Call(c.life, method, params, result)
		refusal, refused := errors.AsType[*jsonrpc2.Error](err)
		switch {
		case refused && (refusal.Code == contentModified || refusal.Code == serverCancelled):
			time.Sleep(100 * time.Millisecond) // This is no answer, so the watchdog runs on.
		case err == nil || refused:
			c.watchdog.Reset(c.patience)
			return err
		default:
			return c.failure(err)
		}
	}
}

func (c *Client) notify(method string, params any) error {
	return c.failure(c.conn.Notify(c.life, method, params))
}

// failure ends the server, and returns the first reason for that.
func (c *Client) failure(err error) error {
	if err == nil {
		return nil
	}
	c.kill(errors.New("it crashed, or does not speak LSP"))
	_ = c.wait() // Then all that it has written is there.
	return c.stderr.Explain(context.Cause(c.life))
}

// A Position is a place in a text. Both numbers count from 0, Character in UTF-16 units.
type Position struct {
	Line      int `json:"line"`
	Character int `json:"character"`
}

// A Location is the start of a definition.
type Location struct {
	URI string
	Position
}

// Open tells the server the text of a file, until CloseFile.
func (c *Client) Open(uri, language, text string) error {
	return c.notify("textDocument/didOpen", object{"textDocument": object{"uri": uri, "languageId": language, "version": 1, "text": text}})
}

// CloseFile reverses Open.
func (c *Client) CloseFile(uri string) error {
	return c.notify("textDocument/didClose", object{"textDocument": object{"uri": uri}})
}

// Definitions returns those of the name at a position. A refusal counts as none: gopls refuses for a file that its build leaves out.
func (c *Client) Definitions(uri string, at Position) ([]Location, error) {
	var raw json.RawMessage
	err := c.call("textDocument/definition", object{"textDocument": object{"uri": uri}, "position": at}, &raw)
	if _, refused := errors.AsType[*jsonrpc2.Error](err); err != nil && !refused {
		return nil, err
	}
	if len(raw) > 0 && raw[0] == '{' {
		raw = slices.Concat([]byte("["), raw, []byte("]"))
	}
	var answers []struct {
		URI, TargetURI              string
		Range, TargetSelectionRange struct{ Start Position }
	}
	if json.Unmarshal(raw, &answers) != nil {
		return nil, nil
	}
	locations := make([]Location, len(answers))
	for i, a := range answers {
		locations[i] = Location{cmp.Or(a.TargetURI, a.URI), cmp.Or(a.TargetSelectionRange, a.Range).Start}
	}
	return locations, nil
}

// Close ends the server. It has a moment to remove its temporary files.
func (c *Client) Close() {
	c.watchdog.Reset(time.Second)
	if c.conn.Call(c.life, "shutdown", nil, nil) == nil && c.conn.Notify(c.life, "exit", nil) == nil {
		select {
		case <-c.conn.DisconnectNotify():
		case <-c.life.Done():
		}
	}
	c.watchdog.Stop()
	c.kill(context.Canceled)
	_, _ = c.wait(), c.conn.Close() // How it ends no longer matters.
}
