package semantic_test

import (
	"encoding/binary"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/semantic"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t testing.TB, folder, name, text string) {
	must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
}

func newSession(t testing.TB, root string, change func(*config.Settings)) *tool.Session {
	settings := config.Defaults(nil)
	settings.DataDir, settings.AI.Enabled = t.TempDir(), true
	change(&settings)
	host := &tool.Host{Catalog: tools.Catalog()}
	host.Catalog.Observe = nil
	t.Cleanup(func() { must(t, host.Close()) })
	session, err := tool.NewSession(host, &settings, func() ([]string, error) { return []string{root}, nil })
	must(t, err)
	return session
}

// follow does what a client's connection does.
func follow(t testing.TB, session *tool.Session) {
	p, err := session.Project()
	must(t, err)
	t.Cleanup(p.Hold())
	t.Cleanup(semantic.Follow(session, p))
}

func health(t testing.TB, session *tool.Session) string {
	return session.Call(t.Context(), "get_index_health", tool.Args{"output_format": "json"}).Text
}

func TestEditsAreEmbeddedWithNobodyAsking(t *testing.T) {
	root, model := t.TempDir(), t.TempDir()
	const header = `{"embeddings": {"dtype": "I8", "shape": [2, 1], "data_offsets": [0, 2]}}`
	write(t, model, "model.safetensors", string(binary.LittleEndian.AppendUint64(nil, uint64(len(header))))+header+"ab")
	write(t, model, "tokenizer.json", `{"normalizer": {"type": "BertNormalizer"}, "pre_tokenizer": {"type": "BertPreTokenizer"},
		"model": {"unk_token": "?", "max_input_chars_per_word": 9, "vocab": {"?": 0, "pay": 1}}}`)
	write(t, root, "pay.py", "def charge(): pass\n")
	session := newSession(t, root, func(s *config.Settings) { s.AI.EmbeddingModel = model })
	follow(t, session)
	eventually := func(want string) {
		t.Helper()
		for start := time.Now(); !strings.Contains(health(t, session), want); time.Sleep(10 * time.Millisecond) {
			if time.Since(start) > time.Minute {
				t.Fatalf("no %s in %s", want, health(t, session))
			}
		}
	}
	eventually(`"embedded":2,"total":2`)
	if !strings.Contains(health(t, session), `"watching":true`) {
		t.Skip("nothing reports changes here")
	}
	write(t, root, "cart.py", "def buy(): pass\n")
	eventually(`"embedded":4,"total":4`)
}

func TestAHubThatIsDownIsAskedOnceAndSearchAnswers(t *testing.T) {
	for name, isSilent := range map[string]bool{"failing": false, "silent": true} {
		t.Run(name, func(t *testing.T) {
			var requests atomic.Int32
			hub := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if requests.Add(1); isSilent {
					<-r.Context().Done()
				}
				w.WriteHeader(http.StatusBadGateway)
			}))
			t.Cleanup(hub.Close)
			root := t.TempDir()
			write(t, root, "pay.py", "def charge(): pass\n")
			session := newSession(t, root, func(s *config.Settings) {
				s.Getenv = func(name string) string { return map[string]string{"HF_ENDPOINT": hub.URL}[name] }
			})
			for range 3 {
				got := session.Call(t.Context(), "search", tool.Args{"query": "charge a card", "semantic": "only"})
				if got.IsError || !strings.Contains(got.Text, "pay.py:1") || !strings.Contains(got.Text, "lexical only") {
					t.Fatal(got.Text)
				}
			}
			if got := health(t, session); requests.Load() > 1 || !strings.Contains(got, `"error":"unavailable"`) {
				t.Errorf("after %d requests: %s", requests.Load(), got)
			}
		})
	}
}

