package web

import (
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// callerOf returns the address of a request. Behind a proxy that is the last one that the proxy added.
func (s *Server) callerOf(r *http.Request) string {
	if forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ","); s.options.BehindProxy && forwarded != "" {
		return strings.TrimSpace(forwarded[strings.LastIndexByte(forwarded, ',')+1:])
	}
	return hostname(r.RemoteAddr)
}

// limits gives each caller a minute's worth of requests, which refills evenly.
type limits struct {
	perMinute int

	mu      sync.Mutex
	callers map[string]*rate.Limiter
	swept   time.Time
}

func (l *limits) allow(caller string) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.callers == nil {
		l.callers = map[string]*rate.Limiter{}
	}
	if time.Since(l.swept) > time.Minute {
		maps.DeleteFunc(l.callers, func(_ string, limiter *rate.Limiter) bool { return limiter.Tokens() >= float64(l.perMinute) })
		l.swept = time.Now()
	}
	if l.callers[caller] == nil {
		l.callers[caller] = rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute)
	}
	return l.callers[caller].Allow()
}
