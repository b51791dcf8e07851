// Package observe connects sessions to the telemetry module: it opens the stores, and records the calls that are served.
package observe

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry"
	"github.com/trace/trace/telemetry/calls"
	"github.com/trace/trace/telemetry/intake"
)

// A pool holds what sessions with the same data folder and the same options share.
type pool struct {
	mu     sync.Mutex
	opened map[string]io.Closer
}

var pools = &tool.Store[*pool]{ForRemote: true, Open: func(string) (*pool, error) { return &pool{opened: map[string]io.Closer{}}, nil }}

func (p *pool) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	var errs []error
	for _, opened := range p.opened {
		if _, isLog := opened.(*calls.Log); !isLog {
			errs = append(errs, opened.Close())
		} else if err := opened.Close(); err != nil { // A data folder that is read-only must not fail the command.
			slog.Debug("tool calls were not recorded", "error", err)
		}
	}
	return errors.Join(errs...)
}

// shared returns the T for those options, which must print as their whole content.
func shared[T io.Closer](s *tool.Session, options any, open func() (T, error)) (opened T, err error) {
	p, err := pools.Get(s)
	if err != nil {
		return opened, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	key := fmt.Sprintf("%T %#v", opened, options)
	if known, ok := p.opened[key]; ok {
		return known.(T), nil
	}
	if opened, err = open(); err == nil {
		p.opened[key] = opened
	}
	return opened, err
}

// file returns the path of a store, or "" if nothing is to be kept on disk.
func file(s *tool.Session, name string) string {
	if s.Settings.DataDir == "" {
		return ""
	}
	return filepath.Join(s.Settings.DataDir, name)
}

const day = 24 * time.Hour

// Traces returns the store of agents' traces.
func Traces(s *tool.Session) (*telemetry.Store, error) {
	path := file(s, "agent-traces.sqlite")
	if s.Remote {
		return nil, errors.New("a remote caller can read only the code")
	} else if path == "" { // An event that is acknowledged must last.
		return nil, errors.New("there is no folder to keep traces in: set HOME or TRACE_MCP_DATA_DIR")
	}
	return shared(s, path, func() (*telemetry.Store, error) { return telemetry.Open(path) })
}

// Calls returns the log of served calls.
func Calls(s *tool.Session) (*calls.Log, error) {
	settings := s.Settings.Telemetry
	options := calls.Options{Path: file(s, "tool-calls.sqlite"), MaxRows: settings.MaxRows, MaxAge: time.Duration(settings.MaxAgeDays) * day}
	if !settings.Enabled || options.Path == "" {
		options.Path, options.MaxRows = "", min(options.MaxRows, maxCallsInMemory)
	}
	return shared(s, options, func() (*calls.Log, error) { return calls.New(options), nil })
}

const maxCallsInMemory = 20_000

// Spans returns the store of applications' spans.
func Spans(s *tool.Session) (*intake.Store, error) {
	settings := s.Settings.Runtime
	return shared(s, []any{settings, s.Settings.Security.SecretPatterns}, func() (*intake.Store, error) {
		return intake.Open(intake.Options{
			Path:               file(s, "runtime-spans.sqlite"),
			MaxBodyBytes:       settings.OTLP.MaxBodyBytes,
			MaxSpans:           settings.Retention.MaxSpans,
			MaxSpanAge:         time.Duration(settings.Retention.MaxSpanAgeDays) * day,
			MaxAggregateAge:    time.Duration(settings.Retention.MaxAggregateAgeDays) * day,
			PruneInterval:      settings.Retention.PruneInterval,
			FunctionAttributes: settings.Mapping.FQNAttributes,
			RoutePatterns:      settings.Mapping.RoutePatterns,
			Redactor:           s.Redactor(),
		})
	})
}
