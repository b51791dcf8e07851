//go:build real && unix

package local_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/trace/trace/core/embed/local"
)

func cacheFolder(t testing.TB) string {
	cache, err := os.UserCacheDir()
	must(t, err)
	return filepath.Join(cache, "trace-real", "embed")
}

type referenceRun struct {
	Vectors [][]float32
	Seconds float64
}

// reference runs testdata/reference.py, and first installs what that needs.
func reference(t testing.TB, texts []string, args ...string) (run referenceRun) {
	packages := filepath.Join(cacheFolder(t), "python")
	if _, err := os.Stat(packages); err != nil {
		pip := exec.CommandContext(t.Context(), "python3", "-m", "pip", "install", "--quiet", "--target", packages+".new", "--upgrade",
			"onnxruntime==1.32.0", "tokenizers==0.23.3", "model2vec==0.13.0", "huggingface_hub")
		if out, err := pip.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		must(t, os.Rename(packages+".new", packages))
	}
	input, err := json.Marshal(texts)
	must(t, err)
	python := exec.CommandContext(t.Context(), "python3", append([]string{"testdata/reference.py"}, args...)...)
	python.Env = append(os.Environ(), "PYTHONPATH="+packages, "HF_HOME="+filepath.Join(cacheFolder(t), "hub"), "OPENBLAS_NUM_THREADS=1")
	python.Stdin, python.Stderr = bytes.NewReader(input), os.Stderr
	output, err := python.Output()
	must(t, err)
	must(t, json.Unmarshal(output, &run))
	return run
}

// sampleTexts returns runs of lines from Go's own source, and sentences in many scripts, alone and mixed.
func sampleTexts(t testing.TB, count int) []string {
	prose := strings.Split("Le café était déjà fermé à Noël|Größe der Straße ändern|İstanbul'da ılık bir gün|Tiếng Việt có dấu|"+
		"cafe\u0301 nai\u0308ve|用户登录后检查密码是否正确|データベースに接続します、ガギグ|비밀번호를 확인합니다|Проверка пароля ЁЖИК|ΟΔΟΣ άλφα|"+
		"تَحَقُّق من كلمة المرور|पासवर्ड की जाँच करें|ตรวจสอบรหัสผ่าน|ship it 🚀👩‍💻 ✓|ＦＵＬＬ　ｗｉｄｔｈ ﬁ ½|zero\u200bwidth\u00a0space\x00\x0b\u0085\ufffd\ue000|"+
		"a[SEP]b [MASK] [cls]|“quotes” — ¿qué? €5 ≠ 𠀀豈|"+strings.Repeat("x", 101), "|")
	var lines []string
	for _, name := range []string{"net/http/server.go", "go/types/call.go", "strings/strings_test.go"} {
		data, err := os.ReadFile(filepath.Join(goRoot(t), "src", name))
		must(t, err)
		lines = append(lines, strings.Split(string(data), "\n")...)
	}
	r := rand.New(rand.NewPCG(1, 1))
	texts := append([]string{"", " \n", strings.Join(lines[:150], "\n")}, prose...)
	for len(texts) < count {
		at := r.IntN(len(lines) - 8)
		text := strings.Join(lines[at:at+1+r.IntN(6)], "\n")
		if len(texts)%3 == 0 {
			text = prose[r.IntN(len(prose))] + " " + text + prose[r.IntN(len(prose))]
		}
		texts = append(texts, text)
	}
	return texts
}

func goRoot(t testing.TB) string {
	out, err := exec.CommandContext(t.Context(), "go", "env", "GOROOT").Output()
	must(t, err)
	return strings.TrimSpace(string(out))
}

func processorTime(t testing.TB) float64 {
	var usage syscall.Rusage
	must(t, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

// onOneThread returns the vectors of a model, and the processor time that they took.
func onOneThread(t testing.TB, name string, texts []string) ([][]float32, float64) {
	model := local.New(local.Options{Model: name, Hub: local.Hub{Folder: filepath.Join(cacheFolder(t), "models"), Patience: 5 * time.Minute}})
	defer model.Close()
	_, err := model.Query(t.Context(), "load")
	must(t, err)
	start := processorTime(t)
	vectors, err := model.Documents(local.WithPace(t.Context(), local.Pace{Threads: 1}), texts)
	must(t, err)
	return vectors, processorTime(t) - start
}

func expectAlike(t *testing.T, texts []string, got, want [][]float32) {
	lowest := 1.0
	for i, text := range texts {
		c := cosine(got[i], want[i])
		if lowest = min(lowest, c); !(c >= 0.999) {
			t.Errorf("cosine %.5f for %.200q", c, text)
		}
	}
	t.Logf("the lowest cosine of %d texts is %.6f", len(texts), lowest)
}

func TestRealMiniLMMatchesONNXRuntime(t *testing.T) {
	texts := sampleTexts(t, 1000)
	want := reference(t, texts, "onnx", "onnx/model.onnx")
	got, seconds := onOneThread(t, local.DefaultModel, texts)
	expectAlike(t, texts, got, want.Vectors)
	t.Logf("processor time: %.2f s, and %.2f s for onnxruntime", seconds, want.Seconds)
}

func TestRealStaticModelMatchesModel2Vec(t *testing.T) {
	texts, folder := sampleTexts(t, 1000), t.TempDir()
	want := reference(t, texts, "static", folder)
	got, _ := onOneThread(t, folder, texts)
	expectAlike(t, texts, got, want.Vectors)
}

// Go's assembler cannot check the NEON instructions that are written as numbers.
func TestRealNEONKernels(t *testing.T) {
	if runtime.GOARCH == "arm64" || runtime.GOOS != "linux" {
		t.Skip("this needs Linux on another processor; on arm64 the plain tests run them")
	}
	if _, err := exec.LookPath("qemu-aarch64"); err != nil {
		if out, err := exec.CommandContext(t.Context(), "apt-get", "install", "-y", "qemu-user").CombinedOutput(); err != nil {
			t.Fatalf("install qemu-user: %v\n%s", err, out)
		}
	}
	test := exec.CommandContext(t.Context(), "go", "test", "-exec", "qemu-aarch64", "../internal/kernel")
	test.Env = append(os.Environ(), "GOARCH=arm64", "CGO_ENABLED=0")
	if out, err := test.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

// BenchmarkBesideONNXRuntime reports processor time on one thread, and how near onnxruntime's 8-bit model comes to its own full one.
func BenchmarkBesideONNXRuntime(b *testing.B) {
	texts := sampleTexts(b, 400)
	for b.Loop() {
		full, small := reference(b, texts, "onnx", "onnx/model.onnx"), reference(b, texts, "onnx", "onnx/model_quantized.onnx")
		_, seconds := onOneThread(b, local.DefaultModel, texts)
		lowest := 1.0
		for i := range texts {
			lowest = min(lowest, cosine(full.Vectors[i], small.Vectors[i]))
		}
		b.ReportMetric(float64(len(texts))/seconds, "texts/s")
		b.ReportMetric(float64(len(texts))/full.Seconds, "onnx-texts/s")
		b.ReportMetric(float64(len(texts))/small.Seconds, "onnx-int8-texts/s")
		b.ReportMetric(lowest, "onnx-int8-cosine")
	}
}
