package command

import (
	"errors"
	"log/slog"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/daemon"
	"github.com/trace/trace/server/web"
)

func serveHTTPCommand(a *app) *cobra.Command {
	var flags serving
	var opts web.Options
	cmd := &cobra.Command{
		Use:   "serve-http",
		Short: "Serve the tools of any project over HTTP",
		Long: "Serve the tools of any project over HTTP, at /mcp?project=PATH, and the dashboard at /.\n\n" +
			"Callers need the token that `trace token` prints. If no daemon is running, this process is the daemon too.",
		Example: "  trace serve-http\n  trace serve-http --host 0.0.0.0 --allow-remote --root /srv/shop --tls-cert cert.pem --tls-key key.pem",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			who, user, err := flags.prepare(cmd, "")
			if err != nil {
				return err
			}
			opts.Client, opts.Port = who, flags.port
			return a.serveHTTP(cmd, user, opts)
		},
	}
	flags.addFlags(cmd)
	f := cmd.Flags()
	f.StringVar(&opts.Host, "host", "127.0.0.1", "the address to listen on")
	f.StringArrayVar(&opts.Roots, "root", nil, "serve only this `folder` and the checkouts below it; may be repeated")
	f.BoolVar(&opts.NoAuth, "no-auth", false, "ask for no token, which lets every user of this machine read your code")
	f.BoolVar(&opts.AllowRemote, "allow-remote", false, "serve other machines, read-only; needs --root")
	f.StringVar(&opts.CertFile, "tls-cert", "", "the `file` of the certificate, in PEM")
	f.StringVar(&opts.KeyFile, "tls-key", "", "the `file` of its key")
	f.BoolVar(&opts.BehindProxy, "behind-proxy", false, "a proxy in front speaks TLS, and sets X-Forwarded-For")
	f.StringArrayVar(&opts.Hosts, "allowed-host", nil, "a `name` by which remote callers know this server; may be repeated")
	f.IntVar(&opts.RateLimit, "rate-limit", web.DefaultRateLimit, "the requests a minute of one remote address")
	cmd.MarkFlagsMutuallyExclusive("root", "workspace")
	return cmd
}

// serveHTTP runs until a signal or, if it has become the daemon too, `trace daemon stop`.
func (a *app) serveHTTP(cmd *cobra.Command, user *config.Settings, opts web.Options) error {
	if _, err := a.server.Open(opts.Client); err != nil {
		return err
	}
	port, err := web.Listen(a.server, user, opts)
	if err != nil {
		return err
	}
	var d *daemon.Daemon
	if !user.NoDaemon && !opts.AllowRemote {
		if d, err = daemon.Listen(a.server, user); err != nil && !errors.Is(err, daemon.ErrRunning) {
			slog.Warn("other trace processes cannot share this one's indexes", "why", err)
		}
	}
	cmd.PrintErrf("trace: serving MCP at %s/mcp\n", port.URL)
	return a.host(cmd.Context(), user, port, d, 0)
}
