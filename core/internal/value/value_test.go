package value_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/internal/source"
	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/internal/value"
)

// Each call of see ends its line with "=> " and the strings that its argument may be.
var files = []string{
	"conf.py", `
import os
BASE = "http://users" "/v1"
HOST = os.getenv("HOST", "h")
class Settings:
    PREFIX: str = "/api"
    @property
    def docs(self): return self.PREFIX + "/docs"
settings = Settings()
PATHS = {"a": "/a"}
def under(path, root="/r"): return root + path
def forever(x): return forever(x + x)
`, "a.py", `
import conf
from conf import BASE, settings, under, forever
class Client:
    def __init__(self): self.base = BASE + "/c"
    def get(self, id, all):
        url = f"{self.base}/{id}"
        see(url) # => http://users/v1/c/${id}
        if all: url += "/all"
        see(url) # => http://users/v1/c/${id} | http://users/v1/c/${id}/all
        see("%s/x/%d" % (settings.PREFIX, id)) # => /api/x/${id}
        see("{}/{n}".format(conf.PATHS["a"], n=1)) # => /a/1
        see(conf.HOST) # => h | ${os.getenv("HOST", "h")}
        see(under("/u")) # => /r/u
        see(forever("a")) # => ${forever("a")}
        see(settings.docs) # => /api/docs
        see(r"^a\.b$") # => ^a\.b$
        see("/".join(["a", id])) # => a/${id}
`, "go.mod", "module m\n", "b.go", "package m\nconst A, B = \"/a\", A + `/b`\n", "a.go", `package m
import ("fmt"; "os")
type C struct{ base string }
func New() *C { return &C{base: os.Getenv("URL")} }
func two() (string, error) { return "/two", nil }
func (c *C) f(id int) {
	see(fmt.Sprintf("%s%s/%03d", c.base, B, id)) // => ${os.Getenv("URL")}/a/b/${id}
	p, _ := two()
	{ p := "inner"; _ = p }
	see(p) // => /two
	for _, x := range []string{"1", "2"} {
		see("/" + x) // => /1 | /2
	}
	n := []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	for _, a := range n { for _, b := range n { for _, c := range n { for _, d := range n { for _, e := range n { for _, f := range n { for _, g := range n {
		use(a, b, c, d, e, f, g)
	}}}}}}}
	see(p) // => /two
}
`, "api.ts", "export const API = { users: '/users', one: (id) => `/users/${id}` } as const\nexport enum E { A = 'ea' }\n", "a.ts", `
import { API, E } from './api'
const base = process.env.BASE ?? '/api'
export class S { private root = base + API.users
  f(id) { run(() => {
    see(this.root) // => /api/users | ${process.env.BASE}/users
    see(API.one(id)) // => /users/${id}
    const { users } = API
    see(users + E.A) // => /usersea
  }) } }
`, "A.java", `class A { static final String P = "/p" + "/q";
  void m(int id) {
    see(String.format("%s/%d", P, id)); // => /p/q/${id}
  } }
`, "A.cs", `class A { const string P = @"/p";
  void M(int id) {
    see($"{P}/{id}"); // => /p/${id}
  } }
`, "K.kt", `fun m(id: Int) { val p = "/p"
  see("$p/x/${id}") // => /p/x/${id}
}
`, "a.php", `<?php class Z { const P = '/p'; }
$a = Z::P . '/a';
see("$a/{$id}"); // => /p/a/${$id}
`, "a.rb", `P = "/p"
def m(id)
  see("#{P}/#{id}") # => /p/${id}
end
`, "a.rs", `const P: &str = "/p";
fn m(id: i32) {
    see(&format!("{}/{id}{P}", P)); // => /p/${id}/p
}
`,
}

func TestExpressionsBecomeStringPatterns(t *testing.T) {
	p := testkit.New(t, files...)
	s := indexed.Snapshot(p)
	checked := 0
	for file := range s.Files() {
		f, err := source.Open(t.Context(), file)
		if err != nil {
			continue
		}
		r := value.NewReader(t.Context(), f)
		f.Tree.Root.Walk(func(n *syntax.Node) bool {
			if n.Is(syntax.Call) && n.Get(syntax.Target).Text() == "see" {
				var got []string
				for _, text := range r.Texts(r.Value(n.Arguments()[0].Value)) {
					got = append(got, text.String())
				}
				_, want, _ := strings.Cut(f.Text.Line(f.LineOf(n)), "=> ")
				if checked++; want != strings.Join(got, " | ") {
					t.Errorf("%s: %s: %s", f.Path(), n.Text(), cmp.Diff(want, strings.Join(got, " | ")))
				}
			}
			return true
		})
	}
	if want := strings.Count(strings.Join(files, ""), "see("); checked != want {
		t.Errorf("checked %d of %d", checked, want)
	}
}
