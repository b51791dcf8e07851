package local_test

import (
	"crypto/sha1"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/embed/local"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// cosine takes two vectors of zeros to be the same.
func cosine(a, b []float32) float64 {
	var ab, aa, bb float64
	for i := range a {
		ab, aa, bb = ab+float64(a[i])*float64(b[i]), aa+float64(a[i])*float64(a[i]), bb+float64(b[i])*float64(b[i])
	}
	if aa == 0 && bb == 0 {
		return 1
	}
	return ab / math.Sqrt(aa*bb)
}

// tinyBERT returns the files of an encoder with random weights, whose sizes fit no tile.
func tinyBERT() map[string]string {
	const width, inner = 20, 36
	r, header := rand.New(rand.NewPCG(1, 2)), map[string]any{}
	var data []byte
	add := func(name string, shape ...int) {
		start, count := len(data), 1
		for _, n := range shape {
			count *= n
		}
		for range count {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(r.Float32()-0.5))
		}
		header[name] = map[string]any{"dtype": "F32", "shape": shape, "data_offsets": []int{start, len(data)}}
	}
	layer := func(name string, shape ...int) { add(name+".weight", shape...); add(name+".bias", shape[0]) }
	add("embeddings.word_embeddings.weight", 6, width)
	add("embeddings.position_embeddings.weight", 12, width)
	add("embeddings.token_type_embeddings.weight", 2, width)
	layer("embeddings.LayerNorm", width)
	for _, name := range []string{"self.query", "self.key", "self.value", "output.dense"} {
		layer("encoder.layer.0.attention."+name, width, width)
	}
	layer("encoder.layer.0.attention.output.LayerNorm", width)
	layer("encoder.layer.0.intermediate.dense", inner, width)
	layer("encoder.layer.0.output.dense", width, inner)
	layer("encoder.layer.0.output.LayerNorm", width)
	text, _ := json.Marshal(header)
	return map[string]string{
		"model.safetensors": string(binary.LittleEndian.AppendUint64(nil, uint64(len(text)))) + string(text) + string(data),
		"config.json": `{"model_type": "bert", "hidden_act": "gelu", "hidden_size": 20, "intermediate_size": 36, "num_attention_heads": 2,
			"num_hidden_layers": 1, "max_position_embeddings": 12, "vocab_size": 6, "type_vocab_size": 2, "layer_norm_eps": 1e-12}`,
		"tokenizer.json": `{"normalizer": {"type": "BertNormalizer"}, "pre_tokenizer": {"type": "BertPreTokenizer"},
			"model": {"unk_token": "[UNK]", "max_input_chars_per_word": 9, "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "a": 3, "b": 4, "c": 5}}}`,
	}
}

func open(t *testing.T, options local.Options) *local.Model {
	model := local.New(options)
	t.Cleanup(func() { must(t, model.Close()) })
	return model
}

func inFolder(t *testing.T, files map[string]string) *local.Model {
	folder := t.TempDir()
	must(t, os.Mkdir(filepath.Join(folder, "1_Pooling"), 0o755))
	for name, text := range files {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644))
	}
	return open(t, local.Options{Model: folder})
}

func query(t *testing.T, model *local.Model, text string) []float32 {
	t.Helper()
	vector, err := model.Query(t.Context(), text)
	must(t, err)
	return vector
}

func TestAVectorDoesNotDependOnItsBatch(t *testing.T) {
	model := inFolder(t, tinyBERT())
	var texts []string
	for i := range 60 {
		texts = append(texts, strings.Repeat("a b ", i%7)+strings.Repeat("c ", i%3))
	}
	vectors, err := model.Documents(t.Context(), texts)
	must(t, err)
	for i, text := range texts {
		if diff := cmp.Diff(query(t, model, text), vectors[i]); diff != "" {
			t.Fatalf("%q:\n%s", text, diff)
		}
	}
	if cmp.Equal(query(t, model, "a b"), query(t, model, "b a")) {
		t.Error("the order of words makes no difference")
	}
}

