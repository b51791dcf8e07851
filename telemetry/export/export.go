// Package export sends agent traces and served tool calls to OTLP endpoints, under
// OpenTelemetry's conventions for GenAI and MCP.
//
// The OpenTelemetry SDK makes, samples and bounds the spans. Nothing here touches its global state.
package export

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"

	"github.com/trace/trace/telemetry/internal/otlp"
)

const scope = "github.com/trace/trace/telemetry"

// An Exporter is safe for concurrent use. Only Shutdown waits for a destination.
type Exporter struct {
	tracer  trace.Tracer
	sampler sdk.Sampler
	content bool
	queues  []*queue
}

// New returns an exporter. It connects when it has something to send.
func New(o Options) (*Exporter, error) {
	if o.SampleRate != nil && (*o.SampleRate < 0 || *o.SampleRate > 1) {
		return nil, fmt.Errorf("the sample rate must be from 0 to 1, not %v", *o.SampleRate)
	}
	var clients []*client
	for _, d := range o.Destinations {
		c, err := newClient(d.withDefaults())
		if err != nil {
			return nil, err
		}
		clients = append(clients, c)
	}
	var queues []*queue
	for _, c := range clients {
		queues = append(queues, startQueue(c, o.envelope()))
	}
	e := newExporter(o, func(span otlp.Span) {
		for _, q := range queues {
			q.add(span)
		}
	})
	e.queues = queues
	return e, nil
}

func newExporter(o Options, take func(otlp.Span)) *Exporter {
	sampler := sdk.AlwaysSample()
	if o.SampleRate != nil {
		sampler = ratio{sdk.TraceIDRatioBased(*o.SampleRate)}
	}
	if !o.IgnoreParent {
		sampler = sdk.ParentBased(sampler)
	}
	limits := sdk.SpanLimits{AttributeValueLengthLimit: cmp.Or(o.MaxValueLength, 8192), AttributeCountLimit: cmp.Or(o.MaxAttributes, 128), AttributeValueDepthLimit: -1}
	provider := sdk.NewTracerProvider(sdk.WithSampler(sampler), sdk.WithRawSpanLimits(limits), sdk.WithIDGenerator(ids{}), sdk.WithSpanProcessor(processor(take)))
	return &Exporter{tracer: provider.Tracer(scope), sampler: sampler, content: o.Content}
}

// envelope does not use the SDK's resource, which always takes in the variables of this process.
func (o Options) envelope() otlp.Batch {
	resource := map[string]string{"service.version": o.Version, "telemetry.sdk.name": "opentelemetry", "telemetry.sdk.language": "go"}
	maps.Copy(resource, o.Resource)
	resource["service.name"] = cmp.Or(o.ServiceName, "trace")
	batch := otlp.Batch{Scope: scope, Version: o.Version}
	for _, key := range slices.Sorted(maps.Keys(resource)) {
		if resource[key] != "" {
			batch.Resource = append(batch.Resource, otlp.Attribute{Key: key, Value: resource[key]})
		}
	}
	return batch
}

// Stats returns the counts of each destination.
func (e *Exporter) Stats() []Stats {
	stats := make([]Stats, len(e.queues))
	for i, q := range e.queues {
		stats[i] = q.snapshot()
	}
	return stats
}

// Shutdown sends the queued spans until ctx is done, and counts the rest as dropped.
func (e *Exporter) Shutdown(ctx context.Context) {
	var closing sync.WaitGroup
	for _, q := range e.queues {
		closing.Go(func() { q.close(ctx) })
	}
	closing.Wait()
}

// withParent returns a context within the span that W3C headers name. Invalid ones are ignored.
func withParent(ctx context.Context, traceParent, traceState string) context.Context {
	if traceParent == "" {
		return ctx
	}
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{"traceparent": traceParent, "tracestate": traceState})
}

// ratio samples ids that may be UUIDs. The SDK reads the second half of an id as
// a fraction, and a UUID has two fixed bits at the top of that.
type ratio struct{ sdk.Sampler }

func (r ratio) ShouldSample(p sdk.SamplingParameters) sdk.SamplingResult {
	copy(p.TraceID[8:], p.TraceID[9:])
	return r.Sampler.ShouldSample(p)
}

// A processor hands each finished span on in the form in which it is sent.
type processor func(otlp.Span)

func (processor) OnStart(context.Context, sdk.ReadWriteSpan) {}
func (processor) ForceFlush(context.Context) error           { return nil }
func (processor) Shutdown(context.Context) error             { return nil }

func (take processor) OnEnd(s sdk.ReadOnlySpan) {
	traceID, spanID := s.SpanContext().TraceID(), s.SpanContext().SpanID()
	span := otlp.Span{
		TraceID: traceID[:], SpanID: spanID[:], TraceState: s.SpanContext().TraceState().String(), Name: s.Name(), Kind: otlp.Kind(s.SpanKind()),
		Start: uint64(s.StartTime().UnixNano()), End: uint64(s.EndTime().UnixNano()), Failed: s.Status().Code == codes.Error,
		Attributes: make([]otlp.Attribute, 0, len(s.Attributes())),
	}
	if parent := s.Parent().SpanID(); parent.IsValid() {
		span.ParentID = parent[:]
	}
	for _, a := range s.Attributes() {
		value := a.Value.AsInterface()
		if text, ok := value.(string); ok { // This copy also frees the rest of a text that the SDK has clipped.
			value = strings.Clone(strings.ToValidUTF8(text, "\uFFFD"))
		}
		if value != "" {
			span.Attributes = append(span.Attributes, otlp.Attribute{Key: string(a.Key), Value: value})
		}
	}
	take(span)
}

func fail(span trace.Span, errorType string) {
	span.SetAttributes(attribute.String("error.type", errorType))
	span.SetStatus(codes.Error, "")
}
