package embed_test

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/embed"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/redact"
)

// A recorder is topics that remembers its documents, and may change their vectors.
type recorder struct {
	topics
	texts []string
	spoil func([][]float32) [][]float32
}

func (r *recorder) Documents(ctx context.Context, texts []string) ([][]float32, error) {
	r.texts = append(r.texts, texts...)
	vectors, err := r.topics.Documents(ctx, texts)
	if r.spoil != nil {
		vectors = r.spoil(vectors)
	}
	return vectors, err
}

// embedded updates a new index, as another process would, and returns the texts that it sent.
func embedded(t *testing.T, p testkit.Project, options embed.Options) []string {
	t.Helper()
	r, s := &recorder{topics: shop}, indexed.Snapshot(p)
	options.Embedder = r
	x := embed.NewIndex(options)
	p.Must(x.Update(t.Context(), s, embed.UpdateOptions{Batch: 2}))
	if c, err := x.Coverage(t.Context(), s); err != nil || c.Done != c.Total || !c.Usable {
		t.Fatalf("coverage %+v, error %v", c, err)
	}
	return r.texts
}

func TestOnlyNewTextIsEmbedded(t *testing.T) {
	files := []string{
		"a_test.py", "def test_pay(): pass\n",
		"pay.py", "def sendInvoice(to):\n    \"\"\"Mail the bill to the buyer.\"\"\"\n    post(to)\ndef refund(): pass\n",
		"empty.py", "",
	}
	p, options := testkit.New(t, files...), embed.Options{Folder: t.TempDir()}
	expect := func(p testkit.Project, want ...string) {
		t.Helper()
		if diff := cmp.Diff(want, embedded(t, p, options)); diff != "" {
			t.Error(diff)
		}
	}
	first := []string{
		"pay : send invoice refund to mail the bill buyer post pass",
		"pay send invoice : mail the bill to the buyer", "pay refund :",
		"test : pay pass", "test pay :",
	}
	expect(p, first...)
	expect(testkit.New(t, files...))
	p.Write("pay.py", "\r\n\r\n"+strings.Replace(files[3], "refund(): pass", "refund(order): pass", 1))
	expect(p, "pay : send invoice refund to mail the bill buyer post order pass", "pay refund : order")

	stored, _ := filepath.Glob(filepath.Join(options.Folder, "*"))
	p.Must(os.WriteFile(stored[0], []byte(strings.Repeat("damage", 999)), 0o600))
	expect(testkit.New(t, files...), first...)
}

func TestNoPartOfASecretIsSent(t *testing.T) {
	const key = "ghp_" + "zebraQuokkaWombat0123456789abcdefghij"
	p := testkit.New(t, "a.py", `"""Key `+key+`."""`+"\n# Use "+key+" here.\ndef login(token='"+key+"'):\n    send('"+key+"')\n")
	hasSecret := func(text string) bool { return strings.Contains(text, "quokka") }
	if !slices.ContainsFunc(embedded(t, p, embed.Options{}), hasSecret) {
		t.Fatal("the secret is in no passage anyway")
	}
	if texts := embedded(t, p, embed.Options{Hide: new(redact.Redactor).Text}); slices.ContainsFunc(texts, hasSecret) {
		t.Errorf("sent %q", texts)
	}
}

func TestWrongVectorsAreRefused(t *testing.T) {
	p := testkit.New(t, "a.py", "def bill(): pass\n")
	s := indexed.Snapshot(p)
	for want, spoil := range map[string]func([][]float32) [][]float32{
		"0 vectors for 1":    func([][]float32) [][]float32 { return nil },
		"not of numbers":     func(v [][]float32) [][]float32 { v[0][0] = float32(math.NaN()); return v },
		"dimension_mismatch": func(v [][]float32) [][]float32 { return [][]float32{v[0][1:]} },
	} {
		x := embed.NewIndex(embed.Options{Embedder: &recorder{topics: shop, spoil: spoil}, Dimensions: len(shop)})
		err := x.Update(t.Context(), s, embed.UpdateOptions{})
		if c, _ := x.Coverage(t.Context(), s); err == nil || !strings.Contains(err.Error(), want) || c.Done > 0 {
			t.Errorf("got %v and %+v, want %q", err, c, want)
		}
	}
}

func TestAModelOfAnotherLengthIsAMismatchOrRebuilds(t *testing.T) {
	p, folder := testkit.New(t, "a.py", "def bill(): pass\n"), t.TempDir()
	embedded(t, p, embed.Options{Folder: folder})
	p.Write("b.py", "def login(): pass\n")
	s, options := indexed.Snapshot(p), embed.Options{Folder: folder, Embedder: shop[:1]}
	if err := embed.NewIndex(options).Update(t.Context(), s, embed.UpdateOptions{}); !errors.Is(err, embed.ErrDimensions) {
		t.Errorf("got %v", err)
	}
	options.Rebuild = true
	p.Must(embed.NewIndex(options).Update(t.Context(), s, embed.UpdateOptions{}))
	if c, _ := embed.NewIndex(options).Coverage(t.Context(), s); c.Done != 4 || c.Dimensions != 1 {
		t.Errorf("got %+v", c)
	}
	if _, c, err := embed.NewIndex(options).Meaning(t.Context(), s, []float32{1, 2}); err != nil || c.Done > 0 {
		t.Errorf("a question that empties the index gives %+v and %v", c, err)
	}
}
