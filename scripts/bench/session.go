package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// A session is an MCP connection. It speaks the wire format itself,
// so that no client library's work is counted in times of under a millisecond.
type session struct {
	cmd    *exec.Cmd
	kill   context.CancelFunc
	stdin  io.WriteCloser
	stdout interface {
		ReadBytes(delimiter byte) ([]byte, error)
	}
	stderr bytes.Buffer
	lastID int
}

type object = map[string]any

const (
	answerTimeout = 5 * time.Minute
	exitTimeout   = 10 * time.Second
)

// serving starts the subject's server on a current index, and shakes hands. It gives use the time of the spawn.
func (s *subject) serving(ctx context.Context, use func(c *session, spawned time.Time) error) (err error) {
	if err := s.ensureIndex(ctx); err != nil {
		return err
	}
	if !s.keepsDaemon {
		defer s.stopDaemon(ctx)
	}
	ctx, kill := context.WithCancel(ctx)
	defer kill()
	c := &session{cmd: s.command(ctx, s.binary, s.serve...), kill: kill}
	c.cmd.Stderr, c.cmd.WaitDelay = &c.stderr, time.Second
	if c.stdin, err = c.cmd.StdinPipe(); err != nil {
		return err
	}
	stdout, err := c.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	c.stdout = bufio.NewReaderSize(stdout, 1<<16)
	spawned := time.Now()
	if err := c.cmd.Start(); err != nil {
		return err
	}
	if err = c.shakeHands(); err == nil {
		err = use(c, spawned)
	}
	c.close()
	if err != nil {
		return fmt.Errorf("%w\n%s", err, &c.stderr)
	}
	return nil
}

// close lets the server finish its writes, so that the next run finds its index whole.
func (c *session) close() {
	defer time.AfterFunc(exitTimeout, c.kill).Stop()
	_ = c.stdin.Close()
	_ = c.cmd.Wait() // how a server exits is not measured
}

func (c *session) shakeHands() error {
	hello := object{"protocolVersion": "2025-06-18", "capabilities": object{}, "clientInfo": object{"name": "bench", "version": "1"}}
	if _, err := c.request("initialize", hello); err != nil {
		return err
	}
	return c.send(object{"method": "notifications/initialized"})
}

func (c *session) send(message object) error {
	message["jsonrpc"] = "2.0"
	return json.NewEncoder(c.stdin).Encode(message)
}

// request returns the text of the result.
func (c *session) request(method string, params object) (string, error) {
	defer time.AfterFunc(answerTimeout, c.kill).Stop()
	c.lastID++
	if err := c.send(object{"id": c.lastID, "method": method, "params": params}); err != nil {
		return "", err
	}
	for {
		var message struct {
			ID     any
			Method string
			Error  json.RawMessage
			Result struct {
				IsError bool
				Content []struct{ Text string }
			}
		}
		line, err := c.stdout.ReadBytes('\n')
		if err == nil {
			err = json.Unmarshal(line, &message)
		}
		if err != nil {
			return "", fmt.Errorf("%s %v: %w", method, params, err)
		}
		if message.Method != "" || message.ID != float64(c.lastID) {
			continue
		}
		var text strings.Builder
		for _, item := range message.Result.Content {
			text.WriteString(item.Text)
		}
		if message.Error != nil {
			return "", fmt.Errorf("%s %v: %s", method, params, message.Error)
		} else if message.Result.IsError {
			return "", refusal{fmt.Errorf("%s: %s", params["name"], &text)}
		}
		return text.String(), nil
	}
}

func (c *session) callTool(name, arguments string) (string, error) {
	return c.request("tools/call", object{"name": name, "arguments": json.RawMessage(arguments)})
}

// ask returns the answer about a symbol, and how long it took.
func (c *session) ask(q question, symbol string) (string, time.Duration, error) {
	start := time.Now()
	answer, err := c.request("tools/call", object{"name": q.tool, "arguments": object{q.parameter: symbol}})
	took := time.Since(start)
	// An answer that found nothing would be quick for the wrong reason.
	if err == nil && !strings.Contains(answer, "/") {
		err = fmt.Errorf("%s of %s names no file: %s", q.tool, symbol, answer)
	}
	return answer, took, err
}
