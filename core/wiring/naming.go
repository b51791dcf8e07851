package wiring

import (
	"strings"
	"unicode"
)

// separate turns "HTTPOrderLine" into "http_order_line", with that separator.
func separate(name string, separator rune) string {
	var words strings.Builder
	runes := []rune(name)
	for i, c := range runes {
		if i > 0 && unicode.IsUpper(c) {
			before := runes[i-1]
			if unicode.IsLower(before) || unicode.IsDigit(before) || unicode.IsUpper(before) && i+1 < len(runes) && unicode.IsLower(runes[i+1]) {
				words.WriteRune(separator)
			}
		}
		words.WriteRune(unicode.ToLower(c))
	}
	return words.String()
}

func snake(name string) string { return separate(name, '_') }

// plain makes "order_line", "order-line" and "OrderLine" the same.
func plain(name string) string {
	return strings.Map(func(c rune) rune {
		if c == '_' || c == '-' {
			return -1
		}
		return unicode.ToLower(c)
	}, name)
}
