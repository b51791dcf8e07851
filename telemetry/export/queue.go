package export

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/trace/trace/telemetry/internal/otlp"
)

// Stats count the spans of one destination. Each is in one of the three numbers.
type Stats struct {
	// Host is that of the destination.
	Host    string `json:"host"`
	Sent    int    `json:"sent"`
	Queued  int    `json:"queued"`
	Dropped int    `json:"dropped"`
	// LastError says why spans were last held up or dropped.
	LastError string `json:"last_error,omitempty"`
}

// A queue sends spans in the background. It stands in for the SDK's batch processor, which does not tell what it drops.
type queue struct {
	client *client
	// envelope is a batch without spans.
	envelope otlp.Batch
	// wake is signalled when spans begin to wait, and when they fill a batch.
	wake          chan struct{}
	closing, done chan struct{}
	abort         context.CancelFunc

	mu sync.Mutex
	// spans begins with those that are being sent.
	spans  []otlp.Span
	closed bool
	stats  Stats
}

const (
	maxAttempts = 5
	firstWait   = 500 * time.Millisecond
	maxWait     = 30 * time.Second
	// maxBatchBytes keeps a request below the 4 MiB that receivers take by default.
	maxBatchBytes = 1 << 20
)

func startQueue(c *client, envelope otlp.Batch) *queue {
	ctx, abort := context.WithCancel(context.Background())
	q := &queue{
		client: c, envelope: envelope, abort: abort, stats: Stats{Host: c.url.Host},
		wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{}),
	}
	go q.run(ctx)
	return q
}

// add never waits for the destination.
func (q *queue) add(span otlp.Span) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.closed || len(q.spans) >= q.client.MaxQueued {
		if q.stats.Dropped++; q.stats.LastError == "" {
			q.stats.LastError = "the queue was full"
		}
		return
	}
	if q.spans = append(q.spans, span); len(q.spans) == 1 || len(q.spans) == q.client.BatchSize {
		select {
		case q.wake <- struct{}{}:
		default:
		}
	}
}

func (q *queue) snapshot() Stats {
	q.mu.Lock()
	defer q.mu.Unlock()
	stats := q.stats
	stats.Queued = len(q.spans)
	return stats
}

func (q *queue) run(ctx context.Context) {
	defer close(q.done)
	defer q.client.http.CloseIdleConnections()
	for {
		q.mu.Lock()
		waiting, closed := len(q.spans), q.closed
		q.mu.Unlock()
		if waiting == 0 && closed {
			return
		} else if waiting == 0 {
			select {
			case <-q.wake:
			case <-q.closing:
			}
			continue
		}
		for due := time.After(q.client.Delay); due != nil && q.snapshot().Queued < q.client.BatchSize; {
			select {
			case <-q.wake:
			case <-due:
				due = nil
			case <-q.closing:
				due = nil
			}
		}
		q.send(ctx)
	}
}

// send takes one batch off the queue, as sent or as dropped.
func (q *queue) send(ctx context.Context) {
	batch := q.envelope
	q.mu.Lock()
	batch.Spans = q.spans[:min(len(q.spans), q.client.BatchSize)]
	q.mu.Unlock()
	size := 0
	if over := slices.IndexFunc(batch.Spans, func(s otlp.Span) bool { size += weight(s); return size > maxBatchBytes }); over >= 0 {
		batch.Spans = batch.Spans[:over+1]
	}

	lost := len(batch.Spans)
	for attempt := range maxAttempts {
		response, err := q.client.post(ctx, batch)
		if err == nil {
			if lost = min(lost, max(0, int(response.Rejected))); lost > 0 {
				q.fail("spans were rejected: " + response.Message)
			}
			break
		}
		q.fail(err.Error())
		passing, ok := errors.AsType[passingError](err)
		if !ok || attempt == maxAttempts-1 || !q.pause(min(max(passing.wait, firstWait<<attempt), maxWait)) {
			break
		}
	}

	q.mu.Lock()
	defer q.mu.Unlock()
	q.spans = slices.Delete(q.spans, 0, len(batch.Spans))
	q.stats.Sent, q.stats.Dropped = q.stats.Sent+len(batch.Spans)-lost, q.stats.Dropped+lost
}

// weight is about the size of a span.
func weight(span otlp.Span) (size int) {
	for _, a := range span.Attributes {
		text, _ := a.Value.(string)
		list, _ := a.Value.([]string)
		size += len(a.Key) + len(text)
		for _, item := range list {
			size += len(item)
		}
	}
	return size
}

func (q *queue) fail(why string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.stats.LastError = why
}

// pause waits, unless the queue is closing, and reports whether it is still open.
func (q *queue) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-q.closing:
		return false
	}
}

// close sends what it can until ctx is done, and drops the rest.
func (q *queue) close(ctx context.Context) {
	q.mu.Lock()
	if !q.closed {
		q.closed = true
		close(q.closing)
	}
	q.mu.Unlock()
	defer q.abort()
	defer context.AfterFunc(ctx, q.abort)()
	<-q.done
}
