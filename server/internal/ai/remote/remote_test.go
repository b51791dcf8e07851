package remote

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
)

const key = "key-0123456789"

// A mock answers as one provider's documentation says. The vector of "text N" is [N].
type mock struct {
	provider, header, embedPath, generatePath string
	// most is the largest batch that it takes.
	most int
	// wrap and item are the forms of a reply and of one vector in it, by index and value.
	wrap, item string
	text       string
}

var mocks = []mock{
	{"openai", "Authorization", "/embeddings", "/chat/completions", 64, `{"data":[%s]}`, `{"index":%d,"embedding":[%d]}`, `{"choices":[{"message":{"content":"hi"}}]}`},
	{"azure", "api-key", "/openai/v1/embeddings", "/openai/v1/chat/completions", 2048, `{"data":[%s]}`, `{"index":%d,"embedding":[%d]}`, `{"choices":[{"message":{"content":"hi"}}]}`},
	{"voyage", "Authorization", "/embeddings", "", 128, `{"data":[%s]}`, `{"index":%d,"embedding":[%d]}`, ""},
	{"ollama", "Authorization", "/api/embed", "/api/chat", 64, `{"embeddings":[%s]}`, `[%[2]d]`, `{"message":{"role":"assistant","content":"<think>so</think> hi"}}`},
	{"gemini", "x-goog-api-key", "/models/gemini-embedding-001:batchEmbedContents", "/models/m:generateContent", 100, `{"embeddings":[%s]}`, `{"values":[%[2]d]}`,
		`{"candidates":[{"content":{"parts":[{"text":"so","thought":true},{"text":"hi"}]}}]}`},
	{"vertex", "Authorization", "/projects/p/locations/l/publishers/google/models/text-embedding-005:predict", "/projects/p/locations/l/publishers/google/models/m:generateContent",
		250, `{"predictions":[%s]}`, `{"embeddings":{"values":[%[2]d]}}`, `{"candidates":[{"content":{"parts":[{"text":"hi"}]}}]}`},
	{"anthropic", "x-api-key", "", "/v1/messages", 0, "", "", `{"content":[{"type":"thinking","thinking":"so"},{"type":"text","text":"hi"}]}`},
}

// serve returns a client of the mock, whose first requests meet the faults, and the count of requests.
func (m mock) serve(t *testing.T, faults ...string) (*Client, *atomic.Int32) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fault := ""
		if n := int(requests.Add(1)); n <= len(faults) {
			fault = faults[n-1]
		}
		body, _ := io.ReadAll(r.Body)
		if !strings.HasSuffix(r.Header.Get(m.header), key) || !json.Valid(body) || r.URL.Path != m.embedPath && r.URL.Path != m.generatePath {
			t.Errorf("a wrong request: %s %v", r.URL, r.Header)
		}
		var items []string
		for i, match := range regexp.MustCompile(`"text (\d+)`).FindAllSubmatch(body, -1) {
			n, _ := strconv.Atoi(string(match[1]))
			items = append(items, fmt.Sprintf(m.item, i, n))
		}
		if len(items) > m.most || m.provider == "vertex" && len(body) > 20_000*3 {
			t.Errorf("a batch of %d texts and %d bytes", len(items), len(body))
		}
		if fault == "short" {
			items = items[:len(items)-1]
		} else if strings.Contains(m.item, "index") {
			slices.Reverse(items)
		}
		reply := m.text
		if r.URL.Path == m.embedPath {
			reply = fmt.Sprintf(m.wrap, strings.Join(items, ","))
		}
		if status, err := strconv.Atoi(fault); err == nil {
			w.Header().Set("retry-after-ms", "1")
			w.Header().Set("Location", "/elsewhere")
			w.WriteHeader(status)
			reply = `{"error":{"message":"no luck with ` + key + `"}}`
		} else if fault == "cut" {
			w.Header().Set("Content-Length", strconv.Itoa(len(reply)+9))
		}
		_, _ = io.WriteString(w, reply)
	}))
	t.Cleanup(server.Close)
	c, err := New(Options{Provider: m.provider, BaseURL: server.URL, Key: key, Getenv: noVariables, Project: "p", Location: "l", Concurrency: 1})
	if err != nil {
		t.Fatal(err)
	}
	return c, &requests
}

