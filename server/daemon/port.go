package daemon

import (
	"context"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"strconv"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/web"
)

// OpenPort has the daemon, which it starts if the user's settings allow, serve HTTP on a loopback port
// with this client's environment. It returns the URL, which has another port if the daemon had one already.
func (c *Client) OpenPort(ctx context.Context, user *config.Settings, port int) (string, error) {
	conn, err := c.join(ctx, user, user.AutoSpawnDaemon && c.wantsDaemon())
	if err != nil {
		return "", err
	}
	defer conn.Close()
	var r reply
	if err := errors.Join(conn.send(job{Port: &port}), conn.receive(&r)); err != nil {
		return "", errSilent
	} else if r.Error != "" {
		return "", errors.New(r.Error)
	}
	return r.Status.URL, nil
}

// openPort notes the port in a file, so that open pages find the next daemon after a restart or a crash.
func (d *Daemon) openPort(staying context.Context, env []string, port int) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	dir, _ := os.Getwd() // Without one, a request must name its project.
	client := server.Client{Dir: dir, Env: env}
	if d.port != nil {
		d.port.SetClient(client)
	}
	if d.port != nil || d.URL != "" {
		return nil
	}
	opened, err := web.Listen(d.server, d.user, web.Options{Port: port, Client: client})
	if err != nil {
		return err
	}
	d.port = opened
	d.running.Go(func() {
		if err := opened.Serve(staying); err != nil {
			slog.Error("the dashboard is no longer served", "error", err)
		}
	})
	address, _ := url.Parse(opened.URL) // It is that of a listener.
	return os.WriteFile(d.place.port(), []byte(address.Port()), 0o600)
}

func (d *Daemon) reopenPort(staying context.Context) {
	text, _ := os.ReadFile(d.place.port()) // Mostly there is none.
	if port, err := strconv.Atoi(string(text)); err == nil {
		if err := d.openPort(staying, os.Environ(), port); err != nil {
			slog.Warn("the dashboard is not served again", "error", err)
		}
	}
}
