// Command shop is an application that is instrumented with the OpenTelemetry SDK, and set up by the standard variables.
package main

import (
	"context"
	"log"
	"os"
	"runtime"
	"time"

	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracegrpc"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	sdk "go.opentelemetry.io/otel/sdk/trace"
	"go.opentelemetry.io/otel/trace"
)

func main() {
	ctx := context.Background()
	var exporter sdk.SpanExporter
	var err error
	if os.Getenv("OTEL_EXPORTER_OTLP_PROTOCOL") == "grpc" {
		exporter, err = otlptracegrpc.New(ctx)
	} else {
		exporter, err = otlptracehttp.New(ctx)
	}
	if err != nil {
		log.Fatal(err)
	}
	provider := sdk.NewTracerProvider(sdk.WithBatcher(exporter))
	otel.SetTracerProvider(provider)
	for order := range 10 {
		ctx, span := otel.Tracer("shop").Start(ctx, "POST /orders/{id}", trace.WithSpanKind(trace.SpanKindServer),
			trace.WithAttributes(attribute.String("http.request.method", "POST"), attribute.String("http.route", "/orders/{id}")))
		checkout(ctx, order)
		span.End()
	}
	if err := provider.ForceFlush(ctx); err != nil {
		log.Fatal(err)
	}
}

// traced starts a span for the function that calls it.
func traced(ctx context.Context) (context.Context, trace.Span) {
	pc, file, line, _ := runtime.Caller(1)
	return otel.Tracer("shop").Start(ctx, "work", trace.WithAttributes(
		attribute.String("code.function.name", runtime.FuncForPC(pc).Name()), attribute.String("code.file.path", file), attribute.Int("code.line.number", line)))
}

func callOut(ctx context.Context, attributes ...attribute.KeyValue) {
	_, span := otel.Tracer("shop").Start(ctx, "out", trace.WithSpanKind(trace.SpanKindClient), trace.WithAttributes(attributes...))
	time.Sleep(time.Millisecond)
	span.End()
}

func checkout(ctx context.Context, order int) {
	ctx, span := traced(ctx)
	defer span.End()
	callOut(ctx, attribute.String("db.system.name", "postgresql"), attribute.String("db.namespace", "orders"))
	new(Card).Charge(ctx, order)
}

// A Card pays for orders.
type Card struct{}

// Charge fails for one order in five.
func (*Card) Charge(ctx context.Context, order int) {
	ctx, span := traced(ctx)
	defer span.End()
	callOut(ctx, attribute.String("http.request.method", "POST"), attribute.String("server.address", "pay.test"))
	if order%5 == 0 {
		span.SetStatus(codes.Error, "declined")
	}
}
