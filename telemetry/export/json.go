package export

import (
	"io"
	"slices"

	"github.com/trace/trace/telemetry"
	"github.com/trace/trace/telemetry/internal/otlp"
)

// WriteJSON writes a trace as OTLP requests in JSON, one a line, unsampled. The destinations of o are not used.
func WriteJSON(w io.Writer, t telemetry.Trace, o Options) error {
	var spans []otlp.Span
	o.SampleRate, o.IgnoreParent = nil, true
	newExporter(o, func(span otlp.Span) { spans = append(spans, span) }).Trace(t)
	batch := o.envelope()
	for batch.Spans = range slices.Chunk(spans, 512) {
		line, err := batch.JSON()
		if err == nil {
			_, err = w.Write(append(line, '\n'))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
