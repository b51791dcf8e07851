package history

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/trace/trace/agents/internal/db"
	"github.com/trace/trace/agents/internal/walk"
)

func selectHermesMessages(tx *db.Tx) (string, error) {
	return tx.Select("messages", 5, "id", "session_id", "role", "timestamp", "content",
		"tool_calls", "tool_call_id", "codex_message_items", "_compressed_summary", "active", "compacted")
}

// Read implements [Reader]. Hermes counts tokens by session, so the last message holds those of all.
func (h *Hermes) Read(ctx context.Context, log Log, cursor *Cursor, f func(*Message) error) (Gaps, error) {
	h.mu.Lock()
	session, ok := h.sessions[log.Key]
	h.mu.Unlock()
	if !ok {
		return Gaps{}, fmt.Errorf("%s has no session %s", log.Path, log.Session)
	}
	if cursor.Offset > session.lastMessage || cursor.Dir != session.Dir {
		*cursor = Cursor{}
	}
	cursor.Setting = Setting{Session: session.Conversation, Dir: session.Dir, Model: session.Model, Time: session.Started}
	err := h.read(log.Path, func(tx *db.Tx) error {
		all, err := selectHermesMessages(tx)
		if err != nil {
			return err
		}
		// Compaction in place inserts again the rows that it keeps. Rows that are neither active nor compacted were undone.
		query := `WITH kept AS NOT MATERIALIZED (SELECT * FROM (` + all + `) WHERE session_id = ?1 AND (active IS NOT 0 OR compacted = 1))
			SELECT * FROM kept m WHERE id > ?2 AND NOT EXISTS (
				SELECT 1 FROM kept first WHERE first.timestamp = m.timestamp AND first.id < m.id AND first.compacted = 1
				AND first.role = m.role AND first.content IS m.content) ORDER BY id`
		return tx.Each(query, db.Args{session.ID, cursor.Offset}, func(row db.Row) error {
			m := Message{Setting: cursor.Setting}
			err := scanHermesMessage(row, &m)
			if err == nil && !m.empty() {
				err = f(&m)
			}
			if err != nil {
				return err
			}
			cursor.Offset = m.Position
			return ctx.Err()
		})
	})
	if err == nil && session.Usage != (Usage{}) {
		err = f(&Message{Setting: cursor.Setting, Response: xxhash.Sum64String("hermes " + session.ID), Usage: session.Usage})
	}
	if err == nil {
		cursor.Stamp = log.Stamp
	}
	return Gaps{}, err
}

func scanHermesMessage(row db.Row, m *Message) error {
	var session, content string
	var who, calls, callID, items []byte
	var seconds float64
	var summary bool
	if err := row.Scan(&m.Position, &session, &who, &seconds, &content, &calls, &callID, &items, &summary); err != nil {
		return err
	}
	m.Time = fromSeconds(seconds)
	if encoded, ok := strings.CutPrefix(content, "\x00json:"); ok && json.Valid([]byte(encoded)) {
		texts(walk.New([]byte(encoded)), m.addText)
	} else if m.plain = encoded; content == "" {
		parseHermesItems(walk.New(items), m)
	}
	if string(who) == "tool" {
		size := len(m.Text())
		m.texts, m.plain, m.Results = nil, "", []Result{{xxhash.Sum64(callID), size}}
	} else if !summary && !strings.HasPrefix(content, "[CONTEXT COMPACTION") && !strings.HasPrefix(content, "[CONTEXT SUMMARY]") {
		m.Role = role(who)
	}
	w := walk.New(calls)
	for range w.Elements {
		m.Calls = append(m.Calls, parseHermesCall(w))
	}
	return nil
}

// parseHermesItems reads a reply that is kept in the form of OpenAI's Responses API.
func parseHermesItems(w *walk.Walker, m *Message) {
	for range w.Elements {
		for key := range w.Fields() {
			if string(key) == "content" {
				texts(w, m.addText)
			}
		}
	}
}

func parseHermesCall(w *walk.Walker) Call {
	var id, name, arguments []byte
	function := func(key []byte) {
		switch string(key) {
		case "name":
			name = w.Bytes()
		case "arguments":
			arguments = w.Raw()
		}
	}
	for key := range w.Fields() {
		switch string(key) {
		case "id":
			id = w.Bytes()
		case "function":
			for key := range w.Fields() {
				function(key)
			}
		default:
			function(key)
		}
	}
	return newCall(id, string(name), arguments)
}
