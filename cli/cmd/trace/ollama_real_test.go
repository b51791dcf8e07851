//go:build real

package main

import (
	"cmp"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestRealOllama runs Ollama's own protocol and its OpenAI-compatible one. The model is
// too small to answer well, so this holds it only to what the loop guarantees.
func TestRealOllama(t *testing.T) {
	if _, err := exec.LookPath("micromamba"); err != nil {
		t.Skip("Ollama is installed with micromamba, which is not on PATH")
	}
	m, cache, address := newMachine(t), realCache(t, "ollama-1"), freeAddress(t)
	ollama := filepath.Join(cache, "program", "bin", "ollama")
	if _, err := os.Stat(ollama); err != nil {
		if out, err := exec.CommandContext(t.Context(), "micromamba", "create", "-qy", "-p", filepath.Join(cache, "program"), "-c", "conda-forge", "ollama=0.24.0=cpu*").CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	m.env = append(m.env, "OLLAMA_HOST="+address, "OLLAMA_MODELS="+filepath.Join(cache, "models"), "OLLAMA_NO_CLOUD=1", "TRACE_MCP_NO_DAEMON=1")
	server := m.command(m.home, ollama, "serve")
	m.check(server.Start())
	t.Cleanup(func() { _ = server.Process.Signal(os.Interrupt); _ = server.Wait() })
	m.eventually("Ollama listens", func() bool { return m.command(m.home, ollama, "list").Run() == nil })

	const chatML = `TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}` + "\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n" + `"""`
	for name, model := range map[string]string{"writer": "HuggingFaceTB/SmolLM2-135M-Instruct", "embedder": "sentence-transformers/all-MiniLM-L6-v2"} {
		if strings.Contains(m.run(m.home, ollama, "list"), name) {
			continue
		}
		folder := t.TempDir()
		for _, file := range strings.Fields("config.json model.safetensors tokenizer.json tokenizer_config.json") {
			m.write(folder, file, fetchFromHub(m, model, file))
		}
		m.write(folder, "Modelfile", "FROM .\nPARAMETER num_thread 1\n"+map[string]string{"writer": chatML}[name]) // More threads crawl on a busy machine.
		if name == "embedder" {                                                                                    // Ollama would take 1_Pooling/config.json for the model's own, so the two are made one.
			m.write(folder, "modules.json", `[{"type": "sentence_transformers.models.Pooling", "path": "."}]`)
			m.write(folder, "config.json", strings.Replace(fetchFromHub(m, model, "config.json"), "{", `{"pooling_mode_mean_tokens": true,`, 1))
		}
		m.run(folder, ollama, "create", name)
	}

	dir := m.project("shop")
	m.write(dir, "mail.py", "def send_letter(recipient):\n    \"\"\"Deliver an email message.\"\"\"\n")
	for provider, path := range map[string]string{"ollama": "", "openai": "/v1"} {
		// Without a temperature, Ollama's /v1 picks words at random, and so small a model may then give no answer.
		m.write(m.home, ".trace/.config.json", `{"ai": {"enabled": true, "provider": "`+provider+`", "base_url": "http://`+address+path+
			`", "inference_model": "writer", "embedding_model": "embedder", "openaiExtraBody": {"temperature": 0}}}`)
		m.expect(m.trace(dir, "call", "embed_repo"), `"status":"completed"`, `"dimensions":384`)
		var hits string
		m.eventually("the model answers in time", func() bool {
			hits = m.trace(dir, "call", "search", `{"query": "notify by post", "semantic": "only", "limit": 1}`)
			return !strings.Contains(hits, "lexical only")
		})
		m.expect(hits, "mail.py")
		reply := m.trace(dir, "call", "ask_agent", `{"query": "Which function sends an email?", "max_steps": 1, "context_tokens": 100, "output_format": "json"}`)
		t.Log(provider, reply)
		m.expect(reply, `"model":"writer"`, `"session_id":"`)
	}
	m.expect(m.trace(dir, "call", "agent_list_sessions"), "Which function sends an email?")
}

func fetchFromHub(m *machine, model, file string) string {
	address := cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co") + "/" + model + "/resolve/main/" + file
	request, err := http.NewRequestWithContext(m.Context(), http.MethodGet, address, nil)
	m.check(err)
	response, err := http.DefaultClient.Do(request)
	m.check(err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if m.check(err); response.StatusCode != http.StatusOK {
		m.Fatalf("%s: %s", address, response.Status)
	}
	return string(data)
}
