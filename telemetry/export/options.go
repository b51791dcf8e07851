package export

import (
	"cmp"
	"encoding/base64"
	"strings"
	"time"

	"github.com/trace/trace/telemetry/internal/otlp"
)

// Options configure an [Exporter].
type Options struct {
	Destinations []Destination
	// ServiceName and Version describe the program, and Resource adds attributes to them.
	ServiceName, Version string
	Resource             map[string]string
	// SampleRate is the share of traces that are sent. Nil means all.
	SampleRate *float64
	// IgnoreParent applies SampleRate also to spans whose caller has decided already.
	IgnoreParent bool
	// Content also sends the arguments and results of tool calls.
	Content bool
	// MaxValueLength and MaxAttributes bound a span. The defaults are 8192 characters and 128.
	MaxValueLength, MaxAttributes int
}

// A Protocol is one of OTLP's transports.
type Protocol string

// The protocols.
const (
	HTTPProtobuf Protocol = "http/protobuf"
	HTTPJSON     Protocol = "http/json"
	GRPC         Protocol = "grpc"
)

// A Destination is an OTLP endpoint, with a queue of its own.
type Destination struct {
	// URL is where spans are posted, such as http://localhost:4318/v1/traces. For gRPC its path is ignored.
	URL     string
	Headers map[string]string
	// Protocol is HTTPProtobuf by default.
	Protocol Protocol
	Gzip     bool
	// CAFile, CertFile and KeyFile are PEM files: whom to trust, and the client's own certificate.
	CAFile, CertFile, KeyFile string
	// Timeout bounds one request. The default is 10 seconds.
	Timeout time.Duration
	// MaxQueued is the number of waiting spans at which more are dropped. The default is 5000.
	MaxQueued int
	// BatchSize spans are sent together, or those that came within Delay. The defaults are 512 and a second.
	BatchSize int
	Delay     time.Duration
}

func (d Destination) withDefaults() Destination {
	d.Protocol = cmp.Or(d.Protocol, HTTPProtobuf)
	d.Timeout, d.Delay = cmp.Or(max(d.Timeout, 0), 10*time.Second), cmp.Or(max(d.Delay, 0), time.Second)
	d.MaxQueued = cmp.Or(max(d.MaxQueued, 0), 5000)
	d.BatchSize = min(cmp.Or(max(d.BatchSize, 0), 512), d.MaxQueued)
	return d
}

// Langfuse returns the destination of a Langfuse project. host is such as https://cloud.langfuse.com.
func Langfuse(host, publicKey, secretKey string) Destination {
	return Destination{
		URL: strings.TrimSuffix(host, "/") + "/api/public/otel" + otlp.HTTPPath,
		Headers: map[string]string{
			"Authorization":                "Basic " + base64.StdEncoding.EncodeToString([]byte(publicKey+":"+secretKey)),
			"X-Langfuse-Ingestion-Version": "4",
		},
	}
}
