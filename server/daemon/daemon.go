package daemon

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/web"
)

// ErrRunning says that the data folder has a daemon already.
var ErrRunning = errors.New("a daemon is already running")

const (
	// takeoverTimeout is how long a new daemon waits for one that is leaving.
	takeoverTimeout = 10 * time.Second
	// drainTimeout is how long a daemon that leaves goes on with the requests that it has read.
	// It leaves time for the last writes in the two seconds that a signal allows.
	drainTimeout = time.Second
)

// A Daemon is the owner of a data folder's socket.
type Daemon struct {
	// URL is told to those who ask for the status. Set it before Serve.
	URL string

	server   *server.Server
	user     *config.Settings
	place    place
	build    string
	started  time.Time
	lock     *flock.Flock
	listener *net.UnixListener
	socket   fs.FileInfo

	leave    context.CancelCauseFunc
	mu       sync.Mutex
	stoppers []*conn     // those who wait for the end
	port     *web.Server // opened for the dashboard
	running  sync.WaitGroup
}

// The reasons to leave.
var (
	errStopped  = errors.New("asked to stop")
	errReplaced = errors.New("asked to make way")
	errUnused   = errors.New("unused")
	errOrphaned = errors.New("its socket is gone")
)

// Listen makes this process the daemon, under a lock that the system releases however the process ends.
func Listen(srv *server.Server, user *config.Settings) (_ *Daemon, err error) {
	if user.DataDir == "" {
		return nil, config.ErrNoDataDir
	}
	p := placeOf(user)
	if err := p.prepare(); err != nil {
		return nil, err
	}
	d := &Daemon{server: srv, user: user, place: p, build: buildOf(srv, user), started: time.Now(), lock: flock.New(p.lock())}
	if err := d.takeLock(); err != nil {
		return nil, err
	}
	if d.listener, err = listen(p.socket()); err == nil {
		d.listener.SetUnlinkOnClose(false)
		d.socket, err = os.Lstat(p.socket())
	}
	if err != nil {
		return nil, errors.Join(err, d.lock.Close())
	}
	return d, nil
}

// listenAnew takes the place of any socket at path.
func listenAnew(path string) (*net.UnixListener, error) {
	_ = os.Remove(path)
	return net.ListenUnix("unix", &net.UnixAddr{Name: path, Net: "unix"})
}

func (d *Daemon) takeLock() error {
	for deadline := time.Now().Add(takeoverTimeout); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if locked, err := d.lock.TryLock(); locked || err != nil {
			return err
		}
		if c, err := net.Dial("unix", d.place.socket()); err == nil {
			c.Close()
			break
		}
	}
	return ErrRunning
}

// Serve returns when ctx is done, the daemon is stopped, its socket is deleted or, unless that
// is zero, it has been unused for idle. Close the server then, and the daemon after it.
func (d *Daemon) Serve(ctx context.Context, idle time.Duration) {
	slog.Info("the daemon has started", "pid", os.Getpid(), "version", d.server.Version())
	wanted, leave := context.WithCancelCause(ctx)
	d.leave = leave
	// Clients are let go only once the socket is gone: one that still saw it would take a stop for a crash, and start another daemon.
	staying, letGo := context.WithCancel(context.WithoutCancel(ctx))
	working, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	d.reopenPort(staying)
	d.running.Go(func() {
		for staying.Err() == nil {
			c, err := d.listener.Accept()
			if err == nil {
				d.running.Go(func() { d.serve(staying, working, newConn(c)) })
			} else if staying.Err() == nil {
				slog.Warn("a client was turned away", "error", err)
				time.Sleep(time.Second) // Descriptors may come free.
			}
		}
	})
	d.watch(wanted, idle)

	why := context.Cause(wanted)
	slog.Info("the daemon is leaving", "why", why)
	if d.ownsSocket() && !errors.Is(why, errReplaced) {
		d.place.clear()
	}
	letGo()
	d.listener.Close()
	defer time.AfterFunc(drainTimeout, abandon).Stop()
	d.running.Wait()
}

// watch returns when it is time to leave.
func (d *Daemon) watch(staying context.Context, idle time.Duration) {
	ticks := time.NewTicker(server.CheckInterval(idle))
	defer ticks.Stop()
	for {
		select {
		case <-staying.Done():
			return
		case <-ticks.C:
		}
		d.place.capLog()
		open, ended := d.server.Usage()
		if !d.ownsSocket() {
			d.leave(errOrphaned)
		} else if idle > 0 && open == 0 && min(time.Since(ended), time.Since(d.started)) >= idle {
			d.leave(errUnused)
		}
	}
}

func (d *Daemon) ownsSocket() bool {
	info, err := os.Lstat(d.place.socket())
	return err == nil && os.SameFile(info, d.socket)
}

// Close releases the lock, and tells those who stopped the daemon that it is gone.
func (d *Daemon) Close() error {
	err := d.lock.Close()
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, c := range d.stoppers {
		c.Close()
	}
	return err
}
