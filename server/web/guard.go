package web

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// guard refuses the requests that a web page could have had a browser send, and those of a caller who sends too many.
func (s *Server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		slog.Debug("request", "method", r.Method, "path", r.URL.Path, "from", r.RemoteAddr)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		switch host := hostname(r.Host); {
		case s.options.AllowRemote && !s.limits.allow(s.callerOf(r)):
			w.Header().Set("Retry-After", strconv.Itoa((60+s.limits.perMinute-1)/s.limits.perMinute))
			http.Error(w, fmt.Sprintf("the limit is %d requests a minute; the server's --rate-limit sets it", s.limits.perMinute), http.StatusTooManyRequests)
		case !s.isOwnHost(host):
			http.Error(w, fmt.Sprintf("this server does not answer to the name %q; see its --allowed-host", host), http.StatusForbidden)
		case !s.isSameOrigin(r) && !opensDashboard(r):
			http.Error(w, "requests from pages of another origin are refused", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// admit enforces the access of a route.
func (s *Server) admit(r route) http.Handler {
	if r.access == public {
		return r.handler
	}
	handler := http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		if r.access == owner && s.options.AllowRemote {
			http.Error(w, "a remote caller can read only the code", http.StatusForbidden)
			return
		}
		defer s.server.Use()()
		r.handler(w, request)
	})
	if s.options.NoAuth {
		return handler
	}
	return s.gate.Token.Require(handler)
}

func hostname(hostPort string) string { return (&url.URL{Host: hostPort}).Hostname() }

// isOwnHost is false for a name that someone else may have pointed at this address.
func (s *Server) isOwnHost(host string) bool {
	if isLoopback(host) || !s.options.AllowRemote {
		return isLoopback(host)
	}
	_, err := netip.ParseAddr(host)
	return err == nil || strings.EqualFold(host, s.options.Host) || s.isAllowedHost(host) ||
		s.certificate != nil && s.certificate.Leaf.VerifyHostname(host) == nil
}

func (s *Server) isAllowedHost(host string) bool {
	return slices.ContainsFunc(s.options.Hosts, func(allowed string) bool { return strings.EqualFold(hostname(allowed), host) })
}

func (s *Server) isSameOrigin(r *http.Request) bool {
	given := r.Header.Get("Origin")
	if given == "" { // A browser leaves it out of an image's request, and then says this.
		site := r.Header.Get("Sec-Fetch-Site")
		return site == "" || site == "none" || site == "same-origin"
	}
	origin, err := url.Parse(given)
	return err == nil && (strings.EqualFold(origin.Host, r.Host) || s.isAllowedHost(origin.Hostname()))
}

// opensDashboard reports whether someone has followed a link to the empty page, which may be anywhere.
func opensDashboard(r *http.Request) bool {
	return r.Method == http.MethodGet && r.URL.Path == "/" && r.Header.Get("Sec-Fetch-Dest") == "document"
}
