package framework_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/framework"
	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
)

var steps = flag.Int("steps", 25, "the number of random edits of each case")

// Each case is a project, with a file "want" that lists its routes. A ~ marks what is outside the project.
func forEachCase(t *testing.T, test func(t *testing.T, p testkit.Project, files []txtar.File, want string)) {
	t.Helper()
	names, _ := filepath.Glob("testdata/*.txtar")
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			p := testkit.New(t)
			archive, err := txtar.ParseFile(name)
			p.Must(err)
			for _, f := range archive.Files[1:] {
				p.Write(f.Name, string(f.Data))
			}
			test(t, p, archive.Files[1:], string(archive.Files[0].Data))
		})
	}
}

func routesOf(p testkit.Project, index *core.Index) (*framework.Routing, *graph.Snapshot) {
	s, err := index.Snapshot(p.T.Context())
	p.Must(err)
	r, err := framework.Routes(p.T.Context(), s)
	p.Must(err)
	if r.IsCut {
		p.T.Error("the routes were cut")
	}
	return r, s
}

func describe(r *framework.Routing, withPlaces bool) (text string) {
	name := func(s framework.Step) string {
		if s.Note != "" {
			return s.Name + " (" + s.Note + ")"
		} else if s.Symbol.IsZero() {
			return "~" + s.Name
		} else if withPlaces {
			return fmt.Sprint(s.Name, s.Symbol.ID(), s.Symbol.Line(), s.Line, s.Symbol.Snapshot().Program().File(s.Symbol.Path()).Unit == s.Symbol.Decl().Unit)
		}
		return s.Name
	}
	for _, route := range r.Routes {
		text += route.String() + " " + name(route.Handler)
		var middleware []string
		for _, s := range route.Middleware {
			middleware = append(middleware, name(s))
		}
		if middleware != nil {
			text += fmt.Sprint(" ", middleware)
		}
		if route.IsUnmounted {
			text += " unmounted"
		}
		if withPlaces {
			text += fmt.Sprint(" ", route.In.ID(), route.Line)
		}
		text += "\n"
	}
	return text
}

func TestRoutes(t *testing.T) {
	forEachCase(t, func(t *testing.T, p testkit.Project, files []txtar.File, want string) {
		index := indexed.Open(p)
		r, _ := routesOf(p, index)
		if diff := cmp.Diff(strings.Split(want, "\n"), strings.Split(describe(r, false), "\n")); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
		for _, route := range r.Routes {
			if h := route.Handler; !h.Symbol.IsZero() && !h.IsInline() && r.RunBy(h.Symbol) == "" {
				t.Errorf("nothing runs the handler of %s", route)
			}
		}
		for _, f := range files {
			p.Write(f.Name, "\uFEFF"+strings.ReplaceAll(string(f.Data), "\n", "\r\n"))
		}
		r, _ = routesOf(p, index)
		if diff := cmp.Diff(want, describe(r, false)); diff != "" {
			t.Errorf("with a byte order mark and CRLF (-want +got):\n%s", diff)
		}
	})
}

// The edits drop, swap and cut lines, and remove and restore files, so most states are broken code too.
func TestAfterAnyEditsTheRoutesEqualThoseOfAFreshBuild(t *testing.T) {
	forEachCase(t, func(t *testing.T, p testkit.Project, files []txtar.File, _ string) {
		index, dice := indexed.Open(p), rand.New(rand.NewPCG(1, uint64(len(files))))
		routesOf(p, index)
		for step := range *steps {
			f := files[dice.IntN(len(files))]
			lines := strings.SplitAfter(string(f.Data), "\n")
			switch a, b := dice.IntN(len(lines)), dice.IntN(len(lines)); dice.IntN(7) {
			case 0:
				lines = nil
			case 1:
				lines = slices.Delete(lines, a, a+1)
			case 2:
				lines[a], lines[b] = lines[b], lines[a]
			case 3:
				lines[a] = lines[a][:dice.IntN(len(lines[a])+1)]
			case 4:
				lines[a] = "\n" + strings.ReplaceAll(lines[a], "/", "/x")
			}
			if p.Remove(f.Name); lines != nil {
				p.Write(f.Name, strings.Join(lines, ""))
			}
			got, _ := routesOf(p, index)
			fresh, _ := routesOf(p, indexed.Open(p))
			if diff := cmp.Diff(describe(fresh, true), describe(got, true)); diff != "" {
				t.Fatalf("step %d, in %s (-fresh +got):\n%s", step, f.Name, diff)
			}
		}
	})
}

