package files

import "strings"

// MayBeCode reports whether a file that is skipped for a reason may still be code that someone keeps and runs.
func MayBeCode(reason string) bool {
	return reason == reasonBinary || strings.HasPrefix(reason, "larger than ")
}
