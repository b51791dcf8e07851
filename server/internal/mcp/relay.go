package mcp

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/trace/trace/server/internal/tool"
)

// A Link is a connection to an MCP server, one message a line. Each Write is one whole line.
type Link interface {
	io.ReadWriteCloser
	// CloseWrite makes the server answer what it has read, and then end the link.
	CloseWrite() error
}

// A watcher is a Link that can tell a slow server from one that hangs.
type watcher interface {
	// Watch closes the link if its server hangs while waiting reports true. It returns then, or when ctx is done.
	Watch(ctx context.Context, waiting func() bool)
}

// stableAfter is how long a link must last for its end to have nothing to do with the one before.
const stableAfter = 30 * time.Second

// Relay passes messages between a client and the links that connect returns, one after another,
// until the client's input has ended and is answered. failures counts the links that broke
// in a row, soon and with no answer between. Nothing is read before connect has first returned a link.
func Relay(ctx context.Context, catalog *tool.Catalog, connect func(failures int) (Link, error), in io.Reader, out io.Writer) error {
	link, err := connect(0)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	r := &relay{journal: newJournal(catalog), link: link, out: out, fail: cancel}
	go r.forward(in)
	for failures := 1; ; failures++ {
		start := time.Now()
		if answered := r.pump(ctx, link); answered || time.Since(start) > stableAfter {
			failures = 1
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		r.sending.Lock()
		if r.ended.Load() && r.journal.settled() {
			r.sending.Unlock()
			return nil
		}
		if link, err = connect(failures); err != nil {
			r.sending.Unlock()
			return err
		}
		r.link = link
		go r.restore() // It unlocks. Meanwhile the answers must be read.
	}
}

type relay struct {
	journal *journal
	fail    func(error)

	// sending keeps the messages in order, and guards link and the setting of ended.
	sending sync.Mutex
	link    Link
	ended   atomic.Bool

	writing sync.Mutex
	out     io.Writer
}

// forward passes the client's messages on. One that a broken link loses is in the journal.
func (r *relay) forward(in io.Reader) {
	if err := eachLine(in, func(line []byte, err error) error {
		if err != nil {
			r.reply(refusal(nil, err))
			return nil
		}
		line = append(line, '\n')
		r.sending.Lock()
		defer r.sending.Unlock()
		request := r.journal.sent(line)
		if n, _ := r.link.Write(line); n == 0 && request != nil {
			request.undelivered = true
		}
		return nil
	}); err != nil {
		r.fail(err)
	}
	r.sending.Lock()
	defer r.sending.Unlock()
	r.ended.Store(true)
	_ = r.link.CloseWrite() // pump notices a broken link.
}

// restore brings a new link to where the last one broke. It is called with r.sending locked.
func (r *relay) restore() {
	defer r.sending.Unlock()
	again, lost := r.journal.replay()
	for _, id := range lost {
		r.reply(refusal(id, ErrUncertain))
	}
	for _, line := range again {
		_, _ = r.link.Write(line) // pump notices a broken link.
	}
	if r.ended.Load() {
		_ = r.link.CloseWrite()
	}
}

// pump passes the server's messages on until the link ends, and reports whether one was an answer for the client.
func (r *relay) pump(ctx context.Context, link Link) (answered bool) {
	defer link.Close()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(ctx, func() { link.Close() })()
	if w, ok := link.(watcher); ok {
		go w.Watch(ctx, func() bool { return r.ended.Load() || !r.journal.settled() })
	}
	for lines := bufio.NewReaderSize(link, 32<<10); ; {
		line, err := lines.ReadBytes('\n')
		if err != nil { // A part of a line is dropped.
			return answered
		}
		id := responseID(line)
		if id == nil || r.journal.answered(id) {
			answered = answered || id != nil
			r.write(line)
		}
	}
}

// responseID returns nil unless the line answers a request. It reads only the start, which our servers always write alike.
func responseID(line []byte) (id any) {
	rest, ok := bytes.CutPrefix(line, []byte(`{"jsonrpc":"2.0","id":`))
	decoder := json.NewDecoder(bytes.NewReader(rest))
	if !ok || decoder.Decode(&id) != nil || bytes.HasPrefix(rest[decoder.InputOffset():], []byte(`,"method"`)) {
		return nil
	}
	return id
}

func (r *relay) reply(message any) {
	line, _ := json.Marshal(message) // It holds only plain values.
	r.write(append(line, '\n'))
}

func (r *relay) write(line []byte) {
	r.writing.Lock()
	defer r.writing.Unlock()
	if _, err := r.out.Write(line); err != nil {
		r.fail(err)
	}
}
