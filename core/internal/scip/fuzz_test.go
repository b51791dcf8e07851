package scip_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/trace/trace/core/internal/scip"
)

// FuzzRead holds each range to its line, and the format to its rule that two indexes end to end are one.
func FuzzRead(f *testing.F) {
	f.Add([]byte("\x0a\x03\x1a\x01/\x12\x11\x0a\x01a\x12\x0a\x0a\x03\x01\x02\x05\x12\x01s\x18\x01\x30\x02"))
	f.Add([]byte("\x12\x0d\x12\x0b\x12\x01s\x42\x06\x08\x01\x10\x02\x18\x03"))
	f.Fuzz(func(t *testing.T, data []byte) {
		index, err := scip.Read(data)
		if err != nil {
			return
		}
		for _, document := range index.Documents {
			for _, o := range document.Occurrences {
				if o.Symbol == "" || min(o.Line, o.Start) < 0 || o.Start >= o.End {
					t.Errorf("it read %+v", o)
				}
			}
		}
		twice, err := scip.Read(slices.Concat(data, data))
		if err != nil || !reflect.DeepEqual(twice.Documents, append(index.Documents, index.Documents...)) {
			t.Errorf("once it read %+v, and twice %+v, %v", index, twice, err)
		}
	})
}
