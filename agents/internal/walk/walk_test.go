package walk

import (
	"encoding/json"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
)

// FuzzFields checks the walker against encoding/json, and that no input makes it panic or loop.
func FuzzFields(f *testing.F) {
	for _, seed := range []string{`{}`, ` { "a" : [1, {"b": "]}"}] , "c\\":"\\\"", "d":null } `, `{"a":"b\\"}`, `{"a":`, `{"a":,}`, `{"a":"`, `[`, `{"":"\u00e9"}`} {
		for end := range len(seed) + 1 {
			f.Add([]byte(seed[:end]))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		w, got := New(data), map[string]json.RawMessage{}
		for key := range w.Fields() {
			got[Unquote([]byte(`"`+string(key)+`"`))] = w.Raw()
		}
		var want map[string]json.RawMessage
		if json.Unmarshal(data, &want) != nil || want == nil || !utf8.Valid(data) {
			return
		}
		if diff := cmp.Diff(want, got); diff != "" || w.Broken() {
			t.Errorf("%q, broken %t: %s", data, w.Broken(), diff)
		}
	})
}
