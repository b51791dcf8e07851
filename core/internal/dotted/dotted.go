// Package dotted works on qualified names, such as "Model.save" and "net/http.Request".
package dotted

import (
	"iter"
	"strings"
)

// Last returns what follows the last dot, or the whole of a name that has none.
func Last(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }

// Of returns the name of an external symbol with dots in place of PHP's backslashes.
func Of(external string) string { return strings.ReplaceAll(external, `\`, ".") }

// Within reports whether a name is, or is in, one of some packages, which have spaces between them.
func Within(name, packages string) bool {
	for prefix := range strings.FieldsSeq(packages) {
		if rest, ok := strings.CutPrefix(name, prefix); ok && (rest == "" || rest[0] == '.' || rest[0] == '/') {
			return true
		}
	}
	return false
}

// Outward yields a name and then each package that it is [Within], the innermost first.
func Outward(name string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for end := len(name); end > 0 && yield(name[:end]); {
			end = strings.LastIndexAny(name[:end], "./")
		}
	}
}
