package usage

import (
	"slices"
	"strings"

	"github.com/trace/trace/agents/history"
)

// A setting is what many responses and calls have in common.
type setting struct{ agent, session, dir, model string }

type response struct {
	id      uint64
	time    int64 // Unix seconds
	setting *setting
	history.Usage
}

type call struct {
	history.Call
	time    int64
	setting *setting
	bytes   int64 // of the result
}

// A ledger gathers responses and calls, each once.
type ledger struct {
	responses          []response
	calls              []call
	responseAt, callAt map[uint64]int
	settings           map[setting]*setting
	last               *setting
}

// newLedger makes room for so many responses, and as many calls.
func newLedger(room int) *ledger {
	return &ledger{
		responses: make([]response, 0, room), calls: make([]call, 0, room),
		responseAt: make(map[uint64]int, room), callAt: make(map[uint64]int, room), settings: map[setting]*setting{}, last: &setting{},
	}
}

// reset empties it for the next log, and keeps the room.
func (l *ledger) reset() {
	l.responses, l.calls = l.responses[:0], l.calls[:0]
	clear(l.responseAt)
	clear(l.callAt)
}

func (l *ledger) share(s setting) *setting {
	if s == *l.last {
		return l.last
	}
	if l.settings[s] == nil {
		l.settings[s] = new(s)
	}
	l.last = l.settings[s]
	return l.last
}

func (l *ledger) addMessage(m *history.Message) error {
	s := l.share(setting{session: m.Session, dir: m.Dir, model: m.Model})
	if m.Response != 0 {
		l.addResponse(response{m.Response, m.Time.Unix(), s, m.Usage})
	}
	for _, c := range m.Calls {
		l.addCall(call{Call: c, time: m.Time.Unix(), setting: s})
	}
	for _, result := range m.Results {
		if i, ok := l.callAt[result.Call]; ok {
			l.calls[i].bytes = int64(result.Bytes)
		}
	}
	return nil
}

// addResponse keeps the largest of each count: the first records of a response may hold placeholders.
func (l *ledger) addResponse(r response) {
	i, known := l.responseAt[r.id]
	if !known {
		l.responseAt[r.id], l.responses = len(l.responses), append(l.responses, r)
		return
	}
	old := &l.responses[i]
	old.Usage = old.With(r.Usage, func(a, b int64) int64 { return max(a, b) })
	if r.time < old.time {
		old.time, old.setting = r.time, r.setting
	}
}

func (l *ledger) addCall(c call) {
	if i, known := l.callAt[c.ID]; known {
		l.calls[i].bytes = max(l.calls[i].bytes, c.bytes)
	} else {
		l.callAt[c.ID], l.calls = len(l.calls), append(l.calls, c)
	}
}

// span returns the times of the first and the last thing.
func (l *ledger) span() (first, last int64) {
	note := func(t int64) {
		if last = max(last, t); first == 0 || t < first {
			first = t
		}
	}
	for _, r := range l.responses {
		note(r.time)
	}
	for _, c := range l.calls {
		note(c.time)
	}
	return first, last
}

// An Activity is the responses of models and the tool calls that a [Filter] selects.
type Activity struct {
	responses []response
	calls     []call
}

func (l *ledger) activity(f Filter) *Activity {
	wanted, dirs := map[*setting]bool{}, map[string]bool{}
	for _, s := range l.settings {
		if _, known := dirs[s.dir]; !known {
			dirs[s.dir] = f.Dir == nil || s.dir != "" && f.Dir(s.dir)
		}
		wanted[s] = dirs[s.dir] && strings.HasPrefix(s.session, f.Session)
	}
	since := f.Since.Unix()
	return &Activity{
		slices.DeleteFunc(l.responses, func(r response) bool { return r.time < since || !wanted[r.setting] }),
		slices.DeleteFunc(l.calls, func(c call) bool { return c.time < since || !wanted[c.setting] }),
	}
}
