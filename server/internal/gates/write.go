package gates

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trace/trace/core/finding"
	"github.com/trace/trace/server/internal/answer"
)

// listed bounds each list of a report for people. JSON and SARIF have everything.
const listed = 20

// A page is a report for people, as plain text or as Markdown.
type page struct {
	strings.Builder
	markdown bool
	redact   func(string) string
}

// inert keeps the project's text from being read as Markdown, as HTML or as a mention.
var inert = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "<", "&lt;", "&", "&amp;", "|", `\|`, "~", `\~`, "@", "@&#8203;", "#", `\#`, "$", `\$`)

func (p *page) text(s string) string {
	if s = strings.Join(strings.Fields(p.redact(s)), " "); p.markdown {
		return inert.Replace(s)
	}
	return s
}

func (p *page) heading(level int, format string, args ...any) {
	if p.Len() > 0 {
		p.WriteString("\n")
	}
	if p.markdown {
		fmt.Fprintf(p, "%s %s\n\n", strings.Repeat("#", level), p.text(fmt.Sprintf(format, args...)))
	} else {
		fmt.Fprintln(p, p.text(fmt.Sprintf(format, args...)))
	}
}

func (p *page) item(depth int, text string) {
	bullet := "  "
	if p.markdown {
		bullet = "- "
	}
	fmt.Fprintln(p, strings.Repeat("  ", depth)+bullet+p.text(text))
}

func (p *page) items(depth int, texts []string) {
	for _, text := range texts[:min(len(texts), listed)] {
		p.item(depth, text)
	}
	if len(texts) > listed {
		p.item(depth, fmt.Sprintf("and %d more", len(texts)-listed))
	}
}

func (p *page) section(title string, texts []string) {
	if len(texts) > 0 {
		p.heading(3, "%s (%d)", title, len(texts))
		p.items(0, texts)
	}
}

func lines(findings []finding.Finding) []string {
	texts := make([]string, len(findings))
	for i, f := range findings {
		texts[i] = answer.Location{Path: f.Path, Line: f.Line, Name: f.Symbol}.String() + ": " + f.Says()
		var steps []string
		for _, step := range f.Steps {
			steps = append(steps, answer.Location{Path: step.Path, Line: step.Line}.String())
		}
		if steps != nil {
			texts[i] += " (" + strings.Join(slices.Compact(steps), " > ") + ")"
		}
	}
	return texts
}

func (c *Check) write(p *page, level int) {
	p.heading(level, "Quality gates: %s", c.Verdict)
	for _, o := range c.Gates {
		p.item(0, o.String())
		p.items(1, lines(o.Findings))
	}
}

// Page returns the check for people.
func (c *Check) Page(markdown bool, redact func(string) string) string {
	p := &page{markdown: markdown, redact: redact}
	c.write(p, 2)
	return p.String()
}

// Page returns the review for people.
func (r *Review) Page(markdown bool, redact func(string) string) string {
	p := &page{markdown: markdown, redact: redact}
	p.heading(2, "Change report: %s risk", r.Risk)
	p.item(0, fmt.Sprintf("%.12s to %s: %s changed", r.Base, r.Head, answer.Count(len(r.Files), "source file")))
	var kinds, grown []string
	for _, kind := range slices.Sorted(maps.Keys(r.Symbols)) {
		kinds = append(kinds, fmt.Sprintf("%d %s", r.Symbols[kind], kind))
	}
	if p.item(0, "symbols: "+cmp.Or(strings.Join(kinds, ", "), "none changed")); r.Unresolved > 0 {
		p.item(0, answer.Count(r.Unresolved, "use")+" of their names could not be resolved, and may be affected too")
	}
	p.items(0, r.Warnings)
	for _, g := range r.Regressions {
		grown = append(grown, fmt.Sprintf("%s: from %d to %d", strings.ReplaceAll(g.Measure, "_", " "), g.Before, g.After))
	}
	p.section("Broken", lines(r.Broken))
	p.section("Regressions", grown)
	r.Check.write(p, 3)
	p.section("Changed and untested", lines(r.Untested))
	p.section("Changed and unused", lines(r.Dead))
	p.section("Affected files", r.Affected)
	p.section("Tests to run", r.Tests)
	return p.String()
}

// Annotations returns findings as the workflow commands of GitHub Actions.
func Annotations(findings []finding.Finding, redact func(string) string) string {
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	var out strings.Builder
	for _, f := range findings {
		level := [...]string{finding.Low: "notice", finding.Medium: "warning", finding.High: "error", finding.Critical: "error"}[f.Severity]
		fmt.Fprintf(&out, "::%s file=%s,line=%d,title=%s::%s\n", level, property.Replace(f.Path), max(f.Line, 1), f.Rule.ID, data.Replace(redact(f.Says())))
	}
	return out.String()
}
