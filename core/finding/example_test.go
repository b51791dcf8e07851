package finding_test

import (
	"encoding/json"
	"fmt"

	"github.com/trace/trace/core/finding"
)

func ExampleSARIF() {
	rule := &finding.Rule{ID: "xss", Summary: "Input reaches a page.", CWE: 79}
	log, _ := json.Marshal(finding.SARIF([]finding.Finding{{
		Rule: rule, Severity: finding.High, Message: "q[0] reaches {page}",
		Place: finding.Place{Path: "my café/a#1.js", Line: 3},
	}}))
	var read struct {
		Runs []struct{ Results []json.RawMessage }
	}
	_ = json.Unmarshal(log, &read)
	fmt.Println(string(read.Runs[0].Results[0]))
	// Output: {"level":"error","locations":[{"physicalLocation":{"artifactLocation":{"uri":"my%20caf%C3%A9/a%231.js","uriBaseId":"%SRCROOT%"},"region":{"startLine":3}}}],"message":{"text":"q\\[0\\] reaches {{page}}"},"ruleId":"xss","ruleIndex":0}
}
