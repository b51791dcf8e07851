package waterfall

import (
	"fmt"
	"math"
	"strings"
	"time"
	"unicode"

	"github.com/trace/trace/telemetry"
)

// Line returns an agent's text on one line of at most limit characters, with nothing that a terminal would act on.
func Line(text string, limit int) string {
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > limit {
		runes = append(runes[:limit-1], '…')
	}
	for i, r := range runes {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			runes[i] = unicode.ReplacementChar
		}
	}
	return string(runes)
}

// Millis returns a number of milliseconds in the unit that suits it.
func Millis(ms float64) string {
	switch {
	case ms < 99.95:
		return fmt.Sprintf("%vms", math.Round(ms*100)/100)
	case ms < 999.5:
		return fmt.Sprintf("%.0fms", ms)
	case ms < 59_950:
		return fmt.Sprintf("%.1fs", ms/1000)
	}
	return time.Duration(ms * float64(time.Millisecond)).Round(time.Second).String()
}

// Cost returns an estimate in dollars, "-" if no tokens had a price, and a "+" after it if some had none.
func Cost(t telemetry.Totals) string {
	if t.Tokens == t.UnpricedTokens {
		return "-"
	} else if t.UnpricedTokens > 0 {
		return fmt.Sprintf("$%.4f+", t.Cost)
	}
	return fmt.Sprintf("$%.4f", t.Cost)
}

// Count returns "1 span" or "2 spans".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
