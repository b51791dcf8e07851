package answer

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

const secret = `s3cr"et<0123456789>`

func hide(text string) string { return strings.ReplaceAll(text, secret, "[X]") }

// randomAnswer has every shape, with secrets, bad bytes and long lines anywhere.
func randomAnswer(r *rand.Rand) *Answer {
	text := func() string { return strings.Repeat("é", r.IntN(110)) + []string{secret, "\xff", `"\`}[r.IntN(3)] }
	texts := func() []string {
		list := make([]string, r.IntN(30))
		for i := range list {
			list[i] = text()
		}
		return list
	}
	place := func(text string) Location { return Location{Path: fmt.Sprint("f", r.IntN(4)), Line: 1, Text: text} }
	children := func(n int) []int { return make([]int, n) }
	a := New(
		Field("", text(), map[string]string{"head": text()}),
		Locations(Section{Key: "a", Title: "A", Weight: 3}, texts(), place),
		Source(Section{Key: "b"}, 1, texts(), 20),
		Tree(Section{Key: "c"}, []int{2, 0, 3}, children, func(int) Location { return place(text()) }),
		Table(Section{Key: "d"}, []string{"x"}, texts(), func(s string) []any { return []any{s} }),
		Records(Section{Key: "e"}, texts()),
	)
	a.Warn("%s", text())
	return a
}

func TestEveryAnswerFitsAndIsSafe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		o := Options{JSON: r.IntN(2) == 0, Budget: 200 + r.IntN(8000), Redact: hide}
		out, err := randomAnswer(r).Render(o)
		if err != nil || len(out) > o.Budget || !utf8.ValidString(out) || strings.Contains(out, "s3cr") || o.JSON && !json.Valid([]byte(out)) {
			t.Fatalf("with JSON %t and a budget of %d: %v\n%s", o.JSON, o.Budget, err, out)
		}
	}
}

func TestOnlyWhatFitsIsWorkedOut(t *testing.T) {
	asked := 0
	section := Section{Key: "sites", Title: "sites", More: func(next int) string { return fmt.Sprint("offset ", next) }}
	a := New(Locations(section, make([]struct{}, 1000), func(struct{}) Location {
		asked++
		return Location{Path: []string{"b.go", "a.go"}[asked%2], Line: asked, Name: "run"}
	}))
	got, _ := a.Render(Options{Budget: 90, Redact: hide})
	want := "sites (1000):\na.go:1 run\n :3 run\nb.go:2 run\n :4 run\n… 996 more of 1000: offset 4"
	if diff := cmp.Diff(want, got); diff != "" || asked > 20 {
		t.Errorf("asked for %d places:\n%s", asked, diff)
	}
}
