package files_test

import (
	"os"
	"strings"
	"testing"

	"github.com/trace/trace/core/internal/files"
	"github.com/trace/trace/core/internal/testkit"
)

func TestDecode(t *testing.T) {
	for raw, want := range map[string]string{
		"":                               "",
		"é\nb":                           "é\nb",
		"a\rb\r":                         "a\nb\n",
		"\uFEFFé\r\nb":                   "é\nb",
		"\xff\xfe\xe9\x00\r\x00\n\x00":   "é\n",
		"\xfe\xff\x00\xe9\x00\n\x00b":    "é\nb",
		"\xff\xfea\x00b":                 "a\uFFFD",
		"caf\xe9\n\xffb":                 "caf\uFFFD\n\uFFFDb",
		"\xef\xbb\xbfcaf\xe9\r\nlone\r.": "caf\uFFFD\nlone\r.",
	} {
		if got := string(files.Decode([]byte(raw))); got != want {
			t.Errorf("%q: got %q, want %q", raw, got, want)
		}
	}
}

func TestUnfit(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.js", "/*! banner */\n" + strings.Repeat("var a=b(c);", 200), "minified"},
		{"a.js", "const logo = 'data:image/png;base64," + strings.Repeat("AAAA", 2000) + "';\nexport function f() {}\n", ""},
		{"a.go", strings.Repeat("{1,2},", 500), ""},
		{"a.ts", "key.join('\x00')", ""},
		{"video.ts", "G@\x00\x10\x00\x00", "binary"},
	} {
		if got := files.Unfit(c.name, []byte(c.text)); got != c.want {
			t.Errorf("%s %.20q: got %q, want %q", c.name, c.text, got, c.want)
		}
	}
}

func TestNothingIsReadOutsideTheRoot(t *testing.T) {
	p := testkit.New(t, "../secret", "outside", "a", "inside", "big", "0123456789a")
	p.Must(os.Symlink("../secret", p.Path("link")))
	p.Must(os.Symlink("..", p.Path("up")))
	disk := files.Disk{Root: p.Root, MaxFileSize: 10}
	if text, err := disk.Read("a", nil); string(text) != "inside" {
		t.Errorf("got %q, %v", text, err)
	}
	for _, path := range []string{"../secret", p.Path("../secret"), "link", "up/secret", ".", "big"} {
		if text, err := disk.Read(path, nil); err == nil {
			t.Errorf("%s gave %q", path, text)
		}
	}
}
