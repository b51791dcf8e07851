package history

import (
	"path/filepath"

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
