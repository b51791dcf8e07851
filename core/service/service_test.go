package service_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trace/trace/core"
	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/internal/testkit/indexed"
	"github.com/trace/trace/core/service"
)

// fixture returns the files of an archive as pairs of path and text.
func fixture(t *testing.T, name string) (files []string) {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", name+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range archive.Files {
		files = append(files, f.Name, string(f.Data))
	}
	return files
}

func mapOf(p testkit.Project, index *core.Index) *service.Map {
	snapshot, err := index.Reindex(p.T.Context(), false)
	p.Must(err)
	m, err := service.Of(p.T.Context(), snapshot, service.Options{})
	p.Must(err)
	return m
}

// marks returns, sorted, the clients and the handlers of procedures and fields, as the fixtures mark them.
func marks(m *service.Map) (all []string) {
	for _, s := range m.Services {
		for _, e := range s.Endpoints {
			if e.Protocol != service.HTTP {
				all = append(all, fmt.Sprintf("%s:%d <- %s %s", e.Code.Path, e.Code.Line, s.Name, e))
			}
			for _, c := range e.Clients {
				all = append(all, fmt.Sprintf("%s:%d -> %s %s", c.Path, c.Line, s.Name, e))
			}
		}
	}
	for _, c := range m.Unmatched {
		all = append(all, fmt.Sprintf("%s:%d -> none", c.Path, c.Line))
	}
	slices.Sort(all)
	return all
}

func TestCallsReachTheirEndpoints(t *testing.T) {
	for _, name := range []string{"http", "rpc"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := fixture(t, name)
			var want []string
			for pair := range slices.Chunk(files, 2) {
				for i, line := range strings.Split(pair[1], "\n") {
					for _, arrow := range []string{" -> ", " <- "} {
						if _, mark, ok := strings.Cut(line, arrow); ok {
							want = append(want, fmt.Sprintf("%s:%d%s%s", pair[0], i+1, arrow, mark))
						}
					}
				}
			}
			slices.Sort(want)
			p := testkit.New(t, files...)
			m := mapOf(p, indexed.Open(p))
			if diff := cmp.Diff(want, marks(m)); diff != "" {
				t.Error(diff)
			}
			// A library is known as such, and not merely by the look of its call.
			for _, s := range m.Services {
				for _, e := range s.Endpoints {
					for _, c := range e.Clients {
						if isUnsure := c.Path == "web/page.ts" && slices.Contains([]int{8, 11, 15}, c.Line) || c.Path == "py/described.py" || c.Path == "php/client.php" && c.Line == 7; c.Confidence <= 0.6 != isUnsure {
							t.Errorf("%s:%d has the confidence %v", c.Path, c.Line, c.Confidence)
						}
					}
				}
			}
		})
	}
}

