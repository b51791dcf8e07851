package setup

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/trace/trace/server/internal/mcp"
)

const handshakeTimeout = 20 * time.Second

// Handshake starts the server of an entry that is up to date as its client would, and returns the number of tools that it lists.
// It leaves no daemon and indexes nothing. Of the entry of a project that is not trusted, it takes neither flags nor variables.
func (m *Machine) Handshake(ctx context.Context, s Status, environ []string) (tools int, err error) {
	if len(s.Command) == 0 {
		return 0, errors.New("the entry does not start this program")
	} else if s.Scope == Project && !m.Settings.Trusted {
		s.Command, s.Env = []string{m.Program, "serve"}, nil
	}
	var requests, problems bytes.Buffer
	for _, message := range []string{
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"trace-doctor","version":"1"}}}`,
		`{"jsonrpc":"2.0","method":"notifications/initialized"}`,
		`{"jsonrpc":"2.0","id":2,"method":"tools/list"}`,
	} {
		if s.Framed {
			fmt.Fprintf(&requests, "Content-Length: %d\r\n\r\n%s", len(message), message)
		} else {
			fmt.Fprintln(&requests, message)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, handshakeTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, s.Command[0], s.Command[1:]...)
	cmd.Env = slices.Concat(environ, s.Env, []string{"TRACE_MCP_NO_DAEMON=1"})
	cmd.Dir, cmd.Stdin, cmd.Stderr, cmd.WaitDelay = m.Settings.Home, &requests, &problems, time.Second
	out, err := cmd.Output()
	lines, _ := mcp.Unframe(bytes.NewReader(out), io.Discard)
	for answers := json.NewDecoder(lines); ; {
		var answer struct{ Result struct{ Tools []any } }
		if answers.Decode(&answer) != nil {
			return 0, fmt.Errorf("the server listed no tools: %w", errors.Join(err, errors.New(strings.TrimSpace(problems.String()))))
		} else if len(answer.Result.Tools) > 0 {
			return len(answer.Result.Tools), nil
		}
	}
}
