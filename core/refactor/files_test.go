package refactor_test

import (
	"encoding/binary"
	"os"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/refactor"
)

func asUTF16(order binary.ByteOrder) func(string) string {
	return func(text string) string {
		data, _ := binary.Append(nil, order, utf16.Encode([]rune("\uFEFF"+strings.ReplaceAll(text, "\n", "\r\n"))))
		return string(data)
	}
}

func TestEditsKeepHowAFileIsSaved(t *testing.T) {
	const (
		before = "import os\n# déjà vu\ndef greet(name):\n    print('café', name)\n    return 1\n\n\ngreet('Zoë')"
		after  = "import os\ndef say(name):\n    print('café', name)\n\n\n# déjà vu\ndef hello(name):\n    say(name)\n    return 1\n\n\nhello('Zoë')"
	)
	for name, save := range map[string]func(string) string{
		"BOM":      func(text string) string { return "\uFEFF" + text },
		"CRLF":     strings.NewReplacer("\n", "\r\n").Replace,
		"CR":       strings.NewReplacer("\n", "\r").Replace,
		"mixed":    strings.NewReplacer("return 1\n", "return 1\r\n").Replace,
		"Latin-1":  strings.NewReplacer("é", "\xe9", "à", "\xe0", "ë", "\xeb").Replace,
		"UTF-16LE": asUTF16(binary.LittleEndian),
		"UTF-16BE": asUTF16(binary.BigEndian),
	} {
		t.Run(name, func(t *testing.T) {
			p := testkit.New(t, "a b/é.py", save(before))
			p.Must(os.Chmod(p.Path("a b/é.py"), 0o750))
			index := openIndex(t, p.Root)
			for _, command := range []string{"rename greet hello", "extract é.py 4 4 say", "move é.py new/b.py"} {
				editor, err := refactor.Open(t.Context(), index)
				p.Must(err)
				plan, err := edit(t.Context(), editor, command)
				p.Must(err)
				p.Must(plan.Apply(t.Context()))
			}
			got, err := os.ReadFile(p.Path("new/b.py"))
			p.Must(err)
			if info, _ := os.Stat(p.Path("new/b.py")); string(got) != save(after) || info.Mode().Perm() != 0o750 {
				t.Errorf("got %q with mode %v, want %q", got, info.Mode(), save(after))
			}
		})
	}
}

func TestANewFileEndsItsLinesAsItsSourceDoes(t *testing.T) {
	p := testkit.New(t, "a.py", "def f():\r\n    pass\r\n\r\nx = 1\r\n")
	editor, err := refactor.Open(t.Context(), openIndex(t, p.Root))
	p.Must(err)
	plan, err := edit(t.Context(), editor, "move f b.py")
	p.Must(err)
	p.Must(plan.Apply(t.Context()))
	if got, _ := os.ReadFile(p.Path("b.py")); string(got) != "def f():\r\n    pass\r\n" {
		t.Errorf("b.py is %q", got)
	}
}

func TestAFileThatHasChangedIsNotEdited(t *testing.T) {
	p := testkit.New(t, "a.py", "def f(): pass\n", "b.py", "from a import f\n")
	editor, err := refactor.Open(t.Context(), openIndex(t, p.Root))
	p.Must(err)
	plan, err := edit(t.Context(), editor, "rename f g")
	p.Must(err)
	p.Write("b.py", "from a import f  # mine\n")
	_, late := edit(t.Context(), editor, "rename f h")
	for _, err := range []error{plan.Apply(t.Context()), late} {
		if err == nil || !strings.Contains(err.Error(), "b.py has changed") {
			t.Errorf("got %v", err)
		}
	}
	if got, _ := os.ReadFile(p.Path("a.py")); string(got) != "def f(): pass\n" {
		t.Errorf("a.py became %q", got)
	}
}
