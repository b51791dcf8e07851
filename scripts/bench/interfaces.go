package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"time"
)

// An asker returns the answer of a tool, whose arguments are JSON, or of a command.
type asker func(name, arguments string) (string, error)

// A refusal is an answer that says why a call was not carried out, where any other error is a fault.
type refusal struct{ error }

// Each method named over starts trace, lends use one of its interfaces, and stops it.

func (s *subject) overStdio(ctx context.Context, use func(asker) error) error {
	return s.serving(ctx, func(c *session, _ time.Time) error { return use(c.callTool) })
}

func (s *subject) overHTTP(ctx context.Context, use func(asker) error) error {
	return s.servingHTTP(ctx, func(port *port) error {
		var answers bytes.Buffer
		c := &session{kill: port.kill, stdin: poster{port, &answers}, stdout: &answers}
		if err := c.shakeHands(); err != nil {
			return err
		}
		return use(c.callTool)
	})
}

func (s *subject) overAPI(ctx context.Context, use func(asker) error) error {
	return s.servingHTTP(ctx, func(port *port) error {
		return use(func(name, arguments string) (string, error) {
			answer, err := port.post("/api/tools/"+name, []byte(arguments))
			return string(answer), err
		})
	})
}

func (s *subject) overCLI(ctx context.Context, use func(asker) error) error {
	s.keepsDaemon = true
	defer s.stopDaemon(ctx)
	if _, err := finish(s.command(ctx, s.binary, "daemon", "start")); err != nil {
		return err
	} else if _, err := s.run(ctx, "add", "--no-index"); err != nil { // A server's first client does that.
		return err
	}
	return use(func(name, arguments string) (string, error) { return s.run(ctx, "call", name, arguments) })
}

// run returns what a command of trace prints.
func (s *subject) run(ctx context.Context, args ...string) (string, error) {
	var problems strings.Builder
	cmd := s.command(ctx, s.binary, args...)
	cmd.Stderr = &problems
	out, err := cmd.Output()
	if cmd.ProcessState.ExitCode() == 1 {
		err = refusal{errors.New(cmp.Or(problems.String(), err.Error()))}
	}
	return strings.TrimSuffix(string(out), "\n"), err
}

// A port is the HTTP server of a subject.
type port struct {
	ctx                 context.Context
	kill                context.CancelFunc
	url, token, session string
}

func (s *subject) servingHTTP(ctx context.Context, use func(*port) error) error {
	token, err := s.run(ctx, "token")
	if err != nil {
		return err
	}
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	cmd := s.command(ctx, s.binary, "serve-http", "--port", "0")
	log, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return err
	}
	defer func() {
		defer time.AfterFunc(exitTimeout, kill).Stop()
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait() // how a server exits is not measured
	}()
	line, _ := bufio.NewReader(log).ReadString('\n')
	_, url, ok := strings.Cut(line, "serving MCP at ")
	if !ok {
		return fmt.Errorf("serve-http said %q", line)
	}
	go io.Copy(io.Discard, log) //nolint:errcheck // It ends with the server.
	return use(&port{ctx: ctx, kill: kill, url: strings.TrimSuffix(url, "/mcp\n"), token: token})
}

func (p *port) post(path string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(p.ctx, http.MethodPost, p.url+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{
		"Authorization": {"Bearer " + p.token}, "Mcp-Session-Id": {p.session},
		"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"},
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	p.session = cmp.Or(response.Header.Get("Mcp-Session-Id"), p.session)
	answer, err := io.ReadAll(response.Body)
	var refused struct{ Error string }
	if response.StatusCode == http.StatusBadRequest && json.Unmarshal(answer, &refused) == nil {
		return nil, refusal{errors.New(refused.Error)}
	} else if response.StatusCode >= http.StatusMultipleChoices {
		return nil, fmt.Errorf("%s: %s: %s", path, response.Status, answer)
	}
	return answer, err
}

// A poster sends each message that is written to it over streamable HTTP, and adds the messages of the response to answers.
type poster struct {
	*port
	answers *bytes.Buffer
}

func (p poster) Write(message []byte) (int, error) {
	response, err := p.post("/mcp", message)
	for line := range bytes.Lines(response) {
		if line = bytes.TrimPrefix(line, []byte("data: ")); line[0] == '{' {
			p.answers.Write(append(bytes.TrimSpace(line), '\n'))
		}
	}
	return len(message), err
}

func (poster) Close() error { return nil }