func TestPromptsAndPoolingAreTheModels(t *testing.T) {
	files := tinyBERT()
	plain := query(t, inFolder(t, files), "c a")
	files["config_sentence_transformers.json"] = `{"prompts": {"query": "c "}}`
	if diff := cmp.Diff(plain, query(t, inFolder(t, files), "a")); diff != "" {
		t.Error(diff)
	}
	files["1_Pooling/config.json"] = `{"pooling_mode_cls_token": true, "pooling_mode_mean_tokens": false}`
	if cmp.Equal(plain, query(t, inFolder(t, files), "a")) {
		t.Error("the first token's vector is the mean")
	}
}

func TestABadFolderIsExplained(t *testing.T) {
	good := tinyBERT()
	for want, change := range map[string][2]string{
		"git-lfs":          {"model.safetensors", "version https://git-lfs.github.com/spec/v1\n"},
		"cut short":        {"model.safetensors", good["model.safetensors"][:len(good["model.safetensors"])-9]},
		`type is "mpnet"`:  {"config.json", `{"model_type": "mpnet"}`},
		"has the shape":    {"config.json", strings.Replace(good["config.json"], "36", "3600000000", 1)},
		"another model's":  {"tokenizer.json", strings.Replace(good["tokenizer.json"], "5", "-5", 1)},
		"step Dense":       {"modules.json", `[{"type": "sentence_transformers.models.Dense"}]`},
		"pooling, max_tok": {"1_Pooling/config.json", `{"pooling_mode_max_tokens": true}`},
	} {
		files := tinyBERT()
		files[change[0]] = change[1]
		if _, err := inFolder(t, files).Query(t.Context(), "a"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// newHub lists the files of tinyBERT under any name, and has send give each.
func newHub(t *testing.T, send func(w http.ResponseWriter, r *http.Request, content string)) (local.Hub, *httptest.Server) {
	files := tinyBERT()
	var listing []map[string]any
	for path, text := range files {
		entry := map[string]any{"path": path, "size": len(text), "oid": fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(text), text)))}
		if path == "model.safetensors" {
			entry["lfs"] = map[string]string{"oid": fmt.Sprintf("%x", sha256.Sum256([]byte(text)))}
		}
		listing = append(listing, entry)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("/api/models/{owner}/{name}/tree/main", func(w http.ResponseWriter, _ *http.Request) { _ = json.NewEncoder(w).Encode(listing) })
	routes.HandleFunc("/{owner}/{name}/resolve/main/{file}", func(w http.ResponseWriter, r *http.Request) { send(w, r, files[r.PathValue("file")]) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return local.Hub{Folder: t.TempDir(), Endpoint: server.URL}, server
}

func TestADownloadIsCheckedAndThenWorksOffline(t *testing.T) {
	var mended atomic.Bool
	hub, server := newHub(t, func(w http.ResponseWriter, _ *http.Request, content string) {
		if !mended.Load() {
			content = "?" + content[1:]
		}
		fmt.Fprint(w, content)
	})
	fails := func(name string, hub local.Hub, want string) {
		t.Helper()
		if _, err := open(t, local.Options{Model: name, Hub: hub}).Query(t.Context(), "a"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
		if left, _ := os.ReadDir(hub.Folder); len(left) > 0 {
			t.Errorf("%s: %v is left", name, left)
		}
	}
	offline := hub
	offline.Offline = true
	fails("some/model", hub, "its checksum is")
	mended.Store(true)
	fails(local.DefaultModel, hub, "its checksum is")
	fails("some/../model", hub, "neither a name")
	fails("nobody", hub, "no such model")
	fails("some/model", offline, "has not been downloaded")

	want := query(t, open(t, local.Options{Model: "some/model", Hub: hub}), "a b")
	server.Close()
	if diff := cmp.Diff(want, query(t, open(t, local.Options{Model: "some/model", Hub: hub}), "a b")); diff != "" {
		t.Error(diff)
	}
}

func TestASilentHubIsGivenUp(t *testing.T) {
	hub, _ := newHub(t, func(_ http.ResponseWriter, r *http.Request, _ string) { <-r.Context().Done() })
	hub.Patience = 50 * time.Millisecond
	if _, err := open(t, local.Options{Model: "some/model", Hub: hub}).Query(t.Context(), "a"); err == nil || !strings.Contains(err.Error(), "sent nothing") {
		t.Errorf("got %v", err)
	}
}
