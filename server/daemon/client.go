package daemon

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"slices"
	"sync/atomic"
	"time"
	"unicode/utf8"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

// ErrAbsent says that no daemon did the work, so that the caller may do it itself.
var ErrAbsent = errors.New("no daemon is running")

var (
	errOtherBuild = fmt.Errorf("%w but one of another version", ErrAbsent)
	errSilent     = fmt.Errorf("%w that answers; `trace daemon stop` ends one that hangs", ErrAbsent)
)

// helloTimeout is how long a daemon may take to greet a client, which costs it no more than reading the settings.
const helloTimeout = 5 * time.Second

// A Client reaches the daemon of its data folder. Only Start, Attach and OpenPort ever start one.
type Client struct {
	// Warn and Progress, if set, are told of ignored settings and of the indexing that a call waits for.
	Warn     func(warnings []string)
	Progress func(core.Progress)

	server   *server.Server
	who      server.Client
	settings config.Settings // of the environment alone
	place    place
	hung     atomic.Bool // set once the daemon has stopped answering
}

// NewClient opens nothing. srv is this process's own, which serves when no daemon does.
func NewClient(srv *server.Server, who server.Client) *Client {
	c := &Client{server: srv, who: who, settings: config.Defaults(who.Getenv)}
	c.place = placeOf(&c.settings)
	if who.Getenv(dataDirVariable) != "" { // It may be relative.
		c.who.Env = append(slices.Clone(who.Env), dataDirVariable+"="+c.settings.DataDir)
	}
	return c
}

const dataDirVariable = "TRACE_MCP_DATA_DIR"

// LogFile returns the path of the daemon's log, which need not exist.
func (c *Client) LogFile() string { return c.place.log() }

// Call runs a tool in the daemon.
func (c *Client) Call(ctx context.Context, name string, args map[string]any) (server.Result, error) {
	if name == "" {
		return server.Result{}, ErrAbsent
	}
	r, err := c.do(ctx, job{Tool: name, Args: args}, c.server.Replayable(name, args))
	if err != nil {
		return server.Result{}, err
	}
	return *r.Result, nil
}

// Index is [server.Session.Index] in the daemon.
func (c *Client) Index(ctx context.Context, force bool) (*server.Indexed, error) {
	r, err := c.do(ctx, job{Index: true, Force: force}, true)
	return r.Indexed, err
}

// Report is [server.Session.Report] in the daemon. A ConfigFile must be absolute.
func (c *Client) Report(ctx context.Context, o server.ReportOptions) (*server.Report, error) {
	r, err := c.do(ctx, job{Report: &o}, true)
	return r.Report, err
}

// Unload has the daemon finish its writes for the project at root, and let go of it.
func (c *Client) Unload(ctx context.Context, root string) error {
	_, err := c.do(ctx, job{Unload: root}, true)
	return err
}

func (c *Client) do(ctx context.Context, j job, replayable bool) (reply, error) {
	conn, err := c.openSession(ctx, false)
	if err != nil {
		return reply{}, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	watching, stop := context.WithCancel(ctx)
	defer stop()
	go watched{conn, c}.Watch(watching, func() bool { return true })
	j.Progress = c.Progress != nil
	for err = conn.send(j); err == nil; {
		var r reply
		if err = conn.receive(&r); r.Progress != nil {
			c.Progress(*r.Progress)
		} else if r.Error != "" {
			return r, errors.New(r.Error)
		} else if err == nil {
			return r, nil
		}
	}
	if ctx.Err() != nil {
		return reply{}, ctx.Err()
	} else if !replayable {
		return reply{}, server.ErrUncertain
	}
	return reply{}, errSilent
}

// openSession returns a connection on which the daemon waits for a job.
func (c *Client) openSession(ctx context.Context, replace bool) (*conn, error) {
	if !c.wantsDaemon() {
		return nil, ErrAbsent
	} else if c.hung.Load() {
		return nil, errSilent
	}
	conn, r, err := c.greet(ctx, opSession, replace)
	switch {
	case err != nil:
		return nil, err
	case r.Leaving:
		err = ErrAbsent
	case r.Other:
		err = errOtherBuild
	case r.Error != "":
		err = errors.New(r.Error)
	default:
		c.warn(r.Warnings)
		return conn, nil
	}
	conn.Close()
	return nil, err
}

// wantsDaemon is also false for a folder whose name JSON cannot carry.
func (c *Client) wantsDaemon() bool {
	return !c.settings.NoDaemon && c.settings.DataDir != "" && utf8.ValidString(c.who.Dir+c.who.Root+c.who.Workspace+c.settings.DataDir)
}

func (c *Client) warn(warnings []string) {
	if c.Warn != nil {
		c.Warn(warnings)
	}
}

func (c *Client) greet(ctx context.Context, op string, replace bool) (*conn, reply, error) {
	conn, err := c.dial()
	if err != nil {
		return nil, reply{}, err
	}
	keep := context.AfterFunc(ctx, func() { conn.Close() })
	r, err := c.hello(conn, op, replace)
	if !keep() {
		return nil, r, errSilent
	} else if err != nil {
		conn.Close()
		return nil, r, err
	}
	return conn, r, nil
}

func (c *Client) dial() (*conn, error) {
	if c.settings.DataDir == "" || c.place.check() != nil {
		return nil, ErrAbsent
	}
	raw, err := net.Dial("unix", c.place.socket())
	if err != nil {
		return nil, ErrAbsent
	}
	return newConn(raw), nil
}

func (c *Client) hello(conn *conn, op string, replace bool) (r reply, err error) {
	_ = conn.SetDeadline(time.Now().Add(helloTimeout)) // It fails only on a connection that has ended.
	defer conn.SetDeadline(time.Time{})                //nolint:errcheck // Likewise.
	h := hello{Op: op, Build: buildOf(c.server, &c.settings), Replace: replace}
	if h.Client, err = json.Marshal(c.who); err == nil {
		err = errors.Join(conn.send(h), conn.receive(&r))
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return r, errSilent
	} else if err != nil { // It has just died, or is leaving.
		return r, ErrAbsent
	}
	return r, nil
}

// Status describes the daemon, whatever its version.
func (c *Client) Status(ctx context.Context) (*Status, error) {
	conn, r, err := c.greet(ctx, opStatus, false)
	if err != nil {
		return nil, err
	}
	return r.Status, conn.Close()
}
