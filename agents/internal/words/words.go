// Package words turns what a person typed into terms for SQLite's full-text search, in which none of it is syntax.
package words

import (
	"slices"
	"strings"
	"unicode"
)

const (
	maxTerms = 24
	common   = " a about all also an and any are as at be been but by can could did do does for from had has have how i if in into is it its " +
		"just let me my not of on or our please s should so some t than that the their them then there these this to us was we were " +
		"what when where which who why will with would you your "
)

// Terms returns the distinct words of text, quoted. The commonest words of English are left out, unless that leaves none.
// A word that ends in * matches all that start with it.
func Terms(text string) []string {
	var telling, all []string
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && r != '_' && r != '*'
	}) {
		stem := strings.Trim(word, "*_")
		term := `"` + stem + `"`
		if strings.HasSuffix(word, "*") {
			term += "*"
		}
		if stem == "" || slices.Contains(all, term) {
			continue
		}
		if all = append(all, term); !strings.Contains(common, " "+stem+" ") {
			telling = append(telling, term)
		}
		if len(telling) == maxTerms {
			break
		}
	}
	if len(telling) == 0 {
		return all
	}
	return telling
}
