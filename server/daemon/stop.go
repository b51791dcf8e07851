package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"
)

// stopTimeout is how long a daemon may take to finish its writes.
const stopTimeout = 30 * time.Second

// Stopped tells of a daemon that has ended.
type Stopped struct {
	PID int
	// Forced is set if it hung, and was killed.
	Forced bool
}

// Stop ends the daemon, whatever its version, and returns once it has finished its writes. One that
// hangs is killed. Its clients carry on alone, or with restart move to the next daemon.
func (c *Client) Stop(ctx context.Context, restart bool) (Stopped, error) {
	conn, err := c.dial()
	if err != nil {
		return Stopped{}, err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	// Only the system can name the process: the number that it knows itself by may be that of a sandbox.
	pid, op := conn.peer(), opStop
	if restart {
		op = opRestart
	}
	r, err := c.hello(conn, op, false)
	if err == nil && conn.endsWithin(stopTimeout) {
		return Stopped{PID: r.Status.PID}, ctx.Err()
	} else if err != nil && !errors.Is(err, errSilent) {
		return Stopped{}, cmp.Or(ctx.Err(), err)
	} else if pid <= 0 {
		return Stopped{}, errors.New("the daemon hangs, and cannot be ended from here; `trace daemon logs` names its process")
	}
	if !restart { // Its clients would take the end for a crash, and start another.
		c.place.clear()
	}
	process, err := os.FindProcess(pid)
	if err == nil {
		err = process.Kill()
	}
	if err != nil && !errors.Is(err, os.ErrProcessDone) {
		return Stopped{}, fmt.Errorf("the daemon, process %d, hangs: %w", pid, err)
	} else if !conn.endsWithin(stopTimeout) {
		return Stopped{}, fmt.Errorf("the daemon, process %d, was killed, but the system has not let go of it yet", pid)
	}
	return Stopped{PID: pid, Forced: true}, ctx.Err()
}

// endsWithin waits for the other end to go, in whatever way.
func (c *conn) endsWithin(timeout time.Duration) bool {
	_ = c.SetReadDeadline(time.Now().Add(timeout)) // It fails only on a connection that has ended.
	_, err := io.Copy(io.Discard, c.lines)
	return !errors.Is(err, os.ErrDeadlineExceeded)
}

// peer returns the process at the other end, or zero if the system does not say.
func (c *conn) peer() (pid int) {
	if raw, err := c.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) { pid = peerOf(fd) })
	}
	return pid
}
