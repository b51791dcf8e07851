package export

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/trace/trace/telemetry/internal/otlp"
)

// A client posts batches to one destination.
type client struct {
	Destination
	url  *url.URL
	http *http.Client
}

func newClient(d Destination) (*client, error) {
	address, err := url.Parse(d.URL)
	if err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https" {
		return nil, errors.New("the OTLP endpoint must be a URL that starts with http:// or https://")
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, IdleConnTimeout: time.Minute}
	if transport.TLSClientConfig, err = d.tls(); err != nil {
		return nil, err
	}
	switch d.Protocol {
	case HTTPProtobuf, HTTPJSON:
	case GRPC:
		address.Path, transport.Protocols = otlp.GRPCPath, new(http.Protocols)
		transport.Protocols.SetHTTP2(true)
		transport.Protocols.SetUnencryptedHTTP2(true)
	default:
		return nil, fmt.Errorf("the OTLP protocol must be %s, %s or %s, not %q", HTTPProtobuf, HTTPJSON, GRPC, d.Protocol)
	}
	// A redirect could take the headers to another host.
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &client{d, address, &http.Client{Transport: transport, Timeout: d.Timeout, CheckRedirect: stay}}, nil
}

func (d Destination) tls() (*tls.Config, error) {
	config := &tls.Config{}
	if d.CAFile != "" {
		pem, err := os.ReadFile(d.CAFile)
		if err != nil {
			return nil, err
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(pem) {
			return nil, fmt.Errorf("%s holds no certificate", d.CAFile)
		}
	}
	if d.CertFile != "" {
		certificate, err := tls.LoadX509KeyPair(d.CertFile, d.KeyFile)
		if err != nil {
			return nil, err
		}
		config.Certificates = []tls.Certificate{certificate}
	}
	return config, nil
}

// A passingError is one after which OTLP lets the same request be sent again.
type passingError struct {
	error
	wait time.Duration
}

const maxResponse = 64 << 10

func (c *client) post(ctx context.Context, batch otlp.Batch) (otlp.Response, error) {
	request, err := c.request(ctx, batch)
	if err != nil {
		return otlp.Response{}, err
	}
	response, err := c.http.Do(request)
	if err != nil {
		return otlp.Response{}, passingError{error: errors.Unwrap(err)} // The wrapper has the URL, which may hold a key.
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxResponse))
	switch code := response.StatusCode; {
	case slices.Contains([]int{http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}, code):
		seconds, _ := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 16)
		return otlp.Response{}, passingError{errors.New(response.Status), time.Duration(seconds) * time.Second}
	case code/100 != 2:
		return otlp.Response{}, errors.New(response.Status)
	case c.Protocol == GRPC:
		message, _, _ := otlp.Unframe(body)
		return otlp.ReadProtobufResponse(message), grpcError(response)
	case c.Protocol == HTTPJSON:
		return otlp.ReadJSONResponse(body), nil
	}
	return otlp.ReadProtobufResponse(body), nil
}

func grpcError(response *http.Response) error {
	get := func(name string) string { return cmp.Or(response.Trailer.Get(name), response.Header.Get(name)) }
	status := get("Grpc-Status")
	err := fmt.Errorf("gRPC status %q: %.200s", status, get("Grpc-Message"))
	switch status {
	case "0":
		return nil
	case "1", "4", "10", "11", "14", "15": // cancelled, deadline, aborted, out of range, unavailable, data loss
		return passingError{error: err}
	}
	return err
}

func (c *client) request(ctx context.Context, batch otlp.Batch) (_ *http.Request, err error) {
	header, encoding := http.Header{}, "Content-Encoding"
	for name, value := range c.Headers {
		header.Set(name, value)
	}
	var body []byte
	switch c.Protocol {
	case HTTPJSON:
		header.Set("Content-Type", otlp.JSON)
		if body, err = batch.JSON(); err != nil {
			return nil, err
		}
	case GRPC:
		header.Set("Content-Type", otlp.GRPC)
		header.Set("Te", "trailers")
		body, encoding = batch.Protobuf(), "Grpc-Encoding"
	default:
		header.Set("Content-Type", otlp.Protobuf)
		body = batch.Protobuf()
	}
	if c.Gzip {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, _ = packer.Write(body) // Nothing fails on a buffer.
		_ = packer.Close()
		body = packed.Bytes()
		header.Set(encoding, "gzip")
	}
	if c.Protocol == GRPC {
		body = otlp.Frame(body, c.Gzip)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.url.String(), bytes.NewReader(body))
	if err == nil {
		request.Header = header
	}
	return request, err
}