func noVariables(string) string { return "" }

// call embeds three texts, or where the provider cannot, has it write.
func (m mock) call(t *testing.T, c *Client) (err error) {
	if m.embedPath == "" {
		_, err = c.Generate(t.Context(), "m", Prompt{Turns: []string{"?"}})
	} else {
		_, err = c.Documents(t.Context(), []string{"text 1", "text 2", "text 3"})
	}
	return err
}

func TestProviders(t *testing.T) {
	for _, m := range mocks {
		t.Run(m.provider, func(t *testing.T) {
			t.Parallel()
			c, _ := m.serve(t, "429", "503", "cut")
			if m.generatePath != "" {
				if text, err := c.Generate(t.Context(), "m", Prompt{Turns: []string{"?"}, Schema: object{"type": "object"}}); text != "hi" || err != nil {
					t.Errorf("wrote %q, %v", text, err)
				}
			}
			if m.embedPath != "" {
				texts := make([]string, 2100)
				for i := range texts {
					texts[i] = fmt.Sprint("text ", i, strings.Repeat(" word", i%150))
				}
				c.Concurrency = 2
				vectors, err := c.Documents(t.Context(), texts)
				for i := 0; i < len(texts) && err == nil; i++ {
					if !slices.Equal(vectors[i], []float32{float32(i)}) {
						err = fmt.Errorf("text %d has the vector %v", i, vectors[i])
					}
				}
				if err != nil {
					t.Error(err)
				}
			}
			failures := map[string]string{"401": "401 Unauthorized: no luck with [the key]", "307": "307 Temporary Redirect", "500 502 408 504": "504 Gateway Timeout"}
			if m.embedPath != "" {
				failures["short"] = "2 vectors for 3 texts"
			}
			for faults, want := range failures {
				c, requests := m.serve(t, strings.Fields(faults)...)
				if err := m.call(t, c); err == nil || !strings.Contains(err.Error(), want) || int(requests.Load()) != len(strings.Fields(faults)) {
					t.Errorf("after %s in %d requests: %v", faults, requests.Load(), err)
				}
			}
		})
	}
}

func TestAQuestionGivesUpSooner(t *testing.T) {
	c, requests := mocks[0].serve(t, "500", "500", "500")
	if _, err := c.Query(t.Context(), "text 1"); err == nil || requests.Load() != queryAttempts {
		t.Errorf("after %d requests: %v", requests.Load(), err)
	}
}

func TestAPlaceholderForAKeyStaysInTheModelsText(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"message":{"content":"ollama.py:1"}}`)
	}))
	defer server.Close()
	c, _ := New(Options{Provider: "ollama", BaseURL: server.URL, Key: "ollama", Getenv: noVariables})
	if text, err := c.Generate(t.Context(), "m", Prompt{}); text != "ollama.py:1" {
		t.Errorf("wrote %q, %v", text, err)
	}
}

func TestAHostThatTakesNoConnectionIsLeftAloneAcrossRestarts(t *testing.T) {
	server := httptest.NewServer(nil)
	server.Close()
	path := filepath.Join(t.TempDir(), "pauses.json")
	paused := func(resume bool) bool {
		c, _ := New(Options{Provider: "ollama", BaseURL: server.URL, Getenv: noVariables, Pauses: &Pauses{path}})
		if resume {
			c.Resume()
		}
		_, err := c.Query(t.Context(), "x")
		_, is := errors.AsType[*Pause](err)
		return is
	}
	if got := []bool{paused(false), paused(false), paused(true), paused(false)}; !slices.Equal(got, []bool{false, true, false, true}) {
		t.Errorf("paused: %v", got)
	}
}

func TestOnlyThisMachineIsNoDestination(t *testing.T) {
	for address, want := range map[string]string{
		"http://localhost:1": "", "http://127.0.0.1": "", "http://[::1]:1": "",
		"http://localhost.example.com": "localhost.example.com", "http://localhost@Example.com": "example.com", "http://10.0.0.2": "10.0.0.2",
	} {
		c, _ := New(Options{Provider: "ollama", BaseURL: address, Getenv: noVariables})
		if got := c.Destination("m"); got != want || c.Destination("m:120b-cloud") == "" {
			t.Errorf("%s goes to %q", address, got)
		}
	}
}
