package export

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/telemetry/internal/otlp"
)

// An Environment looks up variables, as os.Getenv does. Its methods let OpenTelemetry's standard ones override options.
type Environment func(name string) string

// Disabled reports whether OTEL_SDK_DISABLED or OTEL_TRACES_EXPORTER turns export off.
func (env Environment) Disabled() bool {
	return strings.EqualFold(env("OTEL_SDK_DISABLED"), "true") || strings.EqualFold(env("OTEL_TRACES_EXPORTER"), "none")
}

// Options applies the variables for the resource, the sampler, limits and content.
func (env Environment) Options(o Options) (Options, error) {
	resource, err := env.pairs("OTEL_RESOURCE_ATTRIBUTES")
	o.ServiceName = cmp.Or(env("OTEL_SERVICE_NAME"), resource["service.name"], o.ServiceName)
	for key, value := range o.Resource {
		resource[key] = cmp.Or(resource[key], value)
	}
	o.Resource = resource
	o.Content = o.Content || strings.EqualFold(env("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"), "true")
	env.number(&o.MaxValueLength, "OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT", "OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT")
	env.number(&o.MaxAttributes, "OTEL_ATTRIBUTE_COUNT_LIMIT", "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT")
	return o, errors.Join(err, env.sampler(&o))
}

func (env Environment) sampler(o *Options) error {
	name := strings.ToLower(env("OTEL_TRACES_SAMPLER"))
	root, parentBased := strings.CutPrefix(name, "parentbased_")
	switch root {
	case "":
		return nil
	case "always_on":
		o.SampleRate = nil
	case "always_off":
		o.SampleRate = new(0.0)
	case "traceidratio":
		rate, err := strconv.ParseFloat(cmp.Or(env("OTEL_TRACES_SAMPLER_ARG"), "1"), 64)
		if err != nil {
			return fmt.Errorf("OTEL_TRACES_SAMPLER_ARG: %w", err)
		}
		o.SampleRate = &rate
	default:
		return fmt.Errorf("OTEL_TRACES_SAMPLER: %q is not supported", name)
	}
	o.IgnoreParent = !parentBased
	return nil
}

// Destination applies OTEL_EXPORTER_OTLP_* and OTEL_BSP_*. Where nothing gives
// a URL, it is OTLP's default on localhost. If a variable gives one, the
// headers of d are dropped: they were meant for another host.
func (env Environment) Destination(d Destination) (Destination, error) {
	const general, traces = "OTEL_EXPORTER_OTLP_", "OTEL_EXPORTER_OTLP_TRACES_"
	name := func(suffix string) string {
		if env(traces+suffix) != "" {
			return traces + suffix
		}
		return general + suffix
	}
	get := func(suffix string) string { return env(name(suffix)) }

	d.Protocol = cmp.Or(Protocol(get("PROTOCOL")), d.Protocol)
	switch endpoint := get("ENDPOINT"); {
	case endpoint == "" && d.Protocol == GRPC:
		d.URL = cmp.Or(d.URL, "http://localhost:4317")
	case endpoint == "":
		d.URL = cmp.Or(d.URL, "http://localhost:4318"+otlp.HTTPPath)
	default:
		if d.Protocol == GRPC && !strings.Contains(endpoint, "://") {
			if strings.EqualFold(get("INSECURE"), "true") {
				endpoint = "http://" + endpoint
			} else {
				endpoint = "https://" + endpoint
			}
		} else if name("ENDPOINT") == general+"ENDPOINT" {
			endpoint = strings.TrimSuffix(endpoint, "/") + otlp.HTTPPath
		}
		if endpoint != d.URL {
			d.URL, d.Headers = endpoint, nil
		}
	}

	headers, err := env.pairs(name("HEADERS"))
	merged := map[string]string{}
	for _, source := range []map[string]string{d.Headers, headers} {
		for _, key := range slices.Sorted(maps.Keys(source)) {
			merged[http.CanonicalHeaderKey(key)] = source[key]
		}
	}
	d.Headers = merged
	if compression := get("COMPRESSION"); compression != "" {
		d.Gzip = compression == "gzip"
	}
	d.CAFile, d.CertFile, d.KeyFile = cmp.Or(get("CERTIFICATE"), d.CAFile), cmp.Or(get("CLIENT_CERTIFICATE"), d.CertFile), cmp.Or(get("CLIENT_KEY"), d.KeyFile)
	env.milliseconds(&d.Timeout, name("TIMEOUT"))
	env.milliseconds(&d.Delay, "OTEL_BSP_SCHEDULE_DELAY")
	env.number(&d.MaxQueued, "OTEL_BSP_MAX_QUEUE_SIZE")
	env.number(&d.BatchSize, "OTEL_BSP_MAX_EXPORT_BATCH_SIZE")
	return d, err
}

// number takes the last of the variables that is a positive number. The standard has other values ignored.
func (env Environment) number(into *int, names ...string) {
	for _, name := range names {
		if n, err := strconv.ParseInt(env(name), 10, 32); err == nil && n > 0 {
			*into = int(n)
		}
	}
}

func (env Environment) milliseconds(into *time.Duration, name string) {
	var ms int
	if env.number(&ms, name); ms > 0 {
		*into = time.Duration(ms) * time.Millisecond
	}
}

// pairs reads "key=value,key=value". Its error leaves the text out, which may be a credential.
func (env Environment) pairs(name string) (map[string]string, error) {
	pairs := map[string]string{}
	for pair := range strings.FieldsFuncSeq(env(name), func(r rune) bool { return r == ',' }) {
		key, encoded, ok := strings.Cut(pair, "=")
		value, err := url.PathUnescape(strings.TrimSpace(encoded))
		if !ok || err != nil {
			return pairs, fmt.Errorf("%s must be a list of key=value with commas between, and percent-encoded values", name)
		}
		pairs[strings.TrimSpace(key)] = value
	}
	return pairs, nil
}
