package daemon

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/trace/trace/core"
	"github.com/trace/trace/server"
)

// serve answers one connection. When staying ends it reads no more, and when working ends it gives up.
func (d *Daemon) serve(staying, working context.Context, c *conn) {
	defer context.AfterFunc(staying, func() { _ = c.CloseRead() })()
	defer context.AfterFunc(working, func() { c.Close() })()
	var h hello
	if err := c.receive(&h); err == nil && (h.Op == opStop || h.Op == opRestart) {
		d.stop(c, h)
		return
	}
	defer c.Close()
	// A client that cannot be told has gone.
	switch open, _ := d.server.Usage(); {
	case h.Op == opStatus:
		_ = c.send(reply{Status: d.status(h)})
	case h.Op != opSession:
	case h.Build != d.build:
		leaving := h.Replace && open == 0 && d.URL == ""
		if leaving {
			d.leave(errReplaced)
		}
		_ = c.send(reply{Other: true, Leaving: leaving})
	default:
		if err := d.serveSession(staying, working, c, h); err != nil && working.Err() == nil {
			_ = c.send(reply{Error: err.Error()})
		}
	}
}

func (d *Daemon) stop(c *conn, h hello) {
	status := d.status(h)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.stoppers = append(d.stoppers, c)
	_ = c.send(reply{Status: status}) // It stops all the same.
	if h.Op == opRestart {
		d.leave(errReplaced)
	}
	d.leave(errStopped)
}

func (d *Daemon) status(h hello) *Status {
	clients, _ := d.server.Usage()
	status := &Status{os.Getpid(), d.server.Version(), d.started, d.URL, false, clients, d.server.Loaded(), h.Build != d.build}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.port != nil {
		status.URL, status.KeepsPort = d.port.URL, true
	}
	return status
}

// serveSession returns the errors that the client is to be told.
func (d *Daemon) serveSession(staying, ctx context.Context, c *conn, h hello) error {
	done := d.server.Use()
	var client server.Client
	var session *server.Session
	var j job
	err := json.Unmarshal(h.Client, &client)
	if err == nil {
		session, err = d.server.Open(client)
	}
	if err != nil || c.send(reply{Warnings: session.Warnings}) != nil || c.receive(&j) != nil {
		done()
		return err
	}
	if j.Port != nil {
		defer done()
		if err := d.openPort(staying, client.Env, *j.Port); err != nil {
			return err
		}
		return c.send(reply{Status: d.status(h)})
	}
	if j.Tool == "" && !j.Index && j.Unload == "" && j.Report == nil {
		done()                          // It counts itself.
		_ = session.ServeMCP(ctx, c, c) // Only the connection can fail.
		return nil
	}
	defer done()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() { // The client sends nothing more, so this returns when it gives up.
		if _, _ = c.lines.ReadByte(); staying.Err() == nil {
			cancel()
		}
	}()
	r, err := d.run(ctx, c, session, j)
	if err != nil || ctx.Err() != nil {
		return err
	}
	return c.send(r)
}

func (d *Daemon) run(ctx context.Context, c *conn, session *server.Session, j job) (r reply, err error) {
	if j.Progress {
		var stop func()
		ctx, stop = reportProgress(ctx, c)
		defer stop()
	}
	switch {
	case j.Index:
		r.Indexed, err = session.Index(ctx, j.Force)
	case j.Report != nil:
		r.Report, err = session.Report(ctx, *j.Report)
	case j.Tool != "":
		r.Result = new(session.Call(ctx, j.Tool, j.Args))
	case d.server.Unload(j.Unload):
		err = fmt.Errorf("a client is still attached to %s", j.Unload)
	}
	return r, err
}

// reportProgress sends the client the progress of the indexing that ctx waits for, as fast as it reads.
func reportProgress(ctx context.Context, c *conn) (_ context.Context, stop func()) {
	const interval = 30 * time.Millisecond
	updates, stopping, stopped := make(chan core.Progress), make(chan struct{}), make(chan struct{})
	go func() {
		defer close(stopped)
		for last := time.Now(); ; {
			select {
			case <-stopping:
				return
			case p := <-updates:
				if time.Since(last) > interval {
					_, last = c.send(reply{Progress: &p}), time.Now() // The result meets the same error.
				}
			}
		}
	}()
	return server.WithProgress(ctx, func(p core.Progress) {
		select {
		case updates <- p:
		default:
		}
	}), func() { close(stopping); <-stopped }
}
