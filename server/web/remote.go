package web

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/trace/trace/server"
)

// A Remote is a server that allows remote callers.
type Remote struct {
	// URL is its address, with or without /mcp and ?project=.
	URL, Token string
	// Project, if not empty, is the name or path of the project there.
	Project string
}

// A session tries maxAttempts times to get back to a server that went away, and waits one backoff longer each time.
const (
	maxAttempts = 12
	backoff     = 250 * time.Millisecond
)

// Attach passes an MCP client's messages to the remote server and back, and restores the session if that restarts.
func Attach(ctx context.Context, srv *server.Server, remote Remote, in io.Reader, out io.Writer) error {
	address, err := url.Parse(remote.URL)
	switch {
	case err != nil || address.Host == "" || address.Scheme != "https" && address.Scheme != "http":
		return fmt.Errorf("--remote takes a URL such as https://code.example.com:3741, not %q", remote.URL)
	case address.Scheme == "http" && !isLoopback(address.Hostname()):
		return errors.New("--remote needs an https URL beyond loopback: the token and the code would travel in the clear")
	}
	address.Path = strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(address.Path, "/"), "/mcp"), "/sse") + "/sse"
	return srv.Relay(ctx, func(failures int) (server.Link, *server.Session, error) {
		err := errors.New("the server keeps ending the session")
		for attempt := failures; attempt <= maxAttempts && pause(ctx, time.Duration(attempt)*backoff); attempt++ {
			var link *remoteLink
			if link, err = remote.dial(ctx, address); err == nil {
				return link, nil, nil
			} else if refusal, ok := errors.AsType[statusError](err); failures == 0 || ok && refusal.status < http.StatusInternalServerError {
				break
			}
			slog.Debug("the remote server is away", "error", err)
		}
		return nil, nil, fmt.Errorf("%s: %w", address.Host, err)
	}, in, out)
}

func pause(ctx context.Context, d time.Duration) (passed bool) {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// A remoteLink is the client's end of [Server.openStream].
type remoteLink struct {
	Remote
	ctx    context.Context
	cancel func()
	inbox  string
	events *bufio.Reader
	unread []byte
}

func (r Remote) dial(ctx context.Context, address *url.URL) (*remoteLink, error) {
	l := &remoteLink{Remote: r}
	l.ctx, l.cancel = context.WithCancel(ctx)
	defer time.AfterFunc(30*time.Second, l.cancel).Stop()
	body, err := l.request(http.MethodGet, address.String(), nil)
	if err != nil {
		l.cancel()
		return nil, err
	}
	context.AfterFunc(l.ctx, func() { body.Close() })
	l.events = bufio.NewReader(body)
	data, _ := l.next()
	query, ok := strings.CutPrefix(strings.TrimSpace(string(data)), "message?")
	if !ok {
		l.cancel()
		return nil, errors.New("this is not a trace server")
	}
	l.inbox = address.ResolveReference(&url.URL{Path: "message", RawQuery: query}).String()
	return l, nil
}

// request waits out the rate limit, and follows no redirect, which could lead the token elsewhere.
func (l *remoteLink) request(method, address string, body []byte) (io.ReadCloser, error) {
	client := http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	for {
		request, err := http.NewRequestWithContext(l.ctx, method, address, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		request.Header = http.Header{"Authorization": {"Bearer " + l.Token}, "Content-Type": {"application/json"}, projectHeader: {l.Project}}
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		} else if response.StatusCode < http.StatusMultipleChoices {
			return response.Body, nil
		}
		text, _ := io.ReadAll(io.LimitReader(response.Body, 1<<10))
		response.Body.Close()
		seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
		if response.StatusCode != http.StatusTooManyRequests || !pause(l.ctx, time.Duration(min(max(seconds, 1), 60))*time.Second) {
			return nil, failure(response.StatusCode, "%s: %s", response.Status, bytes.TrimSpace(text))
		}
	}
}

// next returns the data of the next event, with its line break.
func (l *remoteLink) next() ([]byte, error) {
	for {
		line, err := l.events.ReadBytes('\n')
		if err != nil {
			return nil, err
		} else if data, ok := bytes.CutPrefix(line, []byte("data: ")); ok {
			return data, nil
		}
	}
}

func (l *remoteLink) Read(p []byte) (n int, err error) {
	if len(l.unread) == 0 {
		l.unread, err = l.next()
	}
	n = copy(p, l.unread)
	l.unread = l.unread[n:]
	return n, err
}

func (l *remoteLink) Write(line []byte) (int, error) {
	return len(line), l.tell(http.MethodPost, bytes.TrimSpace(line))
}

func (l *remoteLink) CloseWrite() error { return l.tell(http.MethodDelete, nil) }

// tell breaks the link if the server was not told, once its last words have had time to arrive.
func (l *remoteLink) tell(method string, body []byte) error {
	answer, err := l.request(method, l.inbox, body)
	if err != nil {
		time.AfterFunc(backoff, l.cancel)
		return err
	}
	return answer.Close()
}

func (l *remoteLink) Close() error {
	l.cancel()
	return nil
}
