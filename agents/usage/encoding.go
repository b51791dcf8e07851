package usage

import (
	"encoding/binary"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/history"
)

// A stored ledger is its responses and then its calls, each list after its length. Numbers are varints. A text
// is its number in the order of first use, and on that use also its length and bytes. A change needs a migration.

type encoder struct {
	data  []byte
	texts map[string]int64
}

func (e *encoder) numbers(numbers ...int64) {
	for _, n := range numbers {
		e.data = binary.AppendVarint(e.data, n)
	}
}

func (e *encoder) text(texts ...string) {
	for _, text := range texts {
		if number, known := e.texts[text]; known {
			e.numbers(number)
			continue
		}
		e.numbers(int64(len(e.texts)), int64(len(text)))
		e.data, e.texts[text] = append(e.data, text...), int64(len(e.texts))
	}
}

func (l *ledger) encode() []byte {
	e := encoder{make([]byte, 0, 40*(len(l.responses)+len(l.calls))), map[string]int64{}}
	e.numbers(int64(len(l.responses)))
	for _, r := range l.responses {
		e.text(r.setting.session, r.setting.dir, r.setting.model)
		e.numbers(int64(r.id), r.time, r.Input, r.Output, r.CacheRead, r.CacheWrite, r.CacheWriteHour)
	}
	e.numbers(int64(len(l.calls)))
	for _, c := range l.calls {
		partial := int64(0)
		if c.Partial {
			partial = 1
		}
		e.text(c.setting.session, c.setting.dir, c.setting.model, c.Tool, c.Path, c.Program)
		e.numbers(int64(c.ID), partial, c.time, c.bytes)
	}
	return e.data
}

type decoder struct {
	data  []byte
	texts []string
	err   error
}

func (d *decoder) number() int64 {
	n, size := binary.Varint(d.data)
	if size <= 0 {
		d.err = agents.ErrForeign
		return 0
	}
	d.data = d.data[size:]
	return n
}

func (d *decoder) text() string {
	number := d.number()
	if number >= 0 && number < int64(len(d.texts)) {
		return d.texts[number]
	}
	length := d.number()
	if length < 0 || length > int64(len(d.data)) {
		d.err = agents.ErrForeign
		return ""
	}
	d.texts, d.data = append(d.texts, string(d.data[:length])), d.data[length:]
	return d.texts[len(d.texts)-1]
}

// addStored adds what encode wrote, if anything.
func (l *ledger) addStored(data []byte, agent string) error {
	if len(data) == 0 {
		return nil
	}
	d := decoder{data: data}
	for n := d.number(); n > 0 && d.err == nil; n-- {
		s := l.share(setting{agent, d.text(), d.text(), d.text()})
		l.addResponse(response{uint64(d.number()), d.number(), s,
			history.Usage{Input: d.number(), Output: d.number(), CacheRead: d.number(), CacheWrite: d.number(), CacheWriteHour: d.number()}})
	}
	for n := d.number(); n > 0 && d.err == nil; n-- {
		s := l.share(setting{agent, d.text(), d.text(), d.text()})
		c := history.Call{Tool: d.text(), Path: d.text(), Program: d.text(), ID: uint64(d.number()), Partial: d.number() == 1}
		l.addCall(call{c, d.number(), s, d.number()})
	}
	return d.err
}
