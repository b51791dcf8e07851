package answer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// KeepMeta drops the fields about the answer, whose keys start with "_", that are not wanted.
// That an answer is partial is no such field: without it, the rest would be wrong.
func (a *Answer) KeepMeta(wanted func(key string) bool) {
	if !wanted("_warnings") {
		a.Warnings = nil
	}
	a.Parts = slices.DeleteFunc(a.Parts, func(p Part) bool {
		return strings.HasPrefix(p.Key, "_") && p.Key != "_budget_exceeded" && !wanted(p.Key)
	})
}

// Summary returns the size of each list of the answer, for a person who does not read its JSON.
func (a *Answer) Summary() string {
	var counts []string
	for _, p := range a.Parts {
		if total := max(p.Total, p.Offset+p.count); p.form == joined {
			counts = append(counts, Count(total, "line"))
		} else if p.form == array && total > 0 {
			counts = append(counts, fmt.Sprintf("%s (%d)", strings.ReplaceAll(p.Key, "_", " "), total))
		}
	}
	if len(a.Warnings) > 0 {
		counts = append(counts, Count(len(a.Warnings), "warning"))
	}
	return cmp.Or(strings.Join(counts, ", "), "done")
}
