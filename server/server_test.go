package server_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

func noEnvironment(string) string { return "" }

func Example() {
	srv := server.New("1.0")
	defer srv.Close()
	session, err := srv.Session(server.SessionOptions{Root: "testdata/shop", Settings: config.Defaults(noEnvironment)})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(session.Call(context.Background(), "find_usages", map[string]any{"symbol_id": "charge"}).Text)
	// Output:
	// pay.py:1 charge (function)
	// certain (1):
	// pay.py:6 buy: charge("ACCT-1234")
}

// TestSessionsKeepToThemselves runs sessions with different projects and settings in one process, at once.
func TestSessionsKeepToThemselves(t *testing.T) {
	srv := server.New("1.0")
	other := t.TempDir()
	defer srv.Close()
	if err := os.WriteFile(filepath.Join(other, "bank.py"), []byte("def charge(): pass\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	const requests = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"find_usages","arguments":{"symbol_id":"charge"}}}
{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"batch","arguments":{"calls":[{"tool":"blast_radius","args":{"symbol_name":"charge"}}]}}}
`
	cases := map[string]struct {
		root         string
		change       func(*config.Settings)
		want, refuse []string
	}{
		"plain": {"testdata/shop", func(*config.Settings) {}, []string{"ACCT-1234", `"name":"get_change_impact"`, "risk low"}, []string{`"name":"reindex"`}},
		"other project": {other, func(s *config.Settings) { s.Tools.Include = []string{"reindex"} },
			[]string{"bank.py:1", `"name":"reindex"`}, []string{"pay.py"}},
		"secret pattern": {"testdata/shop", func(s *config.Settings) { s.Security.SecretPatterns = []string{`ACCT-\d+`} },
			[]string{"REDACTED"}, []string{"1234"}},
		"exclusion reaches batch and aliases": {"testdata/shop", func(s *config.Settings) { s.Tools.Exclude = []string{"get_change_impact"} },
			[]string{"turned off by the setting tools.exclude"}, []string{`"name":"get_change_impact"`, "risk low"}},
	}
	var sessions sync.WaitGroup
	for name, c := range cases {
		sessions.Go(func() {
			opts := server.SessionOptions{Root: c.root, Settings: config.Defaults(noEnvironment)}
			c.change(&opts.Settings)
			var out strings.Builder
			session, err := srv.Session(opts)
			if err == nil {
				err = session.ServeMCP(t.Context(), strings.NewReader(requests), &out)
			}
			for _, text := range c.want {
				if err != nil || !strings.Contains(out.String(), text) {
					t.Errorf("%s: want %s, got %v and\n%s", name, text, err, &out)
				}
			}
			for _, text := range c.refuse {
				if strings.Contains(out.String(), text) {
					t.Errorf("%s: do not want %s in\n%s", name, text, &out)
				}
			}
		})
	}
	sessions.Wait()
}
