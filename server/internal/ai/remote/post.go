package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The bounds of one request.
const (
	attempts = 4
	// queryAttempts is for a search, which has words to fall back on.
	queryAttempts = 2
	// timeout allows for a local model that has to be loaded.
	timeout     = 5 * time.Minute
	firstDelay  = 500 * time.Millisecond
	longestWait = time.Minute
	maxReply    = 256 << 20
)

// web follows no redirect, since that would take the code to a host that has no consent.
var web = &http.Client{Timeout: timeout, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

type object = map[string]any

// A failure is an attempt that went wrong.
type failure struct {
	error
	retry, refused bool
	// wait is what the provider asked for, if anything.
	wait time.Duration
}

// A Refusal is an error that may be due to what one request held, such as text that a filter blocks.
type Refusal struct{ error }

// post sends a request, and again as the provider's rules allow, until decode accepts the reply.
// Its errors never hold the key.
func (c *Client) post(ctx context.Context, tries int, path string, body object, decode func(reply []byte) error) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	for attempt := 1; ; attempt++ {
		f := c.attempt(ctx, path, data, decode)
		if f == nil {
			return nil
		} else if ctx.Err() != nil {
			return ctx.Err()
		} else if !f.retry || attempt == tries || f.wait > longestWait {
			err := fmt.Errorf("%s at %s: %s", c.Provider, c.address.Host, c.withoutKey(f.Error()))
			if f.refused {
				return Refusal{err}
			}
			return err
		}
		if f.wait == 0 {
			f.wait = time.Duration(float64(firstDelay<<(attempt-1)) * (1 - rand.Float64()/4))
		}
		select {
		case <-time.After(f.wait):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *Client) attempt(ctx context.Context, path string, data []byte, decode func([]byte) error) *failure {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.address.JoinPath(path).String(), bytes.NewReader(data))
	if err != nil {
		return &failure{error: errors.Unwrap(err)}
	}
	c.authorize(request.Header)
	response, err := web.Do(request)
	if err != nil {
		err = errors.Unwrap(err) // without the address, whose query may hold a key
		if op, ok := errors.AsType[*net.OpError](err); ok && op.Op == "dial" && ctx.Err() == nil {
			c.Pauses.begin(c.address.Host, err)
			return &failure{error: err}
		}
		return &failure{error: err, retry: !errors.Is(err, context.DeadlineExceeded)}
	}
	defer response.Body.Close()
	c.Pauses.end(c.address.Host)
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReply))
	switch {
	case response.StatusCode != http.StatusOK:
		return &failure{
			error: fmt.Errorf("%s: %s", response.Status, complaint(c.withoutKey(string(reply)))), retry: mayRetry(response), wait: waitAsked(response.Header),
			refused: slices.Contains([]int{http.StatusBadRequest, http.StatusRequestEntityTooLarge, http.StatusUnprocessableEntity}, response.StatusCode),
		}
	case err != nil:
		return &failure{error: fmt.Errorf("the reply was cut short: %w", err), retry: true}
	}
	if err := decode(reply); err != nil {
		return &failure{error: fmt.Errorf("the reply is not usable: %w", err), refused: errors.Is(err, errNoText)}
	}
	return nil
}

func (c *Client) authorize(h http.Header) {
	h.Set("Content-Type", "application/json")
	if c.Provider == "anthropic" {
		h.Set("anthropic-version", "2023-06-01")
	}
	switch {
	case c.Key == "":
	case c.Provider == "anthropic":
		h.Set("x-api-key", c.Key)
	case c.Provider == "gemini":
		h.Set("x-goog-api-key", c.Key)
	case c.Provider == "azure":
		h.Set("api-key", c.Key)
	default:
		h.Set("Authorization", "Bearer "+c.Key)
	}
}

// withoutKey is needed because providers quote a key that they refuse.
func (c *Client) withoutKey(text string) string {
	if c.Key == "" {
		return text
	}
	return strings.ReplaceAll(text, c.Key, "[the key]")
}

func mayRetry(r *http.Response) bool {
	if told, err := strconv.ParseBool(r.Header.Get("x-should-retry")); err == nil {
		return told
	}
	passing := []int{http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests}
	return slices.Contains(passing, r.StatusCode) || r.StatusCode >= 500 && r.StatusCode != http.StatusNotImplemented
}

func waitAsked(h http.Header) time.Duration {
	const day = 24 * 60 * 60
	if ms, err := strconv.ParseFloat(h.Get("retry-after-ms"), 64); err == nil && ms > 0 {
		return time.Duration(min(ms, day*1000) * float64(time.Millisecond))
	} else if seconds, err := strconv.ParseFloat(h.Get("Retry-After"), 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, day) * float64(time.Second))
	} else if at, err := http.ParseTime(h.Get("Retry-After")); err == nil {
		return max(time.Until(at), 0)
	}
	return 0
}

// complaint returns the message in the body of an error.
func complaint(body string) string {
	const longest = 300
	var reply struct{ Error, Detail json.RawMessage }
	if json.Unmarshal([]byte(body), &reply) == nil {
		var inner struct{ Message string }
		if json.Unmarshal(reply.Error, &inner) == nil && inner.Message != "" {
			body = inner.Message
		} else if json.Unmarshal(reply.Error, &body) != nil {
			_ = json.Unmarshal(reply.Detail, &body) // Otherwise all of it is shown.
		}
	}
	body = strings.Join(strings.Fields(body), " ")
	return strings.ToValidUTF8(body[:min(len(body), longest)], "")
}
