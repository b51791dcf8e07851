package history_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/trace/trace/agents/history"
)

// readAll returns a line for each message after a cursor, which is then stored and loaded as its users do.
func readAll(t *testing.T, reader history.Reader, cursor *history.Cursor) (lines []string) {
	t.Helper()
	logs, err := reader.Logs()
	if err != nil || len(logs) != 1 {
		t.Fatal(logs, err)
	}
	_, err = reader.Read(t.Context(), logs[0], cursor, func(m *history.Message) error {
		if u := m.Usage; min(u.Input, u.Output, u.CacheRead, u.CacheWrite, u.CacheWriteHour, u.Tokens()) < 0 {
			t.Errorf("it used %+v", u)
		}
		lines = append(lines, fmt.Sprint(describe(m), m.Context, m.Skills))
		_, err := m.Time.MarshalJSON()
		return err
	})
	stored, storeErr := json.Marshal(cursor)
	*cursor = history.Cursor{}
	if err = errors.Join(err, storeErr, json.Unmarshal(stored, cursor)); err != nil {
		t.Fatal(err)
	}
	return lines
}

// FuzzLineLogs gives each reader a log that it first finds half written. It must come to the same messages as if it had not.
func FuzzLineLogs(f *testing.F) {
	for _, log := range []string{
		said(`caf\u00e9`) + `{"type":"assistant","timestamp":"2026-05-01T10:00:00Z","message":{"id":"m","role":"assistant","content":[{"type":"tool_use","name":"Skill","input":{"command":"cd x && cat y"}}],"usage":{"input_tokens":10}}}`,
		`{"type":"user","message":{"content":[{"type":"tool_result","content":[{"text":"a\\b"}]}]},"attachment":{"type":"skill_listing","content":"- a: b"}}` + "\r\n",
		`{"type":"session_meta","payload":{"id":"c","cwd":"/p"}}` + "\n" + `{"type":"response_item","payload":{"type":"function_call","arguments":"{\"cmd\":[\"rg\"]}"}}` + "\n",
		`{"type":"event_msg","payload":{"info":{"total_token_usage":{"input_tokens":100,"cached_input_tokens":60},"last_token_usage":{"output_tokens":55}}}}`,
		`{"created_at_ms":1780000000000000,"timestamp":"9999-12-31T23:00:00-02:00"}`,
		`{"created_at_ms":1780000000000}` + "\n" + `{"message":{"blocks":[{"text":"hi","type":"text"}],"role":"user","usage":{"output_tokens":40}}}`,
	} {
		f.Add(log, uint(len(log)/2))
	}
	dir := f.TempDir()
	readers := []struct {
		history.Reader
		path string
	}{{history.ClaudeContext(dir), "/projects/p/s.jsonl"}, {history.Codex(dir), "/sessions/s.jsonl"}, {history.ClawCode(dir), "/.claw/sessions/s.jsonl"}}
	f.Fuzz(func(t *testing.T, log string, cut uint) {
		half := log[:cut%uint(len(log)+1)]
		if last := half[strings.LastIndexByte(half, '\n')+1:]; json.Valid([]byte(strings.TrimSpace(strings.TrimPrefix(last, "\uFEFF")))) {
			half = strings.TrimSuffix(half, last) // It is a whole record, which more on its line would break.
		}
		for _, reader := range readers {
			var cursor history.Cursor
			write(t, dir+reader.path, half)
			inTwo := readAll(t, reader, &cursor)
			write(t, dir+reader.path, log)
			inTwo = append(inTwo, readAll(t, reader, &cursor)...)
			if atOnce := readAll(t, reader, new(history.Cursor)); !slices.Equal(atOnce, inTwo) {
				t.Errorf("%s: at once %q, in two %q", reader.path, atOnce, inTwo)
			}
		}
	})
}

// FuzzHermes puts any values in one session and its first message. The message after that is still read.
func FuzzHermes(f *testing.F) {
	f.Add("\x00json:[{\"text\":\"a\"}]", `[{"id":"1","function":{"name":"terminal","arguments":"{\"command\":\"cat a\"}"}}]`, 1.7e9, int64(5))
	f.Add("", `[{"content":[{"text":"reply"}]}]`, 0.0, int64(0))
	f.Add("a time in milliseconds", "", 1.7e12, int64(1<<62))
	home := f.TempDir()
	f.Fuzz(func(t *testing.T, content, structured string, seconds float64, tokens int64) {
		defer os.Remove(home + "/state.db")
		database(t, home+"/state.db", fmt.Sprintf(`PRAGMA synchronous = OFF; BEGIN;
			CREATE TABLE sessions (id, started_at REAL, parent_session_id, model_config, input_tokens, output_tokens);
			CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id, role, content, timestamp REAL, tool_calls, codex_message_items);
			INSERT INTO sessions VALUES ('a', '%[3]v', 'a', CAST(x'%[2]x' AS TEXT), %[4]d, %[4]d);
			INSERT INTO messages VALUES (1, 'a', 'assistant', CAST(x'%[1]x' AS TEXT), '%[3]v', CAST(x'%[2]x' AS TEXT), CAST(x'%[2]x' AS TEXT)),
				(2, 'a', 'user', 'the last', 2, NULL, NULL); COMMIT`, content, structured, seconds, tokens))
		hermes := &history.Hermes{Home: home}
		defer hermes.Close()
		if lines := readAll(t, hermes, new(history.Cursor)); !strings.Contains(fmt.Sprint(lines), "user: the last") {
			t.Errorf("it read %q", lines)
		}
	})
}
