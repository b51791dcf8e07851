package tool

import (
	"testing"

	"github.com/trace/trace/server/config"
)

type onClose func() error

func (f onClose) Close() error { return f() }

func TestAStoreMayUseAnotherWhileItCloses(t *testing.T) {
	session, closed := &Session{Host: &Host{}, Settings: &config.Settings{}}, false
	inner := &Store[onClose]{Open: func(string) (onClose, error) { return func() error { closed = true; return nil }, nil }}
	outer := &Store[onClose]{Open: func(string) (onClose, error) {
		return func() error { _, err := inner.Get(session); return err }, nil
	}}
	if _, err := outer.Get(session); err != nil {
		t.Fatal(err)
	}
	if err := session.Host.Close(); err != nil || !closed {
		t.Errorf("error %v, closed %v", err, closed)
	}
}
