//go:build real

package main

import (
	"archive/zip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// TestRealSBOM validates both formats against the schemas in their makers' packages: for each kind of lock file, and for one that npm writes.
func TestRealSBOM(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	installed := workstation{t, t.TempDir(), os.Environ()}
	installed.run("tar", "xzf", strings.TrimSpace(installed.run("npm", "pack", "--silent", "@cyclonedx/cyclonedx-library@8.0.0")))
	installed.run("mvn", "-q", "-B", "dependency:copy", "-Dartifact=org.spdx:tools-java:2.0.1", "-DoutputDirectory=.")
	installed.run("npm", "install", "--silent", "--package-lock-only", "--prefix", ".", "express@4.21.2")
	jar, err := zip.OpenReader(filepath.Join(installed.dir, "tools-java-2.0.1.jar"))
	check(err)
	defer func() { check(jar.Close()) }()

	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	file, err := jar.Open("resources/spdx-schema-v2.3.json")
	check(err)
	schema, err := jsonschema.UnmarshalJSON(file)
	check(err)
	check(compiler.AddResource("spdx", schema))
	for _, name := range []string{"bom-1.6", "spdx", "jsf-0.82"} {
		text, err := os.ReadFile(filepath.Join(installed.dir, "package/res/schema", name+".SNAPSHOT.schema.json"))
		check(err)
		schema, err := jsonschema.UnmarshalJSON(strings.NewReader(string(text)))
		check(err)
		check(compiler.AddResource("http://cyclonedx.org/schema/"+name+".SNAPSHOT.schema.json", schema))
	}

	w := newWorkstation(t).with("PATH=" + os.Getenv("PATH"))
	w.run("git", "init", "-q")
	validate := func(want string) {
		t.Helper()
		for format, location := range map[string]string{"cyclonedx": "http://cyclonedx.org/schema/bom-1.6.SNAPSHOT.schema.json", "spdx": "spdx"} {
			schema, err := compiler.Compile(location)
			check(err)
			out := w.run("sh", "-c", "trace sbom --dev --format "+format+" 2>/dev/null") // without its warnings
			document, err := jsonschema.UnmarshalJSON(strings.NewReader(out))
			check(err)
			if err := schema.Validate(document); err != nil || !strings.Contains(out, want) || strings.Contains(out, "REDACTED") {
				t.Errorf("%s: %v; want %s in\n%s", format, err, want, out)
			}
		}
	}
	check(os.WriteFile(filepath.Join(w.dir, "package.json"), []byte("{}"), 0o644))
	validate("package.json has no lock file")
	archive, err := txtar.ParseFile("../../../core/sbom/testdata/locks.txtar")
	check(err)
	check(txtar.Write(archive, w.dir))
	w.run("cp", filepath.Join(installed.dir, "package-lock.json"), ".")
	validate("pkg:npm/express@4.21.2")
}
