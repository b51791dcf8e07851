package link

import "github.com/trace/trace/core/internal/wordlist"

// ScriptDialects are those whose code is JavaScript or TypeScript.
const ScriptDialects = "typescript tsx javascript vue svelte astro"

// Family returns "javascript" for each of [ScriptDialects], and any other dialect as it is.
func Family(dialect string) string {
	if wordlist.Has(ScriptDialects, dialect) {
		return "javascript"
	}
	return dialect
}
