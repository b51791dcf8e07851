// Package web serves MCP, a small JSON API and the dashboard over HTTP, and attaches to such a server.
package web

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/auth"
)

// A Server is one listening port.
type Server struct {
	// URL has no path.
	URL string

	server      *server.Server
	options     Options
	user        *config.Settings
	listener    net.Listener
	certificate *tls.Certificate
	gate        auth.Gate
	client      atomic.Pointer[server.Client]
	limits      limits
	sessions    sessions
	streams     streams
}

// Listen checks the options and takes the port.
func Listen(srv *server.Server, user *config.Settings, opts Options) (_ *Server, err error) {
	opts.Host = cmp.Or(strings.Trim(opts.Host, "[]"), "127.0.0.1")
	if err := opts.check(); err != nil {
		return nil, err
	}
	s := &Server{server: srv, options: opts, user: user, limits: limits{perMinute: cmp.Or(opts.RateLimit, DefaultRateLimit)}}
	s.SetClient(opts.Client)
	s.gate.Opened = time.Now()
	if !opts.NoAuth {
		if s.gate.Token, err = auth.Load(user, opts.AllowRemote); err != nil {
			return nil, err
		}
	}
	if opts.CertFile != "" {
		certificate, err := tls.LoadX509KeyPair(opts.CertFile, opts.KeyFile)
		if err != nil {
			return nil, fmt.Errorf("--tls-cert and --tls-key: %w", err)
		}
		s.certificate = &certificate
	}
	if s.listener, err = net.Listen("tcp", net.JoinHostPort(opts.Host, strconv.Itoa(opts.Port))); err != nil {
		return nil, fmt.Errorf("%w; choose another port with --port or TRACE_MCP_DAEMON_PORT", err)
	}
	if s.URL = "http://" + s.listener.Addr().String(); s.certificate != nil {
		s.URL = "https://" + s.listener.Addr().String()
		s.listener = tls.NewListener(s.listener, &tls.Config{Certificates: []tls.Certificate{*s.certificate}})
	}
	return s, nil
}

// SetClient replaces that of the options, for the sessions to come.
func (s *Server) SetClient(c server.Client) { s.client.Store(&c) }

// Token returns the bearer token of the user's servers, or of those that allow remote callers.
func Token(user *config.Settings, remote bool) (string, error) {
	token, err := auth.Load(user, remote)
	return token.Secret, err
}

// A route is one pattern of [http.ServeMux]. To add one, list it in routes.
type route struct {
	pattern string
	access  access
	handler http.HandlerFunc
}

// access says who may use a route.
type access uint8

const (
	// owner needs the token, and a server without AllowRemote.
	owner access = iota
	// reader needs the token. The handler must get its session from open, which restricts a remote one.
	reader
	public
)

func (s *Server) routes() []route {
	return []route{
		{"GET /health", public, api(s.health)},
		{"/mcp", reader, s.streamable},
		{"GET /sse", reader, s.openStream},
		{"POST /message", reader, s.postToStream},
		{"DELETE /message", reader, s.endStream},
		{"POST /api/tools/{name}", reader, api(s.callTool)},
		{"GET /api/projects", reader, api(s.projects)},
		{"GET /api/projects/stats", owner, api(s.tool("get_index_health"))},
		{"POST /api/projects/reindex", owner, api(s.tool("reindex"))},
		{"POST /api/projects/reindex-file", owner, api(s.tool("register_edit"))},
		{"GET /api/projects/worktree", owner, api(s.worktree)},
		{"DELETE /api/projects/worktree", owner, api(s.dropWorktree)},
		{"GET /api/stats", owner, api(s.stats)},
		{"GET /debug/memory", owner, api(memory)},
	}
}

// Serve answers until ctx is done.
func (s *Server) Serve(ctx context.Context) error {
	mux := http.NewServeMux()
	for _, r := range append(s.routes(), s.dashboardRoutes()...) {
		mux.Handle(r.pattern, s.admit(r))
	}
	defer s.sessions.endAll()
	return serve(ctx, s.listener, &http.Server{Handler: s.guard(mux)})
}

// serve runs h until ctx is done, which also ends its streams.
func serve(ctx context.Context, listener net.Listener, h *http.Server) error {
	h.BaseContext = func(net.Listener) context.Context { return ctx }
	h.ReadHeaderTimeout, h.IdleTimeout, h.MaxHeaderBytes = 10*time.Second, 2*time.Minute, 64<<10
	h.ErrorLog = slog.NewLogLogger(slog.Default().Handler(), slog.LevelDebug)
	failed := make(chan error, 1)
	go func() { failed <- h.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = h.Shutdown(grace) // Close ends what is left.
	return h.Close()
}
