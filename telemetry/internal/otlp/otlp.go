// Package otlp reads and writes the part of OTLP that this module uses: spans with their attributes.
//
// The generated OTLP types bring the protobuf runtime and gRPC with them, which add
// about 7 MB to a program and milliseconds to its start. The wire format is stable.
package otlp

import (
	"encoding/binary"
	"errors"
)

// The media types of the three transports, and the path of each.
const (
	Protobuf = "application/x-protobuf"
	JSON     = "application/json"
	GRPC     = "application/grpc"

	HTTPPath = "/v1/traces"
	GRPCPath = "/opentelemetry.proto.collector.trace.v1.TraceService/Export"
)

// A Batch is spans of one resource and one instrumentation scope.
type Batch struct {
	Resource       []Attribute
	Scope, Version string
	Spans          []Span
}

// A Span has its times in nanoseconds since 1970.
type Span struct {
	TraceID, SpanID, ParentID []byte
	TraceState, Name          string
	Kind                      Kind
	Start, End                uint64
	Attributes                []Attribute
	Failed                    bool
}

// A Kind is the role of a span.
type Kind int32

// The kinds that call out of a process.
const (
	Client   Kind = 3
	Producer Kind = 4
)

const statusError = 2

// An Attribute has a string, bool, int64, float64 or []string. Decoding keeps only strings and integers.
type Attribute struct {
	Key   string
	Value any
}

// A Visitor is given each span of a request, with the attributes of its resource.
type Visitor func(resource []Attribute, span Span)

// A Response tells of the spans that a receiver would not take.
type Response struct {
	Rejected int64
	Message  string
}

// Frame returns a message as the body of a gRPC call.
func Frame(message []byte, compressed bool) []byte {
	head := []byte{0}
	if compressed {
		head[0] = 1
	}
	return append(binary.BigEndian.AppendUint32(head, uint32(len(message))), message...)
}

// Unframe is the inverse of [Frame].
func Unframe(body []byte) (message []byte, compressed bool, err error) {
	if len(body) < 5 || int(binary.BigEndian.Uint32(body[1:])) != len(body)-5 {
		return nil, false, errors.New("the body is not one gRPC message")
	}
	return body[5:], body[0] == 1, nil
}
