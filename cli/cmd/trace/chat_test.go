package main

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// newChatMock is an OpenAI-compatible server that gives the replies in turn, and then the last again. It writes the requests to a file.
func newChatMock(replies []string, log string) *httptest.Server {
	var mu sync.Mutex
	var heard []byte
	return httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		body, _ := io.ReadAll(r.Body)
		heard = append(append(heard, body...), '\n')
		_ = os.WriteFile(log, heard, 0o600)
		_ = json.NewEncoder(w).Encode(object{"choices": []object{{"message": object{"content": replies[0]}}}})
		replies = replies[min(len(replies)-1, 1):]
	}))
}

func chatSettings(address string) string {
	return `{"ai": {"enabled": true, "provider": "openai", "base_url": "` + address + `", "api_key": "key-0123456789", "features": {"embedding": false}}}`
}

// chatmock FILE makes the user's provider a mock whose replies are the lines of FILE. The requests go to $HOME/heard.
func chatMock(ts *testscript.TestScript, _ bool, args []string) {
	home := ts.Getenv("HOME")
	server := newChatMock(strings.Split(strings.TrimSpace(ts.ReadFile(args[0])), "\n"), filepath.Join(home, "heard"))
	ts.Defer(server.Close)
	ts.Check(os.MkdirAll(filepath.Join(home, ".trace"), 0o700))
	ts.Check(os.WriteFile(filepath.Join(home, ".trace", ".config.json"), []byte(chatSettings(server.URL)), 0o600))
}

func TestAnAmbiguousQuestionComesBackAsAForm(t *testing.T) {
	m := newMachine(t)
	const clarify = `{"action": "clarify", "input": "Which charge?"}`
	server := newChatMock([]string{clarify, `{"action": "answer", "input": "That one."}`, clarify, clarify, `{"action": "answer", "input": "A guess."}`}, filepath.Join(t.TempDir(), "heard"))
	defer server.Close()
	m.write(m.home, ".trace/.config.json", chatSettings(server.URL))
	a := m.spawn(m.project("shop"), "trace", "serve")
	ask := func(args, more object) (text, state string) {
		params := object{"name": "ask_agent", "arguments": args, "_meta": object{
			"io.modelcontextprotocol/protocolVersion": "2026-07-28", "io.modelcontextprotocol/clientInfo": object{"name": "test", "version": "1"},
			"io.modelcontextprotocol/clientCapabilities": object{"elicitation": object{}},
		}}
		for key, value := range more {
			params[key] = value
		}
		text = a.request("tools/call", params)
		_, state, _ = strings.Cut(text, `"requestState":"`)
		state, _, _ = strings.Cut(state, `"`)
		return text, state
	}
	question := object{"query": "What does charge do?"}
	text, state := ask(question, nil)
	m.expect(text, `"input_required"`, `"elicitation/create"`, "Which charge?")
	text, _ = ask(question, object{"requestState": state, "inputResponses": object{"answer": object{"action": "accept", "content": object{"answer": "the card's"}}}})
	m.expect(text, "That one.", state)

	_, state = ask(question, nil)
	text, _ = ask(question, object{"requestState": state, "inputResponses": object{"answer": object{"action": "decline"}}})
	m.expect(text, "was not clarified")
	text, _ = ask(object{"query": "What does charge do?", "session_id": state}, nil)
	m.expect(text, "A guess.")
}
