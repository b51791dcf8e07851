package daemon

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

// maxFailures is the number of daemons in a row that may die on a session. It might be their cause of death.
const maxFailures = 2

// Attach serves an MCP client through the daemon, which it starts if the user's settings allow. Without one it works alone.
// When the daemon dies, the session moves to a new one; when it is stopped or hangs, into this process.
func (c *Client) Attach(ctx context.Context, user *config.Settings, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	return c.server.Relay(ctx, func(failures int) (server.Link, *server.Session, error) {
		if link, err := c.link(ctx, user, failures); err == nil {
			slog.Debug("attached to the daemon", "socket", c.place.socket())
			return link, nil, nil
		} else if !errors.Is(err, ErrAbsent) {
			return nil, nil, err
		} else if errors.Is(err, errOtherBuild) {
			slog.Warn("working alone, as the daemon is another version and in use; `trace daemon restart` replaces it")
		} else {
			slog.Debug("working alone", "why", err)
		}
		session, err := c.server.Open(c.who)
		if err == nil {
			c.warn(session.Warnings)
			go c.server.Tend(ctx, user)
		}
		return nil, session, err
	}, in, out)
}

func (c *Client) link(ctx context.Context, user *config.Settings, failures int) (server.Link, error) {
	if failures > maxFailures {
		return nil, errSilent
	}
	_, stopped := os.Lstat(c.place.socket())
	conn, err := c.join(ctx, user, user.AutoSpawnDaemon && c.wantsDaemon() && (failures == 0 || stopped == nil))
	if err != nil {
		return nil, err
	}
	_ = conn.send(job{}) // The relay notices a broken link.
	return watched{conn, c}, nil
}

// join is openSession with a daemon that may first have to be started.
func (c *Client) join(ctx context.Context, user *config.Settings, mayStart bool) (*conn, error) {
	conn, err := c.openSession(ctx, mayStart)
	if err != ErrAbsent || !mayStart { //nolint:errorlint // Those that wrap it say that there is one.
		return conn, err
	}
	if _, err := c.Start(ctx, user); err != nil {
		slog.Warn("working alone", "why", err)
		return nil, ErrAbsent
	}
	return c.openSession(ctx, false)
}

// Start runs this program as `daemon run` with those arguments, and returns
// when a daemon answers. If others start one at the same time, one of them stays.
func (c *Client) Start(ctx context.Context, user *config.Settings, args ...string) (*Status, error) {
	if c.settings.DataDir == "" {
		return nil, config.ErrNoDataDir
	}
	exited, err := c.spawn(args)
	if err != nil {
		return nil, fmt.Errorf("cannot start the daemon: %w", err)
	}
	timeout := time.After(time.Duration(user.SpawnTimeoutSeconds * float64(time.Second)))
	for failure := error(nil); ; {
		if status, err := c.Status(ctx); err == nil && (!status.Other || failure != nil) { // Another version may be about to leave.
			return status, nil
		} else if failure != nil {
			return nil, failure
		}
		select {
		case <-time.After(time.Millisecond):
		case failure = <-exited:
		case <-timeout:
			failure = fmt.Errorf("the daemon did not start in time; see %s", c.place.log())
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// spawn returns a channel that tells why the process ended.
func (c *Client) spawn(args []string) (exited <-chan error, err error) {
	program, err := os.Executable()
	if err == nil {
		err = c.place.prepare()
	}
	if err != nil {
		return nil, err
	}
	log, err := os.OpenFile(c.place.log(), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return nil, err
	}
	defer log.Close()
	logged, _ := log.Seek(0, io.SeekEnd)
	cmd := exec.Command(program, append([]string{"daemon", "run"}, args...)...)
	cmd.Env = slices.DeleteFunc(slices.Clone(c.who.Env), isClientsOwn)
	cmd.Dir = filepath.VolumeName(program) + string(filepath.Separator) // So it keeps no folder in use.
	cmd.Stderr, cmd.SysProcAttr = log, detached()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	ended := make(chan error, 1)
	go func() {
		_ = cmd.Wait() // The log says more.
		text, _ := os.ReadFile(c.place.log())
		lines := strings.Split(strings.TrimSpace(string(text[min(int(logged), len(text)):])), "\n")
		ended <- fmt.Errorf("the daemon did not start (%s): %s", cmd.ProcessState, strings.TrimPrefix(lines[len(lines)-1], "trace: "))
	}()
	return ended, nil
}

// inherited holds the variables that the daemon needs to run programs and reach servers. Each client sends its own settings.
const inherited = " HOME PATH USER LANG TZ TMPDIR XDG_CONFIG_HOME XDG_CACHE_HOME GOMAXPROCS GOMEMLIMIT GOGC GORACE GOCOVERDIR" +
	" HTTP_PROXY HTTPS_PROXY NO_PROXY SSL_CERT_FILE SSL_CERT_DIR" +
	" USERPROFILE SYSTEMROOT PATHEXT COMSPEC TEMP TMP APPDATA LOCALAPPDATA PROGRAMDATA " + dataDirVariable + " "

func isClientsOwn(entry string) bool {
	name, _, _ := strings.Cut(entry, "=")
	return !strings.Contains(inherited, " "+strings.ToUpper(name)+" ")
}
