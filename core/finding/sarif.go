package finding

import (
	"net/url"
	"strconv"
	"strings"
)

type object = map[string]any

// SARIF returns a log in SARIF 2.1.0, for encoding/json. The warnings say why it may be incomplete.
// Places are whole lines, and paths are relative to the base %SRCROOT%.
func SARIF(findings []Finding, warnings ...string) any {
	rules, results, notes := []object{}, []object{}, []object{}
	indexes, worst := map[string]int{}, map[string]Severity{}
	for _, f := range findings {
		worst[f.Rule.ID] = max(worst[f.Rule.ID], f.Severity)
	}
	for _, f := range findings {
		if _, known := indexes[f.Rule.ID]; !known {
			indexes[f.Rule.ID], rules = len(rules), append(rules, f.Rule.sarif(worst[f.Rule.ID]))
		}
		results = append(results, f.sarif(indexes[f.Rule.ID]))
	}
	for _, warning := range warnings {
		notes = append(notes, object{"level": "warning", "message": message(warning)})
	}
	return object{
		"$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "trace", "rules": rules}},
			"invocations": []object{{"executionSuccessful": true, "toolExecutionNotifications": notes}},
			"results":     results,
		}},
	}
}

var (
	levels = [...]string{Low: "note", Medium: "warning", High: "error", Critical: "error"}
	// scores lie in the bands by which GitHub's code scanning names the same severities.
	scores = [...]string{Low: "2.0", Medium: "5.5", High: "8.0", Critical: "9.5"}
)

func (r *Rule) sarif(worst Severity) object {
	rule := object{"id": r.ID, "shortDescription": message(r.Summary)}
	if r.Fix != "" {
		rule["help"] = message(r.Fix)
	}
	if r.CWE != 0 {
		rule["properties"] = object{"tags": []string{"security", "external/cwe/cwe-" + strconv.Itoa(r.CWE)}, "security-severity": scores[worst]}
	}
	return rule
}

func (f Finding) sarif(ruleIndex int) object {
	result := object{"ruleId": f.Rule.ID, "ruleIndex": ruleIndex, "level": levels[f.Severity], "message": message(f.Says())}
	if f.Path != "" {
		result["locations"] = []object{f.location()}
	}
	var steps []object
	for _, step := range f.Steps {
		location := step.location()
		if step.Note != "" {
			location["message"] = message(step.Note)
		}
		steps = append(steps, object{"location": location})
	}
	if steps != nil {
		result["codeFlows"] = []object{{"threadFlows": []object{{"locations": steps}}}}
	}
	return result
}

func (p Place) location() object {
	region := object{"startLine": max(p.Line, 1)} // Viewers drop a result that has no line.
	if p.EndLine > p.Line {
		region["endLine"] = p.EndLine
	}
	location := object{"physicalLocation": object{
		"artifactLocation": object{"uri": (&url.URL{Path: p.Path}).String(), "uriBaseId": "%SRCROOT%"},
		"region":           region,
	}}
	if p.Symbol != "" {
		location["logicalLocations"] = []object{{"fullyQualifiedName": p.Symbol}}
	}
	return location
}

// plain keeps text from being read as a placeholder or a link.
var plain = strings.NewReplacer("{", "{{", "}", "}}", "[", `\[`, "]", `\]`)

func message(text string) object { return object{"text": plain.Replace(text)} }
