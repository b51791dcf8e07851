package web

import (
	"errors"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strings"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

// DefaultRateLimit is the number of requests a minute that one remote address may make.
const DefaultRateLimit = 60

// Options configure a Server. The messages about them name the flags of `trace serve-http`.
type Options struct {
	// Host is 127.0.0.1 if empty. Port 0 picks a free one.
	Host string
	Port int
	// Client gives every session its environment and flags, and the project of a request that names none.
	Client server.Client
	// Roots, if any, are the only projects: these folders, and the checkouts below them.
	Roots  []string
	NoAuth bool

	// AllowRemote treats every caller as one from another machine, on any Host.
	AllowRemote bool
	// Beyond loopback, either CertFile and KeyFile are needed, or BehindProxy, which says that a proxy speaks TLS.
	CertFile, KeyFile string
	BehindProxy       bool
	// Hosts are further names by which callers may know the server.
	Hosts []string
	// RateLimit is zero for DefaultRateLimit. It applies only with AllowRemote.
	RateLimit int
}

func (o *Options) check() error {
	beyond := !isLoopback(o.Host)
	switch {
	case beyond && !o.AllowRemote:
		return fmt.Errorf("%s is not a loopback address; other machines are served only with --allow-remote and --root", o.Host)
	case o.AllowRemote && o.NoAuth:
		return errors.New("--no-auth is for loopback only; with --allow-remote every caller needs the token")
	case o.AllowRemote && len(o.Roots) == 0:
		return errors.New("--allow-remote needs --root for each folder that callers may read")
	case !o.AllowRemote && (o.BehindProxy || len(o.Hosts) > 0):
		return errors.New("--behind-proxy and --allowed-host bring callers from other machines, and so need --allow-remote")
	case (o.CertFile == "") != (o.KeyFile == ""):
		return errors.New("give both --tls-cert and --tls-key")
	case beyond && o.CertFile == "" && !o.BehindProxy:
		return errors.New("beyond loopback the token and the code need TLS: give --tls-cert and --tls-key, or --behind-proxy if a proxy speaks it")
	case o.RateLimit < 0:
		return errors.New("--rate-limit must be at least 1")
	}
	o.Roots = slices.Clone(o.Roots)
	for i, root := range o.Roots {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			return fmt.Errorf("--root %s is not a folder", root)
		}
		o.Roots[i] = config.RealPath(root)
	}
	return nil
}

func isLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return err == nil && address.IsLoopback() || strings.EqualFold(host, "localhost")
}