func TestRoutersMountedInEachOtherEnd(t *testing.T) {
	source := "const { Router } = require('express')\nconst r0 = Router()\nr0.get('/a', () => 1)\nr0.use(r0)\n"
	for i := range 40 {
		source += fmt.Sprintf("const r%d = Router().use('/a', r%d).use('/b', r%[2]d)\n", i+1, i)
	}
	p := testkit.New(t, "a.js", source)
	if r, err := framework.Routes(t.Context(), indexed.Snapshot(p)); err != nil || !r.IsCut {
		t.Errorf("2^40 routes were not cut: %v", err)
	}
}

func TestTemplates(t *testing.T) {
	for path, want := range map[string]string{
		"/a/:id/b/:rest*": "/a/{id}/b/{rest...}", `/a/:id(\d+)/:b?`: "/a/{id}/{b?}", "/a/<int:id>/<path:p>": "/a/{id}/{p...}",
		"/{id:[0-9]{2}}/{*rest}": "/{id}/{rest...}", "/{a?}/{b...}": "/{a?}/{b...}", "/[id]/[[...all]]": "/{id}/{all...}",
		`/(?P<slug>[-\w]+)\.json/?`: "/{slug}.json/", "/files/*name": "/files/{name...}", "${base}/a": "{_}/a", "/a:/(": "/a:/(",
	} {
		if got := framework.Template(path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestTheMostSpecificRouteMatches(t *testing.T) {
	var r framework.Routing
	for _, route := range []string{"GET /users/:id", "GET /users/me", "PUT /users/:id", "ANY /*", "GET /files/{name}.json", "GET /p/{n?}", "GET /a", "GET /a/"} {
		method, path, _ := strings.Cut(route, " ")
		r.Routes = append(r.Routes, framework.Route{Method: method, Path: path})
	}
	for request, want := range map[string]string{
		"GET /users/7": "[GET /users/:id]", "get /users/me": "[GET /users/me]", " /users/{user}": "[GET /users/:id PUT /users/:id]",
		"GET https://example.com/users/7/?x=1": "[GET /users/:id]", "POST /users/7": "[ANY /*]", "HEAD /files/a.json": "[GET /files/{name}.json]",
		"GET /files/a.xml": "[ANY /*]", "GET /p": "[GET /p/{n?}]", "GET /a/": "[GET /a/]", "GET /a?b=c": "[GET /a]",
	} {
		method, url, _ := strings.Cut(request, " ")
		if got := fmt.Sprint(r.Match(method, url)); got != want {
			t.Errorf("%s: got %s, want %s", request, got, want)
		}
	}
}

func TestASettingSpeltTwiceAlwaysGivesTheSameRoute(t *testing.T) {
	p := testkit.New(t,
		"src/main/resources/application.yml", "server:\n  servlet.contextPath: /first\nserver.servlet.context-path: /second\n",
		"src/main/java/A.java", "import org.springframework.web.bind.annotation.*;\n@RestController class A { @GetMapping(\"/a\") void a() {} }\n")
	for range 20 {
		if r, _ := routesOf(p, indexed.Open(p)); describe(r, false) != "GET /second/a A.a\n" {
			t.Fatal(describe(r, false))
		}
	}
}

func TestAnInheritedActionDoesNotRunTheOtherActionsOfItsClass(t *testing.T) {
	p := testkit.New(t, "urls.py", `from django.urls import path
from rest_framework.viewsets import ModelViewSet
def query(): ...
def erase(): ...
class Notes(ModelViewSet):
    def get_queryset(self): query()
    def destroy(self, request): erase()
urlpatterns = [path("a", Notes.as_view({"get": "list", "delete": "destroy"}))]
`)
	r, _ := routesOf(p, indexed.Open(p))
	for method, want := range map[string]string{"GET": "query", "DELETE": "erase"} {
		if calls := r.Match(method, "/a")[0].Handler.Outgoing(graph.Calls); len(calls) != 1 || calls[0].To.Name() != want {
			t.Errorf("%s makes %d calls, want only that of %s", method, len(calls), want)
		}
	}
	members := r.Match("GET", "/a")[0].Handler.Symbol.Members()
	if got := fmt.Sprint(r.Through(members[:1]), r.Through(members[1:])); got != "[GET /a] [DELETE /a]" {
		t.Errorf("the hook and the action reach %s", got)
	}
}
