package contract_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trace/trace/core/internal/testkit"
	"github.com/trace/trace/core/service/contract"
)

// FuzzContracts holds operations to the lines of their file. A contract can be described, and does not differ from itself.
func FuzzContracts(f *testing.F) {
	for name, text := range samples {
		f.Add(name, text, []byte{})
	}
	f.Add("swagger.json", `{"swagger": "2.0", "paths": {"/a": {"get": {"parameters": [{"in": "body", "schema": {"$ref": "#/definitions/A"}}]}}},
		"definitions": {"A": {"allOf": [{"type": "array", "items": {"$ref": "#/definitions/A"}}]}}}`, []byte{})
	f.Fuzz(func(t *testing.T, name, text string, script []byte) {
		text = testkit.Shuffle(text, script)
		if t.Log(text); strings.ContainsAny(text, "\r\u0085\u2028\u2029") {
			t.Skip("parsers differ on whether these end a line")
		}
		c, problems := read(name, text)
		if strings.Contains(fmt.Sprint(problems), "runtime error") {
			t.Fatal(problems)
		} else if c == nil {
			return
		}
		var describer contract.Describer
		for _, o := range c.Operations {
			if in, out := describer.Describe(o.Input), describer.Describe(o.Output); o.Line < 1 || o.Line > strings.Count(text, "\n")+1 {
				t.Errorf("there is no line %d for %v, from %s to %s", o.Line, o, in, out)
			}
		}
		describer.Types()
		again, _ := read(name, text)
		if changes := contract.Compare(c, again); len(changes) > 0 {
			t.Errorf("it differs from itself: %+v", changes)
		}
		if original, _ := read(name, samples[name]); original != nil {
			contract.Compare(original, c)
		}
	})
}
