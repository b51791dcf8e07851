package otlp

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// OTLP's JSON is that of protobuf, but for ids, which are hexadecimal.
type (
	jsonRequest struct {
		ResourceSpans []jsonResourceSpans `json:"resourceSpans"`
	}
	jsonResourceSpans struct {
		Resource struct {
			Attributes []jsonAttribute `json:"attributes"`
		} `json:"resource"`
		ScopeSpans []jsonScopeSpans `json:"scopeSpans"`
	}
	jsonScopeSpans struct {
		Scope struct {
			Name    string `json:"name"`
			Version string `json:"version,omitempty"`
		} `json:"scope"`
		Spans []jsonSpan `json:"spans"`
	}
	jsonSpan struct {
		TraceID    hexID           `json:"traceId"`
		SpanID     hexID           `json:"spanId"`
		TraceState string          `json:"traceState,omitempty"`
		ParentID   hexID           `json:"parentSpanId,omitempty"`
		Name       string          `json:"name"`
		Kind       Kind            `json:"kind"`
		Start      integer         `json:"startTimeUnixNano"`
		End        integer         `json:"endTimeUnixNano"`
		Attributes []jsonAttribute `json:"attributes"`
		Status     struct {
			Code int `json:"code,omitempty"`
		} `json:"status"`
	}
	jsonAttribute struct {
		Key   string    `json:"key"`
		Value jsonValue `json:"value"`
	}
	jsonValue struct {
		String *string  `json:"stringValue,omitempty"`
		Bool   *bool    `json:"boolValue,omitempty"`
		Int    *integer `json:"intValue,omitempty"`
		// Double may also be a string, such as "NaN".
		Double any `json:"doubleValue,omitempty"`
		Array  any `json:"arrayValue,omitempty"`
	}
	jsonResponse struct {
		Partial struct {
			Rejected integer `json:"rejectedSpans"`
			Message  string  `json:"errorMessage"`
		} `json:"partialSuccess,omitzero"`
	}
)

type hexID []byte

func (id hexID) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, id), nil }

func (id *hexID) UnmarshalText(text []byte) (err error) {
	*id, err = hex.AppendDecode(nil, text)
	return err
}

// An integer is written as a string, and read from a string or a number.
type integer int64

func (n integer) MarshalText() ([]byte, error) { return strconv.AppendInt(nil, int64(n), 10), nil }

func (n *integer) UnmarshalJSON(text []byte) error {
	return json.Unmarshal([]byte(strings.Trim(string(text), `"`)), (*int64)(n))
}

// JSON returns the batch as an ExportTraceServiceRequest on one line.
func (b Batch) JSON() ([]byte, error) {
	var scope jsonScopeSpans
	scope.Scope.Name, scope.Scope.Version = b.Scope, b.Version
	for _, s := range b.Spans {
		span := jsonSpan{
			TraceID: s.TraceID, SpanID: s.SpanID, TraceState: s.TraceState, ParentID: s.ParentID, Name: s.Name,
			Kind: s.Kind, Start: integer(s.Start), End: integer(s.End), Attributes: toJSON(s.Attributes),
		}
		if s.Failed {
			span.Status.Code = statusError
		}
		scope.Spans = append(scope.Spans, span)
	}
	resource := jsonResourceSpans{ScopeSpans: []jsonScopeSpans{scope}}
	resource.Resource.Attributes = toJSON(b.Resource)
	return json.Marshal(jsonRequest{[]jsonResourceSpans{resource}})
}

func toJSON(attributes []Attribute) []jsonAttribute {
	list := make([]jsonAttribute, len(attributes))
	for i, a := range attributes {
		list[i].Key = a.Key
		switch value := &list[i].Value; v := a.Value.(type) {
		case string:
			value.String = &v
		case bool:
			value.Bool = &v
		case int64:
			value.Int = new(integer(v))
		case float64:
			value.Double = v
		case []string:
			items := make([]jsonValue, len(v))
			for i := range v {
				items[i].String = &v[i]
			}
			value.Array = map[string]any{"values": items}
		}
	}
	return list
}

// ReadJSON visits the spans of an ExportTraceServiceRequest.
func ReadJSON(body []byte, visit Visitor) error {
	var request jsonRequest
	if err := json.Unmarshal(body, &request); err != nil {
		return fmt.Errorf("the body is not an OTLP request in JSON: %w", err)
	}
	for _, resource := range request.ResourceSpans {
		attributes := fromJSON(resource.Resource.Attributes)
		for _, scope := range resource.ScopeSpans {
			for _, s := range scope.Spans {
				visit(attributes, Span{
					TraceID: s.TraceID, SpanID: s.SpanID, TraceState: s.TraceState, ParentID: s.ParentID, Name: s.Name, Kind: s.Kind,
					Start: uint64(s.Start), End: uint64(s.End), Attributes: fromJSON(s.Attributes), Failed: s.Status.Code == statusError,
				})
			}
		}
	}
	return nil
}

func fromJSON(list []jsonAttribute) (attributes []Attribute) {
	for _, a := range list {
		if a.Value.String != nil {
			attributes = append(attributes, Attribute{a.Key, *a.Value.String})
		} else if a.Value.Int != nil {
			attributes = append(attributes, Attribute{a.Key, int64(*a.Value.Int)})
		}
	}
	return attributes
}

// JSON returns the response as an ExportTraceServiceResponse.
func (r Response) JSON() []byte {
	var response jsonResponse
	response.Partial.Rejected, response.Partial.Message = integer(r.Rejected), r.Message
	body, _ := json.Marshal(response) // It holds only plain values.
	return body
}

// ReadJSONResponse returns what it can read of an ExportTraceServiceResponse.
func ReadJSONResponse(body []byte) Response {
	var response jsonResponse
	_ = json.Unmarshal(body, &response)
	return Response{int64(response.Partial.Rejected), response.Partial.Message}
}
