package otlp

import (
	"errors"
	"iter"

	"github.com/VictoriaMetrics/easyproto"
)

// The field numbers in this file are those of opentelemetry/proto: trace/v1,
// common/v1, resource/v1 and collector/trace/v1.

// Protobuf returns the batch as an ExportTraceServiceRequest.
func (b Batch) Protobuf() []byte {
	var m easyproto.Marshaler
	resourceSpans := m.MessageMarshaler().AppendMessage(1)
	appendAttributes(resourceSpans.AppendMessage(1), 1, b.Resource)
	scopeSpans := resourceSpans.AppendMessage(2)
	scope := scopeSpans.AppendMessage(1)
	scope.AppendString(1, b.Scope)
	scope.AppendString(2, b.Version)
	for _, s := range b.Spans {
		span := scopeSpans.AppendMessage(2)
		span.AppendBytes(1, s.TraceID)
		span.AppendBytes(2, s.SpanID)
		span.AppendString(3, s.TraceState)
		span.AppendBytes(4, s.ParentID)
		span.AppendString(5, s.Name)
		span.AppendInt32(6, int32(s.Kind))
		span.AppendFixed64(7, s.Start)
		span.AppendFixed64(8, s.End)
		if appendAttributes(span, 9, s.Attributes); s.Failed {
			span.AppendMessage(15).AppendInt32(3, statusError)
		}
	}
	return m.Marshal(nil)
}

func appendAttributes(m *easyproto.MessageMarshaler, field uint32, attributes []Attribute) {
	for _, a := range attributes {
		pair := m.AppendMessage(field)
		pair.AppendString(1, a.Key)
		value := pair.AppendMessage(2)
		switch v := a.Value.(type) {
		case string:
			value.AppendString(1, v)
		case bool:
			value.AppendBool(2, v)
		case int64:
			value.AppendInt64(3, v)
		case float64:
			value.AppendDouble(4, v)
		case []string:
			array := value.AppendMessage(5)
			for _, item := range v {
				array.AppendMessage(1).AppendString(1, item)
			}
		}
	}
}

// Protobuf returns the response as an ExportTraceServiceResponse.
func (r Response) Protobuf() []byte {
	if r.Rejected == 0 {
		return nil
	}
	var m easyproto.Marshaler
	partial := m.MessageMarshaler().AppendMessage(1)
	partial.AppendInt64(1, r.Rejected)
	partial.AppendString(2, r.Message)
	return m.Marshal(nil)
}

// A reader walks messages, and remembers whether any was malformed.
type reader struct{ malformed bool }

type field = easyproto.FieldContext

func (r *reader) fields(message []byte) iter.Seq[*field] {
	return func(yield func(*field) bool) {
		var f field
		for len(message) > 0 && !r.malformed {
			var err error
			if message, err = f.NextField(message); err != nil {
				r.malformed = true
			} else if !yield(&f) {
				return
			}
		}
	}
}

// nested returns the messages in one field of a message.
func (r *reader) nested(message []byte, number uint32) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for f := range r.fields(message) {
			if f.FieldNum == number && !yield(read(r, f.MessageData)) {
				return
			}
		}
	}
}

func read[T any](r *reader, get func() (T, bool)) T {
	value, ok := get()
	r.malformed = r.malformed || !ok
	return value
}

// text copies, as easyproto's strings share the memory of the message.
func (r *reader) text(f *field) string { return string(read(r, f.Bytes)) }

// ReadProtobuf visits the spans of an ExportTraceServiceRequest.
func ReadProtobuf(request []byte, visit Visitor) error {
	r := &reader{}
	for resourceSpans := range r.nested(request, 1) {
		var attributes []Attribute
		for resource := range r.nested(resourceSpans, 1) {
			for pair := range r.nested(resource, 1) {
				attributes = r.attribute(attributes, pair)
			}
		}
		for scopeSpans := range r.nested(resourceSpans, 2) {
			for span := range r.nested(scopeSpans, 2) {
				visit(attributes, r.span(span))
			}
		}
	}
	if r.malformed {
		return errors.New("the body is not an OTLP request in protobuf")
	}
	return nil
}

func (r *reader) span(message []byte) (s Span) {
	for f := range r.fields(message) {
		switch f.FieldNum {
		case 1:
			s.TraceID = read(r, f.Bytes)
		case 2:
			s.SpanID = read(r, f.Bytes)
		case 3:
			s.TraceState = r.text(f)
		case 4:
			s.ParentID = read(r, f.Bytes)
		case 5:
			s.Name = r.text(f)
		case 6:
			s.Kind = Kind(read(r, f.Enum))
		case 7:
			s.Start = read(r, f.Fixed64)
		case 8:
			s.End = read(r, f.Fixed64)
		case 9:
			s.Attributes = r.attribute(s.Attributes, read(r, f.MessageData))
		case 15:
			for f := range r.fields(read(r, f.MessageData)) {
				s.Failed = s.Failed || f.FieldNum == 3 && read(r, f.Enum) == statusError
			}
		}
	}
	return s
}

func (r *reader) attribute(list []Attribute, pair []byte) []Attribute {
	var a Attribute
	for f := range r.fields(pair) {
		if f.FieldNum == 1 {
			a.Key = r.text(f)
		}
	}
	for value := range r.nested(pair, 2) {
		for f := range r.fields(value) {
			switch f.FieldNum {
			case 1:
				a.Value = r.text(f)
			case 3:
				a.Value = read(r, f.Int64)
			}
		}
	}
	if a.Value == nil {
		return list
	}
	return append(list, a)
}

// ReadProtobufResponse returns what it can read of an ExportTraceServiceResponse.
func ReadProtobufResponse(message []byte) (response Response) {
	r := &reader{}
	for partial := range r.nested(message, 1) {
		for f := range r.fields(partial) {
			switch f.FieldNum {
			case 1:
				response.Rejected = read(r, f.Int64)
			case 2:
				response.Message = r.text(f)
			}
		}
	}
	return response
}
