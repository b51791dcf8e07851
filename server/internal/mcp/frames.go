package mcp

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync/atomic"
)

// Unframe returns streams of one message a line, for a client that may put Content-Length
// headers before its messages, as Claw Code does. Each Write must be one whole line.
func Unframe(in io.Reader, out io.Writer) (io.Reader, io.Writer) {
	f := &frames{in: bufio.NewReader(in), out: out}
	return f, f
}

type frames struct {
	in  *bufio.Reader
	out io.Writer
	// The first bytes decide whether the client is framed.
	decided bool
	framed  atomic.Bool
	// left counts what is unread of a message, with the line end that it gains.
	left int
}

func (f *frames) Read(p []byte) (int, error) {
	if !f.decided {
		f.decided = true
		f.framed.Store(f.startsWith("content-"))
	}
	if !f.framed.Load() || len(p) == 0 {
		return f.in.Read(p)
	}
	if f.left == 0 {
		length, err := f.header()
		if err != nil {
			return 0, err
		}
		f.left = length + 1
	}
	if f.left == 1 {
		f.left, p[0] = 0, '\n'
		return 1, nil
	}
	n, err := f.in.Read(p[:min(len(p), f.left-1)])
	f.left -= n
	for i, c := range p[:n] {
		if c == '\n' { // In JSON it can only be space.
			p[i] = ' '
		}
	}
	return n, err
}

// startsWith waits for no more input than it takes to tell.
func (f *frames) startsWith(prefix string) bool {
	for n := 1; n <= len(prefix); n++ {
		if start, _ := f.in.Peek(n); !strings.EqualFold(string(start), prefix[:n]) {
			return false
		}
	}
	return true
}

func (f *frames) header() (int, error) {
	for length := -1; ; {
		line, err := f.in.ReadSlice('\n')
		if err != nil {
			return 0, err
		}
		name, value, _ := strings.Cut(strings.TrimSpace(string(line)), ":")
		if name == "" && length >= 0 {
			return length, nil
		} else if strings.EqualFold(name, "Content-Length") {
			n, err := strconv.ParseUint(strings.TrimSpace(value), 10, 30)
			if err != nil {
				return 0, fmt.Errorf("the client sent the Content-Length %.40q", value)
			}
			length = int(n)
		}
	}
}

func (f *frames) Write(line []byte) (int, error) {
	if !f.framed.Load() {
		return f.out.Write(line)
	}
	body := bytes.TrimSpace(line)
	_, err := fmt.Fprintf(f.out, "Content-Length: %d\r\n\r\n%s", len(body), body)
	return len(line), err
}
