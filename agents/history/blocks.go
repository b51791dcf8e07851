package history

import (
	"bytes"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/agents/internal/walk"
)

// parseBlocks reads a message in the form of Anthropic's API, which Claw Code follows closely, and returns its id.
func parseBlocks(w *walk.Walker, c *Cursor, m *Message) (id []byte) {
	for key := range w.Fields() {
		switch string(key) {
		case "id":
			id = w.Bytes()
		case "role":
			m.Role = role(w.Bytes())
		case "model":
			w.Into(&c.Model)
		case "usage":
			parseUsage(w, &m.Usage)
		case "content", "blocks":
			if w.Peek() == '"' {
				m.addText(w.Raw())
				continue
			}
			for range w.Elements {
				parseBlock(w, m)
			}
		}
	}
	return id
}

func parseBlock(w *walk.Walker, m *Message) {
	var kind, id, name, text, input []byte
	var size int
	for key := range w.Fields() {
		switch string(key) {
		case "type":
			kind = w.Bytes()
		case "id", "tool_use_id":
			id = w.Bytes()
		case "name":
			name = w.Bytes()
		case "text":
			text = w.Raw()
		case "input":
			input = w.Raw()
		case "content", "output":
			size = textSize(w)
		}
	}
	switch string(kind) {
	case "text":
		m.addText(text)
	case "tool_use":
		m.Calls = append(m.Calls, newCall(id, string(name), input))
	case "tool_result":
		m.Results = append(m.Results, Result{xxhash.Sum64(id), size})
	}
}

func parseUsage(w *walk.Walker, u *Usage) {
	for key := range w.Fields() {
		switch string(key) {
		case "input_tokens":
			u.Input = w.Int()
		case "output_tokens":
			u.Output = w.Int()
		case "cache_read_input_tokens", "cached_input_tokens":
			u.CacheRead = w.Int()
		case "cache_creation_input_tokens":
			u.CacheWrite = w.Int()
		case "cache_creation":
			for key := range w.Fields() {
				if string(key) == "ephemeral_1h_input_tokens" {
					u.CacheWriteHour = w.Int()
				}
			}
		}
	}
}

func role(name []byte) string {
	switch string(name) {
	case User:
		return User
	case Assistant:
		return Assistant
	}
	return ""
}

// textSize returns the bytes of text in a string, or in a list of blocks. Escapes count as one.
func textSize(w *walk.Walker) (size int) {
	texts(w, func(raw []byte) { size += len(raw) - len(`""`) - bytes.Count(raw, []byte(`\`)) })
	return size
}

// texts calls f with each JSON string of text in a value that is a string, a block or a list of those.
func texts(w *walk.Walker, f func(raw []byte)) {
	one := func() {
		if w.Peek() == '"' {
			f(w.Raw())
			return
		}
		for key := range w.Fields() {
			if string(key) == "text" && w.Peek() == '"' {
				f(w.Raw())
			}
		}
	}
	if w.Peek() != '[' {
		one()
		return
	}
	for range w.Elements {
		one()
	}
}
