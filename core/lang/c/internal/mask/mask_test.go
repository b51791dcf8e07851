package mask_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/trace/trace/core/lang/c/internal/mask"
)

var cases = []struct{ text, want string }{
	{"API int CALL f(IN char *s) NONNULL(1);", "int f( char *s) ;"},
	{"local Bytef *f(void) { if (a) LOG(b); }", "Bytef *f(void) { if (a) LOG(b); }"},
	{"API int (gettop) (State *L);", "int (gettop) (State *L);"},
	{"class EXPORT A final : B { Q_OBJECT public slots: T x GUARDED_BY(mu); };", "class A final : B { public : T x ; };"},
	{"struct FILE_INFO info; static const DWORD MAX = 1; BOOL IS_OK(int);", "struct FILE_INFO info; static const DWORD MAX = 1; BOOL IS_OK(int);"},
	{"#if A\nint a;\n#else\nint b;\n#endif\n", "int a; int b;"},
	{"#if A\nvoid f(int) {\n#else\nvoid f() {\n#endif\n}", "void f(int) { }"},
	{"#if 0\nit's prose\n#else\nint a;\n#endif\n", "int a;"},
	{"#define EMPTY /* nothing */\r\nint a;", "#define EMPTY ; int a;"},
	{"auto s = R\"(\n#if A\n)\";", "auto s = R\"( #if A )\";"},
}

func TestPreprocessor(t *testing.T) {
	for _, c := range cases {
		if got := strings.Join(strings.Fields(string(mask.Preprocessor([]byte(c.text)))), " "); got != c.want {
			t.Errorf("%q gives %q, want %q", c.text, got, c.want)
		}
	}
}

func TestBrokenTextKeepsItsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		var text string
		for range 3 {
			whole := cases[random.IntN(len(cases))].text
			start := random.IntN(len(whole))
			text += whole[start : start+random.IntN(len(whole)-start+1)]
		}
		if got := string(mask.Preprocessor([]byte(text))); len(got) != len(text) || strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Fatalf("%q gives %q", text, got)
		}
	}
}
