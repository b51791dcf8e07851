package intake

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"
	"mime"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/trace/trace/telemetry/internal/otlp"
)

// A refusal is an error with its HTTP status.
type refusal struct {
	error
	status int
}

// ServeHTTP takes OTLP traces: protobuf or JSON at /v1/traces, and gRPC where the server speaks HTTP/2.
func (s *Store) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	media, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	media = strings.TrimSuffix(media, "+proto")
	response, refused := s.receive(w, r, media)
	w.Header().Set("Content-Type", media)
	switch {
	case media == otlp.GRPC && refused != nil:
		codes := map[int]string{http.StatusNotFound: "12", http.StatusRequestEntityTooLarge: "8", http.StatusServiceUnavailable: "14"}
		w.Header().Set("Grpc-Status", cmp.Or(codes[refused.status], "3"))
		w.Header().Set("Grpc-Message", url.PathEscape(refused.Error()))
	case refused != nil:
		http.Error(w, refused.Error(), refused.status)
	case media == otlp.GRPC:
		w.Header().Set(http.TrailerPrefix+"Grpc-Status", "0")
		_, _ = w.Write(otlp.Frame(response.Protobuf(), false))
	case media == otlp.JSON:
		_, _ = w.Write(response.JSON())
	default:
		_, _ = w.Write(response.Protobuf())
	}
}

func (s *Store) receive(w http.ResponseWriter, r *http.Request, media string) (response otlp.Response, _ *refusal) {
	switch {
	case r.URL.Path != otlp.HTTPPath && r.URL.Path != otlp.GRPCPath:
		return response, &refusal{errors.New("only traces are taken, at " + otlp.HTTPPath), http.StatusNotFound}
	case r.Method != http.MethodPost:
		return response, &refusal{errors.New("use POST"), http.StatusMethodNotAllowed}
	case media != otlp.Protobuf && media != otlp.JSON && media != otlp.GRPC:
		return response, &refusal{errors.New("the content type must be " + otlp.Protobuf + " or " + otlp.JSON), http.StatusUnsupportedMediaType}
	}
	body, err := s.body(w, r, media)
	if _, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return response, &refusal{fmt.Errorf("a request may have at most %d bytes", s.options.MaxBodyBytes), http.StatusRequestEntityTooLarge}
	}
	read := otlp.ReadProtobuf
	if media == otlp.JSON {
		read = otlp.ReadJSON
	}
	var spans []span
	if err == nil {
		err = read(body, func(resource []otlp.Attribute, sp otlp.Span) {
			if len(sp.TraceID) != 16 || len(sp.SpanID) != 8 || len(sp.ParentID) > 8 || sp.Start == 0 || sp.End < sp.Start || sp.End > math.MaxInt64 {
				response = otlp.Response{Rejected: response.Rejected + 1, Message: "a span needs valid ids, and a start that is not after its end"}
				return
			}
			spans = append(spans, span{sp.TraceID, sp.SpanID, sp.ParentID, s.siteOf(resource, sp), time.Unix(0, int64(sp.Start)), time.Duration(sp.End - sp.Start), sp.Failed})
		})
	}
	if err != nil {
		return response, &refusal{err, http.StatusBadRequest}
	}
	if err := s.add(r.Context(), spans); err != nil {
		return response, &refusal{err, http.StatusServiceUnavailable}
	}
	return response, nil
}

func (s *Store) body(w http.ResponseWriter, r *http.Request, media string) ([]byte, error) {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, s.options.MaxBodyBytes))
	packed := r.Header.Get("Content-Encoding") == "gzip"
	if err == nil && media == otlp.GRPC {
		body, packed, err = otlp.Unframe(body)
	}
	if err != nil || !packed {
		return body, err
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(http.MaxBytesReader(w, unpacker, s.options.MaxBodyBytes))
}
