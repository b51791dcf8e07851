package grep_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/trace/trace/core/internal/grep"
)

func pick(random *rand.Rand, most int, pieces ...string) string {
	var b strings.Builder
	for range random.IntN(most + 1) {
		b.WriteString(pieces[random.IntN(len(pieces))])
	}
	return b.String()
}

func check(t *testing.T, expr string, ignoreCase bool, texts ...string) {
	t.Helper()
	pattern, err := grep.Compile(expr, ignoreCase)
	if _, invalid := regexp.Compile(expr); invalid != nil {
		if err == nil {
			t.Fatalf("%q compiled", expr)
		}
		return
	}
	if err != nil {
		t.Fatalf("%q: %v", expr, err)
	}
	if ignoreCase {
		expr = "(?i)" + expr
	}
	reference, scanner := regexp.MustCompile(expr), pattern.NewScanner()
	for _, text := range texts {
		var want []int
		for i, line := range slices.Collect(strings.Lines(text)) {
			if reference.MatchString(strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")) {
				want = append(want, i+1)
			}
		}
		if got := slices.Collect(scanner.Lines([]byte(text))); !slices.Equal(got, want) {
			t.Fatalf("%q in %q: lines %v, want %v", expr, text, got, want)
		}
		if len(want) > 0 && !pattern.MayMatch(grep.NewSketch([]byte(text))) {
			t.Fatalf("%q: the sketch rules out %q", expr, text)
		}
	}
}

func TestAgreesWithPackageRegexp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 4000 {
		expr := pick(random, 5, "ab", "abc", "B", "c", "é", "界", " ", ".", "*", "+", "?", "|", "^", "$", `\b`, `\s`, `\W`, `\r`,
			"[^a]", "(ab|cab)", "(?i:bca)", "{2}", "-")
		var texts []string
		for range 10 {
			texts = append(texts, pick(random, 30, "a", "ab", "abc", "B", "C", "c", " ", "-", "\n", "\r\n", "é", "É", "界", "\xff"))
		}
		check(t, expr, random.IntN(2) == 0, texts...)
	}
}

func TestPatternWithMoreStatesThanAreKept(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var text strings.Builder
	for range 400 {
		text.WriteString(pick(random, 200, "a", "b") + "c\n")
	}
	check(t, "a[ab]{14}c", false, text.String())
}

func TestRareMatchesInLongTexts(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		var texts [3]string
		for i := range texts {
			for range 8 {
				texts[i] += pick(random, 1500, "a", "ab", "b ", "c", "1", "x\n") + pick(random, 1, "12345678", "é", "\n\n", strings.Repeat("b", 700))
			}
		}
		for _, expr := range []string{`\d{7}`, `^$`, `[^x]$`, `^b{600}`} {
			check(t, expr, false, texts[:]...)
		}
	}
}

func TestNeedleAcrossWindows(t *testing.T) {
	for gap := 2030; gap < 2060; gap++ {
		check(t, "quiz", true, strings.Repeat(".", gap)+"QUIZ\nquiz\n")
	}
}

func TestSketchRulesOutText(t *testing.T) {
	pattern, err := grep.Compile(`refund|charge\w+Card`, true)
	if err != nil {
		t.Fatal(err)
	}
	if pattern.MayMatch(grep.NewSketch([]byte("func charge(amount int)"))) {
		t.Error("the sketch admits a text with neither choice")
	}
}

func TestLineBreakIsRefused(t *testing.T) {
	if _, err := grep.Compile(`a\nb`, false); err == nil {
		t.Error("no error")
	}
}

func FuzzAgreesWithPackageRegexp(f *testing.F) {
	f.Add(`^(ab|c[^a]){2}\b`, false, "x\r\nabcé \n")
	f.Add(`kiss\w+|(?-i:É)$`, true, "KISsed\n\xffÉ")
	f.Fuzz(func(t *testing.T, expr string, ignoreCase bool, text string) {
		// The Kelvin sign and the long s are meant not to stand for K and S.
		if _, err := grep.Compile(expr, ignoreCase); err == nil && !strings.ContainsAny(text, "\u212A\u017F") {
			check(t, expr, ignoreCase, strings.ToValidUTF8(text, "\uFFFD")) // as all texts are decoded
		}
	})
}
