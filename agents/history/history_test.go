package history_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/zstd"
	"github.com/ncruces/go-sqlite3"

	"github.com/trace/trace/agents"
	"github.com/trace/trace/agents/history"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

// A reading is what a reader gave, a line for each message, with the cursors that it left.
type reading struct {
	cursors map[string]*history.Cursor
	gaps    history.Gaps
}

func (r *reading) expect(t *testing.T, reader history.Reader, want ...string) {
	t.Helper()
	logs, err := reader.Logs()
	if err != nil {
		t.Fatal(err)
	}
	if r.cursors == nil {
		r.cursors = map[string]*history.Cursor{}
	}
	var got []string
	for _, l := range logs {
		if r.cursors[l.Key] == nil {
			r.cursors[l.Key] = &history.Cursor{}
		}
		r.gaps, err = reader.Read(context.Background(), l, r.cursors[l.Key], func(m *history.Message) error {
			if line := describe(m); line != "" {
				got = append(got, m.Session+" "+m.Dir+line)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func describe(m *history.Message) (line string) {
	if m.Role != "" && m.Text() != "" {
		line += " " + m.Role + ": " + m.Text()
	}
	if m.Response != 0 {
		line += fmt.Sprint(" ", m.Model, " ", m.Usage)
	}
	for _, c := range m.Calls {
		line += " calls " + c.Tool + " " + c.Path + c.Program
	}
	for _, result := range m.Results {
		line += fmt.Sprint(" result ", result.Bytes)
	}
	return line
}

func said(text string) string {
	return `{"type":"user","sessionId":"s","cwd":"/p","message":{"role":"user","content":"` + text + `"}}` + "\n"
}

func TestClaudeCode(t *testing.T) {
	dir := t.TempDir()
	write(t, dir+"/projects/p/s.jsonl", "\uFEFF"+strings.ReplaceAll(said(`caf\u00e9 \"x\" \\`)+`{"type":"new-kind","message":{"role":"user","content":"no"}}
{ "message" : {"id":"m","role":"assistant","model":"big","content":[{"type":"thinking","thinking":"hm"},{"type":"text","text":"ok"},{"type":"tool_use","id":"t","name":"Bash","input":{"command":"cd x && /bin/grep -r key"}}],"usage":{"input_tokens":1,"output_tokens":2,"cache_read_input_tokens":3,"cache_creation_input_tokens":9,"cache_creation":{"ephemeral_1h_input_tokens":5}}}, "type": "assistant" }
{"type":"user","message":{"role":"user","content":[{"type":"tool_result","tool_use_id":"t","content":[{"type":"text","text":"a\nb"},{"type":"image","source":{"data":"AAAA"}}]}]},"toolUseResult":{"stdout":"a\nb"}}
{"type":"user","isCompactSummary":true,"message":{"role":"user","content":"summary"}}
{"type":"assistant","message":{"id":"x","role":"assistant","model":"<synthetic>","content":"limit","usage":{"input_tokens":7}}}
`, "\n", "\r\n"))
	write(t, dir+"/projects/p/s/subagents/agent-1.jsonl", `{"type":"user","isSidechain":true,"sessionId":"s","cwd":"/p","message":{"role":"user","content":"brief"}}
{"type":"assistant","isSidechain":true,"message":{"role":"assistant","content":"found"}}`)
	new(reading).expect(t, history.ClaudeCode(dir),
		"s /p assistant: found", `s /p user: café "x" \`, "s /p assistant: ok big {1 2 3 9 5} calls Bash grep", "s /p result 3")
}

func TestResumesPastWhatCannotBeRead(t *testing.T) {
	dir := t.TempDir()
	path, reader, r := dir+"/projects/p/s.jsonl", history.ClaudeCode(dir), &reading{}
	start := said("one") + said(strings.Repeat("x", 50<<20)) + "not json\n" + said("cut")[:50] + "\n" + said(strings.Repeat(" ", 1<<20)+"long")
	write(t, path, start+said("two")[:70])
	if r.expect(t, reader, "s /p user: one", "s /p user: long"); r.gaps != (history.Gaps{Broken: 2, Oversize: 1, Unfinished: true}) {
		t.Errorf("gaps: %+v", r.gaps)
	}
	write(t, path, start+said("two"))
	r.expect(t, reader, "s /p user: two")
	r.expect(t, reader)
	write(t, path, said("rewritten"))
	r.expect(t, reader, "s /p user: rewritten")
}

func TestCodex(t *testing.T) {
	const rollout = `{"timestamp":"2026-05-01T10:00:00Z","type":"session_meta","payload":{"id":"c","cwd":"/p"}}
{"type":"turn_context","payload":{"cwd":"/p","model":"gpt"}}
{"type":"response_item","payload":{"type":"message","role":"developer","content":[{"type":"input_text","text":"rules"}]}}
{"type":"response_item","payload":{"type":"message","role":"user","content":[{"type":"input_text","text":"hi"}]}}
{"type":"event_msg","payload":{"type":"user_message","message":"hi"}}
{"type":"response_item","payload":{"type":"function_call","name":"shell","call_id":"1","arguments":"{\"command\":[\"bash\",\"-lc\",\"cat a\"]}"}}
{"type":"response_item","payload":{"type":"function_call_output","call_id":"1","output":"abcd"}}
{"type":"event_msg","payload":{"type":"token_count","info":null}}
{"type":"event_msg","payload":{"type":"token_count","info":{"total_token_usage":{"input_tokens":100,"cached_input_tokens":60,"output_tokens":5}}}}
{"type":"event_msg","payload":{"type":"token_count","info":{"total_token_usage":{"input_tokens":100,"cached_input_tokens":60,"output_tokens":5}}}}
{"type":"event_msg","payload":{"type":"token_count","info":{"total_token_usage":{"input_tokens":250,"cached_input_tokens":160,"output_tokens":9}}}}
`
	want := []string{"c /p user: hi", "c /p calls shell cat", "c /p result 4", "c /p gpt {40 5 60 0 0}", "c /p gpt {50 4 100 0 0}"}
	home := t.TempDir()
	packer, _ := zstd.NewWriter(nil)
	write(t, home+"/sessions/2026/05/01/rollout-c.jsonl.zst", string(packer.EncodeAll([]byte(rollout), nil)))
	new(reading).expect(t, history.Codex(home), want...)
	write(t, home+"/sessions/2026/05/01/rollout-c.jsonl", rollout)
	new(reading).expect(t, history.Codex(home), want...)
}

func TestClawCode(t *testing.T) {
	root := t.TempDir()
	write(t, root+"/.claw/sessions/ab12/session-1.jsonl", `{"created_at_ms":1780000000000,"model":"m","session_id":"w","type":"session_meta","version":1}
{"message":{"blocks":[{"text":"hi","type":"text"},{"id":"1","input":"{\"path\":\"a.rs\"}","name":"read_file","type":"tool_use"}],"role":"assistant","usage":{"input_tokens":3,"output_tokens":4}},"type":"message"}
{"message":{"blocks":[{"is_error":false,"output":"abc","tool_name":"read_file","tool_use_id":"1","type":"tool_result"}],"role":"tool"},"type":"message"}
`)
	new(reading).expect(t, history.ClawCode(root), "w "+root+" assistant: hi m {3 4 0 0 0} calls read_file a.rs", "w "+root+" result 3")
}

func database(t *testing.T, path, sql string) *sqlite3.Conn {
	t.Helper()
	write(t, path, "")
	conn, err := sqlite3.OpenFlags(path, sqlite3.OPEN_READWRITE)
	if err == nil {
		t.Cleanup(func() { conn.Close() })
		err = conn.Exec(sql)
	}
	if err != nil {
		t.Fatal(err)
	}
	return conn
}

const oldHermes = `CREATE TABLE sessions (id TEXT PRIMARY KEY, source TEXT, started_at REAL);
	CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id TEXT, role TEXT, content TEXT, timestamp REAL);
	INSERT INTO sessions VALUES ('old', 'cli', 1); INSERT INTO messages VALUES (1, 'old', 'user', 'early', 1);`

func TestHermesOldAndNew(t *testing.T) {
	home := t.TempDir()
	database(t, home+"/profiles/work/state.db", oldHermes)
	database(t, home+"/state.db", `CREATE TABLE schema_version (version); INSERT INTO schema_version VALUES (99);
		CREATE TABLE sessions (id, started_at, source, cwd, git_repo_root, parent_session_id, end_reason, model_config, future);
		CREATE TABLE messages (id INTEGER PRIMARY KEY, session_id, role, content, timestamp, codex_message_items, _compressed_summary);
		INSERT INTO sessions VALUES ('a', 2, 'cli', '/p/sub', '/p', NULL, 'compression', '{"_branched_from":"z"}', 1),
			('b', 3, 'cli', NULL, NULL, 'a', 'compression', '{"_branched_from":"z"}', 1), ('sub', 4, 'cli', NULL, NULL, 'b', NULL, '{"_delegate_from":"b"}', 1);
		INSERT INTO messages VALUES (1, 'a', 'user', char(0) || 'json:{bad', 2, NULL, 0), (2, 'b', 'user', 'summary', 3, NULL, 1),
			(3, 'b', 'assistant', '', 3, '[{"type":"message","content":[{"type":"output_text","text":"reply"}]}]', 0), (4, 'sub', 'assistant', 'done', 4, NULL, 0);`)
	for _, test := range []struct {
		hermes *history.Hermes
		want   []string
	}{
		{&history.Hermes{Home: home + "/profiles/work"}, []string{"old  user: early", "a /p user: {bad", "a /p assistant: reply", "sub /p assistant: done"}},
		{&history.Hermes{Home: home, Profile: "work"}, []string{"old  user: early"}},
	} {
		new(reading).expect(t, test.hermes, test.want...)
		test.hermes.Close()
	}
}

func TestHermesThatCannotBeRead(t *testing.T) {
	home := t.TempDir()
	database(t, home+"/state.db", oldHermes)
	database(t, home+"/profiles/locked/state.db", oldHermes+"BEGIN EXCLUSIVE")
	database(t, home+"/profiles/foreign/state.db", "CREATE TABLE sessions (other)")
	write(t, home+"/profiles/text/state.db", "these are notes, not a database")
	for profile, want := range map[string]error{"locked": agents.ErrLocked, "foreign": agents.ErrForeign, "text": agents.ErrForeign} {
		hermes := &history.Hermes{Home: home, Profile: profile, Wait: time.Millisecond}
		if _, err := hermes.Sessions(); !errors.Is(err, want) || !strings.Contains(err.Error(), profile) {
			t.Errorf("%s: %v", profile, err)
		}
		hermes.Close()
	}
	hermes := &history.Hermes{Home: home, Wait: time.Millisecond}
	defer hermes.Close()
	if sessions, _ := hermes.Sessions(); len(sessions) != 1 {
		t.Errorf("the sound profile gave %v", sessions)
	}
}
