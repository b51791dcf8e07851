package web

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strconv"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/auth"
)

// ServeIntake takes applications' spans over OTLP, as the settings under "runtime" say, until ctx is done.
// It tells ready its URL once it listens.
func ServeIntake(ctx context.Context, srv *server.Server, user *config.Settings, ready func(url string)) error {
	if host := user.Runtime.OTLP.Host; !isLoopback(host) {
		return fmt.Errorf("runtime.otlp.host must be a loopback address, not %q", host)
	}
	token, err := auth.Load(user, false)
	if err != nil {
		return err
	}
	session, err := srv.Session(server.SessionOptions{Settings: *user})
	if err != nil {
		return err
	}
	intake, err := session.Intake()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(user.Runtime.OTLP.Host, strconv.Itoa(user.Runtime.OTLP.Port)))
	if err != nil {
		return fmt.Errorf("%w; choose another port with runtime.otlp.port", err)
	}
	ready("http://" + listener.Addr().String())
	var protocols http.Protocols
	protocols.SetHTTP1(true)
	protocols.SetUnencryptedHTTP2(true) // for gRPC
	s := &Server{server: srv, gate: auth.Gate{Token: token}}
	return serve(ctx, listener, &http.Server{Handler: s.guard(s.admit(route{access: owner, handler: intake.ServeHTTP})), Protocols: &protocols})
}
