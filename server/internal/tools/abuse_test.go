package tools_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trace/trace/server/config"
	"github.com/trace/trace/server/internal/tool"
	"github.com/trace/trace/server/internal/tools"
)

const canary = "canary_from_outside"

// badValues returns those to try in place of a good argument of a type.
func badValues(kind, outside string) []any {
	texts := []any{
		"\x00\xff", "-x", `'"*[(\`, strings.Repeat("a b.", 50_000), "link.py", "../outside/secret.py", filepath.Join(outside, "secret.py"),
		"../outside/secret.py:1", "../outside/new.html",
	}
	switch kind {
	case "string":
		return append(texts, tool.Args{})
	case "integer", "number":
		return []any{-1.0, 0.0, 0.5, 1e9, float64(1<<53 - 1), 1e300, "many"}
	case "array":
		return []any{[]any{}, []any{nil, 1.0}, []any{tool.Args{}}, texts[4:], slices.Repeat([]any{"charge"}, 5000)}
	case "boolean":
		return []any{true, false, "perhaps"}
	}
	return []any{tool.Args{}, tool.Args{"": []any{nil}}, "text"}
}

// goodValue gets a call past its checks, so that a bad value in another argument reaches the handler.
func goodValue(name string, s *tool.Schema) any {
	switch {
	case len(s.Enum) > 0:
		return s.Enum[0]
	case s.Type == "array":
		return []any{goodValue(name, s.Items)}
	case s.Type == "object":
		return goodArgs(s)
	case s.Type == "integer" || s.Type == "number":
		return 1.0
	case strings.Contains(name, "file") || strings.Contains(name, "path") || name == "scope":
		return "pay.py"
	case name == "since":
		return "HEAD"
	}
	return "charge"
}

func goodArgs(s *tool.Schema) tool.Args {
	args := tool.Args{}
	for name, property := range s.Properties {
		if slices.Contains(s.Required, name) || name == "symbol_id" {
			args[name] = goodValue(name, property)
		}
	}
	return args
}

func TestNoArgumentMakesAToolPanicHangOrLeaveTheRoot(t *testing.T) {
	top := config.RealPath(t.TempDir())
	root, outside := filepath.Join(top, "shop"), filepath.Join(top, "outside")
	for name, text := range map[string]string{
		"shop/pay.py":       "from flask import Flask\napp = Flask(__name__)\n\n@app.route('/pay')\ndef charge(amount):\n    return amount\n",
		"shop/cart.py":      "from pay import charge\n\ndef buy():\n    charge(1)\n",
		"outside/secret.py": "def " + canary + "(): pass\n",
	} {
		path := filepath.Join(top, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
			t.Fatal(err)
		}
	}
	_ = os.Symlink(filepath.Join(outside, "secret.py"), filepath.Join(root, "link.py")) // Windows may not allow it.
	for _, words := range []string{"init -q", "add -A", "-c user.name=a -c user.email=a@example.com commit -qm first"} {
		git := exec.CommandContext(t.Context(), "git", strings.Fields(words)...)
		git.Dir, git.Env = root, []string{"PATH=" + os.Getenv("PATH"), "HOME=" + top}
		if out, err := git.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	settings := config.Defaults(nil)
	settings.DataDir, settings.Home, settings.ServedRoots = filepath.Join(top, "data"), filepath.Join(top, "home"), []string{root}
	host := &tool.Host{Catalog: tools.Catalog()}
	defer host.Close()
	session, _ := tool.NewSession(host, &settings, func() ([]string, error) { return []string{root}, nil })

	for _, each := range host.Catalog.Tools {
		try := func(args tool.Args, what string) {
			const patience = time.Minute // for a loaded machine
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			result := session.Call(ctx, each.Name, args)
			if ctx.Err() != nil || strings.Contains(result.Text, "internal error") || strings.Contains(result.Text, canary) {
				t.Errorf("%s with %.60q: %.300s", each.Name, what, result.Text)
			}
		}
		schema := each.Handler.Schema()
		try(nil, "nothing")
		for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
			for _, value := range badValues(schema.Properties[name].Type, outside) {
				args := goodArgs(schema)
				args[name] = value
				try(args, fmt.Sprint(name, " ", value))
			}
		}
	}
	if entries, _ := os.ReadDir(outside); len(entries) != 1 {
		t.Errorf("outside the root there is now %v", entries)
	}
}
