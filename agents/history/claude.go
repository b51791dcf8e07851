package history

import (
	"path/filepath"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/agents/internal/walk"
)

// ClaudeCode returns the reader of the transcripts in Claude Code's configuration folders, such as ~/.claude.
// Those of subagents count to the session that started them.
func ClaudeCode(configDirs ...string) Reader {
	logs := lineLogs{agent: "claude-code", parse: parseClaude}
	for _, dir := range configDirs {
		logs.dirs = append(logs.dirs, filepath.Join(dir, "projects"))
	}
	return logs
}

func parseClaude(w *walk.Walker, c *Cursor, m *Message) {
	var kind, id, uuid []byte
	var generated, subagent bool
	for key := range w.Fields() {
		switch string(key) {
		case "type":
			kind = w.Bytes()
		case "uuid":
			uuid = w.Bytes()
		case "sessionId":
			w.Into(&c.Session)
		case "cwd":
			w.Into(&c.Dir)
		case "timestamp":
			readTime(w, &c.Time)
		case "isSidechain":
			subagent = w.Bool()
		case "isMeta", "isCompactSummary":
			generated = w.Bool() || generated
		case "message":
			id = parseBlocks(w, c, m)
		}
	}
	switch {
	case string(kind) != User && string(kind) != Assistant, m.Role == Assistant && c.Model == "<synthetic>":
		m.reset()
	case generated, subagent && m.Role == User:
		m.Role = ""
	case m.Usage != Usage{} && len(id) > 0:
		m.Response = xxhash.Sum64(id)
	case m.Usage != Usage{}:
		m.Response = xxhash.Sum64String(string(uuid) + c.Time.String())
	}
}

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

// readTime leaves t as it is unless the value is a time.
func readTime(w *walk.Walker, t *time.Time) {
	var read time.Time
	if read.UnmarshalText(w.Bytes()) == nil {
		*t = known(read)
	}
}

// known returns t in UTC, or the zero time if JSON cannot hold it: no cursor past it could be stored.
func known(t time.Time) time.Time {
	if t = t.UTC(); t.Year() < 0 || t.Year() > 9999 {
		return time.Time{}
	}
	return t
}
