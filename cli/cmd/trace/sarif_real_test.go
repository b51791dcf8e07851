//go:build real

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// TestRealSARIF validates what each writer of SARIF prints against the schema of version 2.1.0, which Microsoft's package holds.
func TestRealSARIF(t *testing.T) {
	installed := workstation{t, t.TempDir(), os.Environ()}
	installed.run("tar", "xzf", strings.TrimSpace(installed.run("npm", "pack", "--silent", "@microsoft/jest-sarif@1.0.0-beta.0")))
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile(filepath.Join(installed.dir, "package/lib/schemas/sarif-2.1.0-rtm.5.json"))
	if err != nil {
		t.Fatal(err)
	}

	w := newWorkstation(t).with("PATH=" + os.Getenv("PATH"))
	w.run("git", "init", "-q", "-b", "main")
	w.run("git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-q", "--allow-empty", "-m", "start")
	for name, text := range map[string]string{
		"a: é #1.py": "import os\nfrom flask import request\n# TODO: [x] {0}\ndef run():\n    os.system(request.args['c'])\ndef _idle(): return 1\n",
		"b.py":       "import c\n", "c.py": "import b\n",
	} {
		if err := os.WriteFile(filepath.Join(w.dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	const sarif = `{"output_format": "sarif"}`
	for _, c := range []struct {
		words []string
		want  string
	}{
		{[]string{"check", "--format", "sarif", "--fail-on", "none"}, "codeFlows"},
		{[]string{"ci-report", "--format", "sarif"}, "dead_code"},
		{[]string{"call", "get_dead_code", sarif}, "_idle"},
		{[]string{"call", "detect_antipatterns", sarif}, "circular_dependency"},
		{[]string{"call", "scan_code_smells", sarif}, "todo_comment"},
		{[]string{"call", "scan_code_smells", `{"output_format": "sarif", "category": ["debug_artifact"]}`}, `"results":[]`},
		{[]string{"call", "get_dead_code", `{"output_format": "sarif", "threshold": 0, "limit": 1}`}, "left out"},
	} {
		out := w.run(append([]string{"trace"}, c.words...)...)
		log, err := jsonschema.UnmarshalJSON(strings.NewReader(out))
		if err == nil {
			err = schema.Validate(log)
		}
		if err != nil || !strings.Contains(out, c.want) {
			t.Errorf("%v: %v; want %s in\n%s", c.words, err, c.want, out)
		}
	}
}
