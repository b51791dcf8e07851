package document_test

import (
	"maps"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/trace/trace/server/internal/document"
)

func FuzzJSON(f *testing.F) {
	fuzzEdits(f, "a.json", "// kept\r\n{\r\n\t\"servers\": {\"a\": [1,], /* kept */},\r\n}", `{"b": null, "servers": {"ours": {"args": ["x"]} // kept`+"\n"+`, "c": 1}}`, "\uFEFF{ }", "/* kept */")
}

func FuzzTOML(f *testing.F) {
	fuzzEdits(f, "a.toml", "# kept\nb = '''\n[servers.ours]'''\n[servers.a] # kept\nargs = [\n1]\r\n", "[servers.\"ours\"]\ncommand = 'x' # kept\n[servers.ours.env]\nA = 1\n[[c]]", "servers.ours = {command = 'x'}")
}

func FuzzYAML(f *testing.F) {
	fuzzEdits(f, "a.yaml", "# kept\nservers:\n  a: &x\n  - |\n    # b\n\n# kept\nc: *x\r\n", "---\nservers:\n    'ours': # kept\n      args:\n      - x\n      # kept\n    b: 1\n...\n", "servers: {a: 1} # kept")
}

// fuzzEdits makes the edits that setting up a client does. Each is refused and changes nothing, or else does what it says,
// changes nothing the second time, and keeps the other values. One that adds keeps the comments too.
func fuzzEdits(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	entry := map[string]any{"command": `C:\my "é"`, "args": []any{"serve"}}
	set := func(value any, path ...string) edit {
		return edit{func(d document.Document) error { return d.Set(value, path...) }, path, value}
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = spelled(text)
		d, err := document.Parse(name, text)
		if err != nil {
			return
		}
		others := without(d.Value())
		apply := func(e edit) bool {
			before := string(d.Bytes())
			err := e.do(d)
			after := string(d.Bytes())
			if err != nil {
				if after != before {
					t.Fatalf("%v, yet %q became %q", err, before, after)
				}
				return false
			}
			saved, err := document.Parse(name, after)
			if err != nil || !document.Equal(saved.Value(e.path...), e.want) || !document.Equal(without(saved.Value()), others) {
				t.Fatalf("to make %v %v, %q became %q: %v", e.path, e.want, before, after, err)
			}
			if _ = e.do(saved); string(saved.Bytes()) != after {
				t.Fatalf("a second time, %q became %q", after, saved.Bytes())
			}
			return true
		}
		if d.Value("servers", "ours") == nil && apply(set(entry, "servers", "ours")) && strings.Count(string(d.Bytes()), "kept") < strings.Count(text, "kept") {
			t.Fatalf("%q lost a comment: %q", text, d.Bytes())
		}
		apply(set(entry["args"], "servers", "ours", "args"))
		if value := d.Value("servers", "ours"); d.Value("servers", "renamed") == nil {
			apply(edit{func(d document.Document) error { return d.Rename("renamed", "servers", "ours") }, []string{"servers", "renamed"}, value})
		}
		apply(edit{func(d document.Document) error { return d.Delete("servers", "renamed") }, []string{"servers", "renamed"}, nil})
	})
}

// spelled puts a piece of syntax for each byte that is no part of a character, so that more of what the fuzzer tries parses.
func spelled(text string) (out string) {
	pieces := strings.Split("servers¦ours¦args¦\n¦\r\n¦\n  ¦\n    ¦,¦: ¦ = ¦[]¦{}¦null¦\n- ¦ # kept\n¦// kept\n¦/* kept */¦\n[servers]\n¦\nb:¦\"b\":1,", "¦")
	for i, r := range text {
		if r == utf8.RuneError {
			out += pieces[int(text[i])%len(pieces)]
		} else {
			out += string(r)
		}
	}
	return out
}

// An edit leaves want at path.
type edit struct {
	do   func(document.Document) error
	path []string
	want any
}

// without returns the values of a document that the edits do not name.
func without(value any) [2]map[string]any {
	rest := [2]map[string]any{{}, {}}
	top, _ := value.(map[string]any)
	servers, _ := top["servers"].(map[string]any)
	maps.Copy(rest[0], top)
	maps.Copy(rest[1], servers)
	delete(rest[0], "servers")
	delete(rest[1], "ours")
	delete(rest[1], "renamed")
	return rest
}