func TestARemoteCallerCausesNoRequest(t *testing.T) {
	host := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Error("asked for", r.URL) }))
	t.Cleanup(host.Close)
	for _, provider := range []string{"openai", config.LocalProvider} {
		root := t.TempDir()
		write(t, root, "pay.py", "def charge(): pass\n")
		session := newSession(t, root, func(s *config.Settings) {
			s.AI.Provider, s.AI.BaseURL = provider, host.URL
			s.Getenv = func(name string) string { return map[string]string{"HF_ENDPOINT": host.URL}[name] }
		})
		session.Remote = true
		follow(t, session)
		if got := session.Call(t.Context(), "search", tool.Args{"query": "charge", "semantic": "on"}).Text; !strings.Contains(got, "lexical only") {
			t.Error(got)
		}
	}
}

func TestAModelThatIsSlowToLoadIsWaitedForInTheBackground(t *testing.T) {
	var unloaded atomic.Bool
	loaded := make(chan struct{})
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Input []string }
		_ = json.NewDecoder(r.Body).Decode(&request)
		if unloaded.Load() && request.Input[0] == "charge" {
			<-r.Context().Done()
		} else if unloaded.Swap(false) {
			close(loaded)
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"embeddings": slices.Repeat([][]int{{1}}, len(request.Input))})
	}))
	t.Cleanup(provider.Close)
	root := t.TempDir()
	write(t, root, "pay.py", "def charge(): pass\n")
	session := newSession(t, root, func(s *config.Settings) { s.AI.Provider, s.AI.BaseURL = "ollama", provider.URL })
	session.Call(t.Context(), "embed_repo", nil)
	unloaded.Store(true)
	if got := session.Call(t.Context(), "search", tool.Args{"query": "charge", "semantic": "on"}).Text; !strings.Contains(got, "no answer in time") {
		t.Fatal(got)
	}
	select {
	case <-loaded:
	case <-time.After(time.Minute):
		t.Error("nothing waited for the model")
	}
}

func TestAskAgentIsListedWithAProviderThatWrites(t *testing.T) {
	for provider, want := range map[string]tool.Exposure{"ollama": tool.Listed, "voyage": tool.Deferred, config.LocalProvider: tool.Deferred} {
		session := newSession(t, t.TempDir(), func(s *config.Settings) { s.AI.Provider = provider })
		if got := session.Exposure(session.Host.Catalog.Tool("ask_agent"), tool.Profile{}); got != want {
			t.Errorf("with %s its exposure is %d", provider, got)
		}
	}
}

func TestARemoteProviderGetsNoSecretAndMayGoAway(t *testing.T) {
	var sent sync.Map
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Input []string }
		_ = json.NewDecoder(r.Body).Decode(&request)
		var vectors [][]int
		for _, text := range request.Input {
			sent.Store(text, true)
			vectors = append(vectors, []int{1, len(text)})
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"embeddings": vectors})
	}))
	defer provider.Close()
	const key = "ghp_" + "zebraQuokkaWombat0123456789abcdefghij"
	root := t.TempDir()
	write(t, root, "pay.py", "def charge(token='"+key+"'): pass\n")
	write(t, root, "use.py", "def use(): return call('quokkaquokkaquokka')\n")
	session := newSession(t, root, func(s *config.Settings) {
		s.AI.Provider, s.AI.BaseURL = "ollama", provider.URL
		s.Getenv = func(name string) string { return map[string]string{"OLLAMA_API_KEY": "quokkaquokkaquokka"}[name] }
	})
	if got := session.Call(t.Context(), "embed_repo", nil).Text; !strings.Contains(got, `"status":"completed"`) {
		t.Fatal(got)
	}
	session.Call(t.Context(), "search", tool.Args{"query": "charge with " + key, "semantic": "on"})
	for text := range sent.Range {
		if strings.Contains(strings.ToLower(text.(string)), "quokka") {
			t.Errorf("sent %q", text)
		}
	}
	provider.Close()
	got := session.Call(t.Context(), "search", tool.Args{"query": "charge a card", "semantic": "only"}).Text
	if !strings.Contains(got, "pay.py:1") || !strings.Contains(got, "lexical only") || !strings.Contains(health(t, session), `"error":"unavailable"`) {
		t.Error(got, health(t, session))
	}
}
