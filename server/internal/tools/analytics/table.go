package analytics

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/trace/trace/agents/usage"
	"github.com/trace/trace/server/internal/answer"
	"github.com/trace/trace/server/internal/tool"
)

// addTable adds rows that are records in JSON, and in text have tabs between their cells. At most limit are shown.
func addTable[T any](a *answer.Answer, key, header string, rows []T, limit int, cells func(T) []string) {
	if len(rows) > 0 {
		a.Add(answer.Note("\n%s", header))
	}
	section := answer.Section{Key: key, Total: len(rows), More: func(next int) string {
		if next < limit {
			return "raise token_budget"
		}
		return "raise top"
	}}
	a.Add(answer.List(section, answer.First(rows, limit), func(row T) (string, any) { return strings.Join(cells(row), "\t"), row }))
}

// number writes 1,234,567.
func number[N int | int64](n N) string {
	digits := strconv.FormatInt(int64(n), 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// cost ends in "+" if it leaves out tokens that have no price.
func cost(t usage.Totals) string {
	switch {
	case t.Cost == nil && t.Unpriced == 0:
		return "-"
	case t.Cost == nil:
		return "no price"
	case t.Unpriced > 0:
		return fmt.Sprintf("$%.2f+", *t.Cost)
	}
	return fmt.Sprintf("$%.2f", *t.Cost)
}

// A comparison sets the tokens of our answers against those of a baseline.
type comparison struct {
	Name     string `json:"name"`
	Calls    int    `json:"calls"`
	Baseline int64  `json:"baseline_tokens"`
	Returned int64  `json:"trace_tokens"`
	// Saved is negative where the baseline is cheaper.
	Saved int64 `json:"saved_tokens"`
}

func compare(name string, calls, baselineBytes, returnedBytes int) comparison {
	baseline, returned := int64(baselineBytes/tool.BytesPerToken), int64(returnedBytes/tool.BytesPerToken)
	return comparison{name, calls, baseline, returned, baseline - returned}
}

const comparisonColumns = "\tcalls\tbaseline\ttrace\tsaved\t%"

func (c comparison) cells() []string {
	return []string{c.Name, number(c.Calls), number(c.Baseline), number(c.Returned), number(c.Saved), fmt.Sprintf("%d%%", 100*c.Saved/max(c.Baseline, 1))}
}

// addTotal states the sum of some comparisons, and the baseline that they are against.
func addTotal(a *answer.Answer, rows []comparison, baseline string) comparison {
	total := comparison{Name: "total"}
	for _, c := range rows {
		total = comparison{total.Name, total.Calls + c.Calls, total.Baseline + c.Baseline, total.Returned + c.Returned, total.Saved + c.Saved}
	}
	text := fmt.Sprintf("%s tokens in place of %s: %s saved", number(total.Returned), number(total.Baseline), number(total.Saved))
	baseline += "; a token is counted as 4 bytes"
	a.Add(answer.Field("total", text, total), answer.Field("baseline", "baseline: "+baseline, baseline))
	return total
}
