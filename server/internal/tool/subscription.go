package tool

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

// maxSubscriptions bounds those of one session.
const maxSubscriptions = 500

// subscriptions holds what ends each one of a session.
type subscriptions struct {
	mu    sync.Mutex
	stops map[any]func()
}

// Subscribe calls updated after each later change of a resource, until key is used again
// here or in Unsubscribe. ctx bounds only this call.
func (s *Session) Subscribe(ctx context.Context, key any, uri string, updated func(context.Context)) error {
	w, err := s.newWatch(ctx, uri)
	if err != nil {
		return err
	}
	subs := &s.subscriptions
	subs.mu.Lock()
	defer subs.mu.Unlock()
	if stop := subs.stops[key]; stop != nil {
		stop()
	} else if len(subs.stops) >= maxSubscriptions {
		return fmt.Errorf("a session can have %d subscriptions; end one first", maxSubscriptions)
	} else if subs.stops == nil {
		subs.stops = map[any]func(){}
	}
	lifetime, stop := context.WithCancel(context.Background())
	subs.stops[key] = stop
	go w.run(lifetime, updated)
	return nil
}

// Unsubscribe ends a subscription, and reports whether there was one.
func (s *Session) Unsubscribe(key any) bool {
	subs := &s.subscriptions
	subs.mu.Lock()
	defer subs.mu.Unlock()
	stop := subs.stops[key]
	if delete(subs.stops, key); stop != nil {
		stop()
	}
	return stop != nil
}

// UnsubscribeAll is for a client that has gone.
func (s *Session) UnsubscribeAll() {
	subs := &s.subscriptions
	subs.mu.Lock()
	defer subs.mu.Unlock()
	for _, stop := range subs.stops {
		stop()
	}
	clear(subs.stops)
}

// A watch knows a resource as its subscriber last could.
type watch struct {
	// differs reads the resource again. It is nil for one that is Whole.
	differs func(context.Context) bool
	written <-chan struct{}
	host    *Host
	// followCode sends at each change of the code. It is nil for a resource that does not depend on that.
	followCode func(context.Context, chan<- struct{})
}

func (s *Session) newWatch(ctx context.Context, uri string) (*watch, error) {
	r, args, err := s.resource(uri)
	if err != nil {
		return nil, err
	} else if s.otherRepository(args) != "" {
		return nil, errors.New("only the resources of this session's project can be subscribed to; start trace in the other one")
	}
	w := &watch{host: s.Host}
	if r.Whole || r.Tool.Scope == Graph {
		if w.followCode, err = s.codeFollower(ctx); err != nil {
			return nil, err
		}
	}
	if !r.Whole {
		var last Result // An error is content too: a symbol or a task may come and go.
		w.written = s.Host.written.next()
		w.differs = func(ctx context.Context) bool {
			before := last
			last = s.dispatch(ctx, r.URI, args, MaxTokens)
			return last != before
		}
		w.differs(ctx)
	}
	return w, nil
}

func (s *Session) codeFollower(ctx context.Context) (func(context.Context, chan<- struct{}), error) {
	p, err := s.Project()
	if err != nil {
		return nil, err
	}
	snapshot, err := p.Snapshot(ctx)
	return func(ctx context.Context, changes chan<- struct{}) {
		defer p.Hold()()
		for ctx.Err() == nil {
			next := snapshot
			index, err := p.Index()
			if err == nil {
				next, err = index.Wait(ctx, snapshot)
			}
			send, retry := changes, (<-chan time.Time)(nil)
			if err != nil { // Such as a folder that is gone for a while.
				next, send, retry = snapshot, nil, time.After(5*time.Second)
			}
			select {
			case send <- struct{}{}:
			case <-retry:
			case <-ctx.Done():
			}
			snapshot = next
		}
	}, err
}

func (w *watch) run(ctx context.Context, updated func(context.Context)) {
	code := make(chan struct{})
	if w.followCode != nil {
		go w.followCode(ctx, code)
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-code:
		case <-w.written:
			w.written = w.host.written.next()
		}
		if (w.differs == nil || w.differs(ctx)) && ctx.Err() == nil {
			updated(ctx)
		}
	}
}
