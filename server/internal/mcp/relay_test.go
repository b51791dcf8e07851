package mcp

import (
	"context"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/server/internal/tool"
)

// The first server answers the handshake, reads the rest and dies in the middle of a line.
func TestRelayRepeatsOnlyWhatIsSafe(t *testing.T) {
	const (
		initialize  = `{"id":1,"method":"initialize"}` + "\n"
		initialized = `{"method":"notifications/initialized"}` + "\n"
		read        = `{"id":"2","method":"tools/call","params":{"name":"batch","arguments":{"calls":[{"tool":"look"}]}}}` + "\n"
		write       = `{"id":3,"method":"tools/call","params":{"name":"batch","arguments":{"calls":[{"tool":"look"},{"tool":"store"}]}}}` + "\n"
		cancelled   = `{"id":4,"method":"tools/call","params":{"name":"look"}}` + "\n" + `{"method":"notifications/cancelled","params":{"requestId":4}}` + "\n"
	)
	answer := func(id string) string { return `{"jsonrpc":"2.0","id":` + id + `,"result":{}}` + "\n" }
	catalog := &tool.Catalog{Tools: []*tool.Tool{{Name: "look", Effect: tool.Reads}, {Name: "store", Effect: tool.Adds}, {Name: "batch", Effect: tool.Relays}}}
	var repeated []byte
	connect := func(failures int) (Link, error) {
		return Pipe(t.Context(), func(_ context.Context, in io.Reader, out io.Writer) (err error) {
			reply := answer("1") + `{"jsonrpc":"2.0","id":"2","res`
			if repeated, _ = io.ReadAll(in); failures > 0 {
				reply = answer("1") + answer(`"2"`)
			}
			_, err = io.WriteString(out, reply)
			return err
		}), nil
	}
	var out strings.Builder
	if err := Relay(t.Context(), catalog, connect, strings.NewReader(initialize+initialized+read+write+cancelled), &out); err != nil {
		t.Fatal(err)
	}
	uncertain := `{"jsonrpc":"2.0","id":3,"error":{"code":-32603,"message":"` + ErrUncertain.Error() + `"}}` + "\n"
	if diff := cmp.Diff([]string{initialize + initialized + read, answer("1") + uncertain + answer(`"2"`)}, []string{string(repeated), out.String()}); diff != "" {
		t.Error(diff)
	}
}
