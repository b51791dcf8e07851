// Package inflect gives the English plurals by which frameworks name tables and resources.
package inflect

import (
	"strings"
	"sync"

	"github.com/gertd/go-pluralize"
)

var english = sync.OnceValue(pluralize.NewClient)

// Plural returns a name in snake case with its last word in the plural.
func Plural(name string) string { return lastWord(name, english().Plural) }

// Singular is the reverse of Plural.
func Singular(name string) string { return lastWord(name, english().Singular) }

func lastWord(name string, change func(string) string) string {
	last := strings.LastIndexAny(name, "_-") + 1
	return name[:last] + change(name[last:])
}
