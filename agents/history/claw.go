package history

import (
	"cmp"
	"path/filepath"
	"time"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/agents/internal/walk"
)

// ClawCode returns the reader of the sessions that Claw Code keeps within a project's folder.
func ClawCode(root string) Reader {
	return lineLogs{agent: "claw-code", dirs: []string{filepath.Join(root, ".claw", "sessions")}, parse: func(w *walk.Walker, c *Cursor, m *Message) {
		c.Dir = cmp.Or(c.Dir, root)
		parseClaw(w, c, m)
	}}
}

// parseClaw dates messages by the start of their session, as they have no time of their own.
func parseClaw(w *walk.Walker, c *Cursor, m *Message) {
	for key := range w.Fields() {
		switch string(key) {
		case "session_id":
			w.Into(&c.Session)
		case "model":
			w.Into(&c.Model)
		case "created_at_ms":
			c.Time = known(time.UnixMilli(w.Int()))
		case "message":
			raw := w.Raw()
			// They have no id either. Forks and rewritten files repeat them to the byte.
			if parseBlocks(walk.New(raw), c, m); m.Usage != (Usage{}) {
				m.Response = xxhash.Sum64(raw) ^ xxhash.Sum64String(c.Dir)
			}
		}
	}
}
