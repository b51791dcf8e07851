package history

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/agents/internal/walk"
)

// Codex returns the reader of the rollouts in the home folder of Codex, such as ~/.codex.
func Codex(home string) Reader {
	return lineLogs{agent: "codex", dirs: []string{filepath.Join(home, "sessions"), filepath.Join(home, "archived_sessions")}, parse: parseCodex}
}

func parseCodex(w *walk.Walker, c *Cursor, m *Message) {
	var kind, payload []byte
	for key := range w.Fields() {
		switch string(key) {
		case "timestamp":
			readTime(w, &c.Time)
		case "type":
			kind = w.Bytes()
		case "payload":
			payload = w.Raw()
		}
	}
	switch w := walk.New(payload); string(kind) {
	case "session_meta", "turn_context":
		parseCodexSetting(w, c, string(kind) == "session_meta")
	case "response_item":
		parseCodexItem(w, m)
	case "event_msg":
		for key := range w.Fields() {
			if string(key) == "info" {
				parseCodexTokens(w, c, m)
			}
		}
	}
}

func parseCodexSetting(w *walk.Walker, c *Cursor, meta bool) {
	var id, forkedFrom string
	for key := range w.Fields() {
		switch string(key) {
		case "id":
			id = w.Text()
		case "forked_from_id":
			forkedFrom = w.Text()
		case "cwd":
			w.Into(&c.Dir)
		case "model":
			w.Into(&c.Model)
		}
	}
	// A fork starts with its own record, and goes on with a copy of its parent's log.
	if meta && id != "" {
		if c.Family == "" {
			c.Session = id
		}
		c.Family = cmp.Or(forkedFrom, id)
	}
}

func parseCodexItem(w *walk.Walker, m *Message) {
	var kind, id, name, namespace, arguments []byte
	var size int
	for key := range w.Fields() {
		switch string(key) {
		case "type":
			kind = w.Bytes()
		case "role":
			m.Role = role(w.Bytes())
		case "content":
			texts(w, m.addText)
		case "call_id":
			id = w.Bytes()
		case "name":
			name = w.Bytes()
		case "namespace":
			namespace = w.Bytes()
		case "arguments":
			arguments = w.Raw()
		case "output":
			size = textSize(w)
		}
	}
	switch string(kind) {
	case "message":
		if m.Role == User && len(m.texts) > 0 && strings.HasPrefix(string(m.texts[0]), `"# AGENTS.md instructions`) {
			m.Role = ""
		}
	case "function_call", "custom_tool_call":
		tool := string(name)
		if len(namespace) > 0 {
			tool = strings.TrimSuffix(string(namespace), "__") + "__" + tool
		}
		m.Calls = append(m.Calls, newCall(id, tool, arguments))
	case "function_call_output", "custom_tool_call_output":
		m.Results = append(m.Results, Result{xxhash.Sum64(id), size})
	default:
		m.reset()
	}
}

// parseCodexTokens counts an event only if the running total has moved: Codex repeats it.
func parseCodexTokens(w *walk.Walker, c *Cursor, m *Message) {
	var total, last Usage
	for key := range w.Fields() {
		switch string(key) {
		case "total_token_usage":
			parseUsage(w, &total)
		case "last_token_usage":
			parseUsage(w, &last)
		}
	}
	if total == c.Total || total == (Usage{}) {
		return
	}
	if last == (Usage{}) {
		last = total.With(c.Total, func(now, before int64) int64 { return max(now-before, 0) })
	}
	last.Input = max(last.Input-last.CacheRead, 0)
	c.Total, m.Usage = total, last
	m.Response = xxhash.Sum64String(fmt.Sprint(cmp.Or(c.Family, c.Session), total))
}
