package answer

import (
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/trace/trace/core/finding"
)

// Findings is faults in the order given, each with the steps that lead to it.
func Findings(s Section, findings []finding.Finding) Part {
	return part(s, len(findings), func(r *renderer, i int) item {
		f := findings[i]
		f.Text, f.Steps = r.quote(f.Text), slices.Clone(f.Steps)
		note, cwe := f.Severity.String()+" "+f.Rule.ID, ""
		if f.Rule.CWE != 0 {
			cwe = "CWE-" + strconv.Itoa(f.Rule.CWE)
			note += " " + cwe
		}
		says := r.clip(f.Says(), 2*MaxLineText)
		text := Location{Path: f.Path, Line: f.Line, EndLine: f.EndLine, Name: f.Symbol, Note: note}.String() + ": " + says
		if f.Text != "" && len(f.Steps) == 0 {
			text += "\n  " + f.Text
		}
		for n := range f.Steps {
			step := &f.Steps[n]
			step.Text = r.quote(step.Text)
			l := Location{Path: step.Path, Line: step.Line, Name: step.Symbol, Note: step.Note, Text: step.Text}
			text += "\n  " + l.String()
		}
		return item{text: text, value: struct {
			Rule     string           `json:"rule"`
			Severity finding.Severity `json:"severity"`
			CWE      string           `json:"cwe,omitempty"`
			finding.Place
			Message string         `json:"message"`
			Steps   []finding.Step `json:"steps,omitempty"`
		}{f.Rule.ID, f.Severity, cwe, f.Place, says, f.Steps}}
	})
}

func (r *renderer) quote(code string) string { return r.clip(strings.TrimSpace(code), MaxLineText) }

// A Listing is the arguments that every tool of findings takes. Embed it in an input.
type Listing struct {
	Limit  int    `json:"limit" also:"max_results" default:"50" min:"1"`
	Format string `json:"output_format" enum:"auto,text,json,compact,toon,markdown,sarif" doc:"also sarif"`
}

// Answer returns the whole answer of such a tool: the counts by rule, the first findings, and
// the fix for each of their rules. With no findings it says none, such as "no smells in 12 files".
func (l Listing) Answer(o Options, findings []finding.Finding, none string, warnings ...string) *Answer {
	shown := findings[:min(l.Limit, len(findings))]
	if l.Format == "sarif" {
		return sarif(o, shown, len(findings), warnings)
	}
	counts := map[string]int{}
	var rules, fixes []*finding.Rule
	for i, f := range findings {
		if counts[f.Rule.ID]++; counts[f.Rule.ID] > 1 {
			continue
		}
		if rules = append(rules, f.Rule); i < len(shown) && f.Rule.Fix != "" {
			fixes = append(fixes, f.Rule)
		}
	}
	var byRule []string
	for _, rule := range rules {
		byRule = append(byRule, fmt.Sprintf("%d %s", counts[rule.ID], rule.ID))
	}
	if len(findings) > 0 {
		none = Count(len(findings), "finding") + ": " + strings.Join(byRule, ", ")
	}
	more := func(int) string { return "narrow the call, or raise limit and token_budget" }
	a := New(Field("counts", none, counts), Findings(Section{Key: "findings", Total: len(findings), More: more}, shown),
		List(Section{Key: "fixes"}, fixes, func(r *finding.Rule) (string, any) {
			return "fix " + r.ID + ": " + r.Fix, map[string]string{"rule": r.ID, "fix": r.Fix}
		}))
	a.Warnings = warnings
	return a
}

// sarif returns a log of as many findings as fit. It says within itself what was cut, as its schema allows no other fields.
func sarif(o Options, findings []finding.Finding, total int, warnings []string) *Answer {
	log := func(count int) any {
		if count == total {
			return finding.SARIF(findings, warnings...)
		}
		cut := fmt.Sprintf("%d of %d findings are left out: raise limit and token_budget", total-count, total)
		return finding.SARIF(findings[:count], append(slices.Clip(warnings), cut)...)
	}
	r := renderer{Options: o}
	return Record(log(sort.Search(len(findings), func(i int) bool { return len(r.encode(log(i+1))) >= o.Budget })))
}
