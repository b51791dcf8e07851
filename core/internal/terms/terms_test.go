package terms_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core/internal/facts"
	"github.com/trace/trace/core/internal/terms"
)

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"parseHTTPUrl2":        "parse http url2",
		"_check_token":         "check token",
		"OAuth2PasswordBearer": "o auth2 password bearer",
		"listURLs":             "list urls",
		"HTTPUser":             "http user",
		"größeÄndern — now":    "größe ändern now",
		"读取file":               "读 取 file",
		"a\xffb":               "a b",
	} {
		if got := strings.Join(terms.Split(text), " "); got != want {
			t.Errorf("Split(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestFormsOfAWordShareATerm(t *testing.T) {
	seen := map[terms.Term]string{}
	for _, group := range []string{
		"route routes router routing", "log logger logging", "config configuration configured",
		"register registered registration", "user users", "use used", "err error errors",
	} {
		for word := range strings.FieldsSeq(group) {
			seen[term(t, word)] = group
		}
	}
	if len(seen) != 7 {
		t.Errorf("want one term for each group, got %v", seen)
	}
}

func term(t *testing.T, word string) terms.Term {
	t.Helper()
	term, ok := terms.Word(word)
	if !ok {
		t.Fatalf("%q has no term", word)
	}
	return term
}

const source = `import billing

class Cart:
    """Holds goods."""

    # Adds the tax.
    def total(self):
        return billing.tax(self.goods) + tax
`

func cart() *facts.File {
	decl := func(name facts.Name, parent facts.DeclID, kind facts.Kind, head string) facts.Decl {
		start := uint32(strings.Index(source, head))
		return facts.Decl{Name: name, Parent: parent, Kind: kind, Start: start, HeadEnd: start + uint32(len(head)), End: uint32(len(source))}
	}
	return &facts.File{
		Names: facts.Names{Text: "Carttotal", Ends: []uint32{0, 4, 9}},
		Decls: []facts.Decl{{}, decl(1, 0, facts.Class, "class Cart"), decl(2, 1, facts.Method, "def total(self)")},
	}
}

func TestWordsCountForTheirDeclaration(t *testing.T) {
	index := new(terms.Extractor).Extract([]byte(source), cart())
	got := map[string]string{}
	for _, word := range []string{"billing", "cart", "goods", "tax", "absent"} {
		for decl, use := range terms.Find(index, term(t, word)).All() {
			got[word] += fmt.Sprintf("[%d name=%t owner=%t %d/%d]", decl, use&terms.InName != 0, use&terms.InOwner != 0, use.Head(), use.Body())
		}
	}
	want := map[string]string{
		"billing": "[0 name=false owner=false 0/1][2 name=false owner=false 0/1]",
		"cart":    "[1 name=true owner=false 1/0][2 name=false owner=true 0/0]",
		"goods":   "[1 name=false owner=false 1/0][2 name=false owner=false 0/1]",
		"tax":     "[2 name=false owner=false 1/2]",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTermsDoNotDependOnEarlierFiles(t *testing.T) {
	var used terms.Extractor
	var other strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&other, "tax word%d goods ", i)
	}
	used.Extract([]byte(other.String()), &facts.File{Decls: []facts.Decl{{}}})
	if diff := cmp.Diff(new(terms.Extractor).Extract([]byte(source), cart()), used.Extract([]byte(source), cart())); diff != "" {
		t.Error(diff)
	}
}
