package observe

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"time"

	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/telemetry/export"
)

// shutdownWait is how long a process that is ending waits for its collectors.
const shutdownWait = time.Second

type exporter struct{ *export.Exporter }

func (e exporter) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), shutdownWait)
	defer cancel()
	e.Shutdown(ctx)
	for _, stats := range e.Stats() {
		if stats.Dropped > 0 {
			slog.Warn("spans were dropped", "count", stats.Dropped, "host", stats.Host, "why", stats.LastError)
		}
	}
	return nil
}

// Exporter returns what sends the session's spans, or nil if none are to be sent.
func Exporter(s *tool.Session) (*export.Exporter, error) {
	settings := s.Settings.Telemetry.Observability
	if !settings.Enabled || settings.Sink == "noop" || export.Environment(s.Settings.Getenv).Disabled() {
		return nil, nil
	}
	options, err := ExportOptions(s)
	if err == nil {
		options.Destinations, err = destinations(s)
	}
	if err != nil {
		return nil, err
	}
	key, _ := json.Marshal(options) // Printing would give the address of the sample rate.
	e, err := shared(s, string(key), func() (exporter, error) {
		e, err := export.New(options)
		return exporter{e}, err
	})
	return e.Exporter, err
}

// ExportOptions returns what shapes the session's spans, wherever they go.
func ExportOptions(s *tool.Session) (export.Options, error) {
	settings := s.Settings.Telemetry.Observability
	return export.Environment(s.Settings.Getenv).Options(export.Options{
		ServiceName: settings.OTLP.ServiceName, Version: s.Host.Version, SampleRate: &settings.SampleRate, Content: settings.SendContent,
	})
}

func destinations(s *tool.Session) (list []export.Destination, _ error) {
	settings := s.Settings.Telemetry.Observability
	if otlp := settings.OTLP; settings.Sink != "langfuse" {
		d, err := export.Environment(s.Settings.Getenv).Destination(export.Destination{
			URL: otlp.Endpoint, Protocol: export.Protocol(otlp.Protocol), Headers: otlp.Headers,
			MaxQueued: otlp.MaxQueuedSpans, Timeout: time.Duration(otlp.RequestTimeoutMS) * time.Millisecond,
		})
		if err != nil {
			return nil, err
		}
		list = append(list, d)
	}
	if langfuse := settings.Langfuse; settings.Sink != "otlp" {
		if langfuse.PublicKey == "" || langfuse.SecretKey == "" {
			return nil, errors.New("telemetry.observability.langfuse needs publicKey and secretKey")
		}
		d := export.Langfuse(langfuse.Endpoint, langfuse.PublicKey, langfuse.SecretKey)
		d.MaxQueued, d.Timeout = langfuse.MaxQueuedEvents, time.Duration(langfuse.RequestTimeoutMS)*time.Millisecond
		list = append(list, d)
	}
	return list, nil
}
