package jsonc_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/trace/trace/server/internal/jsonc"
)

func parse(t *testing.T, text string) *jsonc.File {
	t.Helper()
	f, err := jsonc.Parse("f.json", []byte(text))
	must(t, err)
	return f
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type edit func(*jsonc.File) error

func set(value any, path ...string) edit {
	return func(f *jsonc.File) error { return f.Set(value, path...) }
}

func add(value any, path ...string) edit {
	return func(f *jsonc.File) error { return f.Append(value, path...) }
}

func remove(path ...string) edit { return func(f *jsonc.File) error { return f.Delete(path...) } }

func TestEdits(t *testing.T) {
	tests := []struct {
		name, before string
		edit         edit
		after        string
	}{
		{"empty", "", set(1, "a", "b"), "{\n  \"a\": {\n    \"b\": 1\n  }\n}\n"},
		{"only a comment", "// mine\n", set(1, "a"), "// mine\n{\n  \"a\": 1\n}\n"},
		{"replace", "{ /* x */ \"a\": 1 /* y */ }\n// end", set("<&>", "a"), "{ /* x */ \"a\": \"<&>\" /* y */ }\n// end"},
		{"equal value", "{\"a\": [1, /* one */ 2.0]}\n", set([]int{1, 2}, "a"), "{\"a\": [1, /* one */ 2.0]}\n"},
		{"after a comment", "{\n\t\"a\": 1 // why\n}", set([]int{2}, "b"), "{\n\t\"a\": 1, // why\n\t\"b\": [\n\t\t2\n\t]\n}"},
		{"trailing comma", "{\n    \"a\": 1,\n}", set(2, "b"), "{\n    \"a\": 1,\n    \"b\": 2,\n}"},
		{"one line", "{ \"a\": 1 }\n", set(2, "b", "c"), "{ \"a\": 1, \"b\": {\"c\":2} }\n"},
		{"among comments", "{\n  \"a\": {\n    // none\n  }\n}", set(2, "a", "b"), "{\n  \"a\": {\n    // none\n    \"b\": 2\n  }\n}"},
		{"dots and case", "{}\n", set(1, "/Users/Me/my.app"), "{\n  \"/Users/Me/my.app\": 1\n}\n"},
		{"the last of two", "{\"a\": 1, \"a\": 2}\n", set(3, "a"), "{\"a\": 1, \"a\": 3}\n"},
		{"append", "{\"a\": [\n  1\n]}", add(2, "a"), "{\"a\": [\n  1,\n  2\n]}"},
		{"delete first", "{\n  // kept\n  \"a\": 1,\n  \"b\": 2\n}", remove("a"), "{\n  // kept\n  \"b\": 2\n}"},
		{"delete last", "{\n  \"a\": 1, // kept\n  \"b\": 2\n}", remove("b"), "{\n  \"a\": 1 // kept\n}"},
		{"delete beside a comment", "{\n  \"a\": 1, // kept\n  \"b\": 2\n}", remove("a"), "{\n  // kept\n  \"b\": 2\n}"},
		{"delete the only one", "{\n  \"a\": 1\n}\n", remove("a"), "{}\n"},
		{"delete both of two", "{\"a\": 1, \"b\": 0, \"a\": 2}\n", remove("a"), "{\"b\": 0}\n"},
		{"delete an element", "{\"a\": [1, 2, 3]}\n", remove("a", "1"), "{\"a\": [1, 3]}\n"},
		{"delete nothing", "{\"a\": 1}\n", remove("a", "b"), "{\"a\": 1}\n"},
	}
	encodings := []encoding.Encoding{encoding.Nop, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, e := range encodings {
				for _, eol := range []string{"\n", "\r\n"} {
					save := func(text string) string {
						saved, _ := e.NewEncoder().String(strings.ReplaceAll(text, "\n", eol))
						return saved
					}
					if test.before == "" && (eol != "\n" || e != encoding.Nop) {
						continue
					}
					f := parse(t, save(test.before))
					must(t, test.edit(f))
					if diff := cmp.Diff(save(test.after), string(f.Bytes())); diff != "" || f.Changed() != (test.before != test.after) {
						t.Fatalf("%v, %q, changed %v:\n%s", e, eol, f.Changed(), diff)
					}
				}
			}
		})
	}
}

func TestRandomEditsKeepEveryCommentAndValue(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 500 {
		comments := 0
		gap := func() string {
			extra := []string{"", " ", "\n", "\n  ", "/*#,}*/", " //#,\"\n"}[random.IntN(6)]
			comments += strings.Count(extra, "#")
			return extra
		}
		want := map[string]int{}
		var members []string
		for i := range random.IntN(4) {
			want[fmt.Sprint(i)], members = i, append(members, fmt.Sprintf(`%s"%d": %d%s`, gap(), i, i, gap()))
		}
		if len(members) > 0 && random.IntN(2) == 0 {
			members = append(members, "")
		}
		before := "{" + strings.Join(members, ",") + gap() + "}"
		f := parse(t, before)
		for step := range 6 {
			key := fmt.Sprint(random.IntN(5))
			change := remove(key)
			if random.IntN(2) == 0 {
				want[key], change = step, set(step, key)
			} else {
				delete(want, key)
			}
			err, got := change(f), map[string]int{}
			if err != nil || f.Get().Decode(&got) != nil || !cmp.Equal(want, got) || strings.Count(string(f.Bytes()), "#") != comments {
				t.Fatalf("%q became %q, want %v (%v)", before, f.Bytes(), want, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"{\n\"a\" 1}":              "f.json is not valid JSON: line 2",
		"/* open":                  "f.json is not valid JSON",
		strings.Repeat("[", 5<<20): "nested more than 200",
	} {
		if _, err := jsonc.Parse("f.json", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if err := parse(t, `{"a": 1}`).Set(2, "a", "b"); err == nil {
		t.Error("a number was overwritten by an object")
	}
}

func TestSaveKeepsLinkAndMode(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege, and there are no modes")
	}
	dir := t.TempDir()
	target, link := filepath.Join(dir, "dotfiles.json"), filepath.Join(dir, "link.json")
	must(t, os.WriteFile(target, []byte("{}"), 0o600))
	must(t, os.Chmod(target, 0o640))
	must(t, os.Symlink(target, link))
	f, err := jsonc.Read(link)
	must(t, err)
	must(t, f.Set(1, "a"))
	must(t, f.Save())
	info, _ := os.Stat(target)
	entries, _ := os.ReadDir(dir)
	if _, err := os.Readlink(link); err != nil || info.Mode() != 0o640 || info.Size() == 2 || len(entries) != 2 {
		t.Errorf("link: %v, mode %v, size %d, files %v", err, info.Mode(), info.Size(), entries)
	}
}

func TestUpdatesLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "f.json")
	var all sync.WaitGroup
	for i := range 16 {
		all.Go(func() {
			if err := jsonc.Update(path, add(i, "list")); err != nil {
				t.Error(err)
			}
		})
	}
	all.Wait()
	f, err := jsonc.Read(path)
	must(t, err)
	var list []int
	if must(t, f.Get("list").Decode(&list)); len(list) != 16 {
		t.Errorf("got %v", list)
	}
}