func TestSubprojectsAreFound(t *testing.T) {
	const code = "x = 1\n"
	for name, c := range map[string]struct {
		files []string
		want  string
	}{
		"monolith":       {[]string{"a.py", code, "tests/fake/setup.py", code, "docs/requirements.txt", "", "docs/conf.py", code}, "my project é:."},
		"one folder":     {[]string{"a/setup.py", code}, "my project é:."},
		"flat":           {[]string{"a/setup.py", code, "b/go.mod", "module b", "b/b.go", "package b", "b/inner/setup.py", code}, "a:a b:b"},
		"grouped":        {[]string{"x/api/setup.py", code, "y/api/setup.py", code, "y/z/deep/setup.py", code}, "api:x/api y/api:y/api"},
		"grouped in src": {[]string{"src/x/a/setup.py", code, "src/b/setup.py", code}, "a:src/x/a b:src/b"},
		"include and extends": {
			[]string{
				"compose.yaml", "include: [ops/db.yaml, {path: [ops/x.yaml], project_directory: .}, compose.yaml, 'oci://a/b']\n" +
					"services:\n  web: {extends: {file: ops/base.yaml, service: app}}\n  worker: {extends: web}\n",
				"ops/db.yaml", "services: {db: {build: ../store}}", "ops/x.yaml", "services: {x: {build: extra}}",
				"ops/base.yaml", "services: {app: {build: ../site}}", "site/a.py", code, "store/a.py", code, "extra/a.py", code,
			},
			"db:store web:site worker:site(none) x:extra",
		},
		"server at the root": {
			[]string{"setup.py", "import requests\nrequests.get('http://a/b')\n", "ui/package.json", "{}", "ui/a.js", code}, "my project é:. ui:ui",
		},
		"Dockerfiles apart": {
			[]string{"compose.yaml", "services:\n  nginx: {build: {context: ., dockerfile: docker/nginx/Dockerfile}, ports: [80]}\n  web: {build: {context: ., dockerfile: docker/web/Dockerfile}}\n",
				"docker/web/Dockerfile", "FROM a", "docker/nginx/Dockerfile", "FROM b", "setup.py", code},
			"nginx:.(none) web:.",
		},
		"images and tests": {
			[]string{"compose.yaml", "services:\n  vets: {image: 'org/clinic-vets:1'}\n  e2e: {build: ui}\n", "clinic-vets/setup.py", code, "ui/package.json", "{}", "ui/a.js", code},
			"e2e:(none) ui:ui vets:clinic-vets",
		},
		"one context for all": {
			[]string{"deploy/compose.yml", "services:\n  a: {build: {context: .., dockerfile: '${A}'}}\n  b: {image: b}\n  c: {build: '${C:-../src/see}'}\n  out: {build: ../..}\n",
				"src/a/src/setup.py", code, "src/b/setup.py", code, "src/see/c.py", code},
			"a:src/a b:src/b c:src/see out:(none)",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := testkit.New(t, c.files...)
			var got []string
			for _, s := range mapOf(p, indexed.Open(p)).Services {
				got = append(got, s.Name+":"+s.Path+map[bool]string{true: "(none)"}[s.Files == 0])
			}
			if diff := cmp.Diff(c.want, strings.Join(got, " ")); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestWhatComposeCannotFollowIsNamed(t *testing.T) {
	p := testkit.New(t, "compose.yaml", "include:\n  - gone.yaml\nservices:\n  a: {extends: a}\n  b: {extends: c}\n")
	m := mapOf(p, indexed.Open(p))
	const want = "[compose.yaml:2: gone.yaml is not among the indexed files: file does not exist " +
		"compose.yaml:4: extends leads in a circle, or through more than 20 services compose.yaml:5: compose.yaml has no service c to extend]"
	if diff := cmp.Diff(want, fmt.Sprint(m.Problems)); diff != "" || m.Service("a") == nil || m.Service("b") == nil {
		t.Error(diff, m.Services)
	}
}

func TestAServiceGoesByItsNameWithoutTheFamilys(t *testing.T) {
	const server = "import flask\nflask.Flask('a').add_url_rule('/ready', view_func=print)\n"
	p := testkit.New(t, "shop-cart/setup.py", server, "shop-user/setup.py", server,
		"shop-api/setup.py", "import requests\ndef f(cart_api): requests.get(cart_api + '/ready')\n")
	if got := fmt.Sprint(marks(mapOf(p, indexed.Open(p)))); got != "[shop-api/setup.py:2 -> shop-cart GET /ready]" {
		t.Error(got)
	}
}

func TestAURLThatTakesForEverDoesNotHideTheNext(t *testing.T) {
	client := "import requests\ndef f(): requests.get(g0('/a'))\ndef h(): requests.get('http://cart/ready')\n"
	for i := range 40 {
		client += fmt.Sprintf("def g%d(x): return g%d(x) + g%[2]d(x)\n", i, i+1)
	}
	p := testkit.New(t, "cart/setup.py", "import flask\nflask.Flask('a').add_url_rule('/ready', view_func=print)\n", "web/setup.py", client)
	if got := fmt.Sprint(marks(mapOf(p, indexed.Open(p)))); got != "[web/setup.py:2 -> none web/setup.py:3 -> cart GET /ready]" {
		t.Error(got)
	}
}

func TestDriftFollowsOperationIDsAndCopies(t *testing.T) {
	const proto = "syntax = 'proto3';\nservice Pets { rpc Feed(Food) returns (Food); }\nmessage Food { string %s = 1; }\n"
	p := testkit.New(t,
		"pets/pom.xml", "", "pets/openapi.yaml", "openapi: 3.0.0\npaths:\n  /pets:\n    get: {operationId: listPets}\n    post: {operationId: addPet}\n",
		"pets/Code.java", "class PetController implements PetsApi { void listPets() {} }\nclass Store { void addPet() {} }\n",
		"pets/a.proto", fmt.Sprintf(proto, "kind"), "web/a.proto", fmt.Sprintf(proto, "name"), "web/setup.py", "")
	m := mapOf(p, indexed.Open(p))
	drift, unchecked := m.Drift(m.Service("pets"))
	const want = "[{not_implemented POST /pets {pets/openapi.yaml 5} clients: 0} {stale_copy RPC Pets/Feed {web/a.proto 2} in pets/a.proto: Food.name was removed}] [grpc]"
	if diff := cmp.Diff(want, fmt.Sprint(drift, unchecked)); diff != "" {
		t.Error(diff)
	}
}

func TestAMapAfterEditsEqualsAFreshOne(t *testing.T) {
	files := slices.Concat(fixture(t, "http"), fixture(t, "rpc"), []string{
		"users/openapi.yaml", "openapi: 3.0.0\npaths:\n  /v1/users: {$ref: 'paths.yaml'}\n", "users/paths.yaml", "get: {}\npost: {}\n",
	})
	p := testkit.New(t, files...)
	describe := func(m *service.Map) (all []string) {
		for _, s := range m.Services {
			drift, _ := m.Drift(s)
			all = append(all, fmt.Sprint(s.Name, s.Path, s.Files, drift))
		}
		for _, l := range m.Links {
			all = append(all, fmt.Sprint(l.From.Name, l.To.Name, l.Protocol, l.Calls, l.Confidence))
		}
		return append(append(all, marks(m)...), fmt.Sprint(m.Problems))
	}
	index, random := indexed.Open(p), rand.New(rand.NewPCG(9, 9))
	for step := range 25 {
		for range 3 {
			i := 2 * random.IntN(len(files)/2)
			lines := strings.Split(files[i+1], "\n")
			switch at := random.IntN(len(lines)); random.IntN(5) {
			case 0:
				p.Remove(files[i])
			case 1:
				p.Write(files[i], strings.Join(slices.Delete(lines, at, at+1), "\n"))
			case 2:
				p.Write(files[i], strings.NewReplacer("/v1", "/v2", "USERS_", "ORDERS_", "Get", "Take", "post", "put").Replace(files[i+1]))
			default:
				p.Write(files[i], files[i+1])
			}
		}
		got := describe(mapOf(p, index))
		if step%5 != 4 {
			continue
		}
		// Another folder shares nothing with the first.
		fresh := testkit.New(t)
		snapshot, err := index.Snapshot(t.Context())
		p.Must(err)
		for _, path := range snapshot.Checkout().Paths {
			text, err := snapshot.Checkout().Read(path)
			p.Must(err)
			fresh.Write(path, string(text))
		}
		if diff := cmp.Diff(describe(mapOf(fresh, indexed.Open(fresh))), got); diff != "" {
			t.Fatalf("after step %d: %s", step, diff)
		}
	}
}
