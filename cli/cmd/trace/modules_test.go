package main

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const prefix = "github.com/trace/trace/"

// mayImport holds, for each module, the others that it may depend on.
var mayImport = map[string][]string{
	"parsers-wasm": {},
	"core":         {"parsers-wasm"},
	"agents":       {},
	"telemetry":    {},
	"server":       {"parsers-wasm", "core", "agents", "telemetry"},
	"cli":          {"parsers-wasm", "core", "agents", "telemetry", "server"},
	"scripts":      {"parsers-wasm", "core", "agents", "telemetry", "server"},
}

func TestModulesImportOneWay(t *testing.T) {
	const format = `{{.ImportPath}} {{join .Imports " "}} {{join .TestImports " "}} {{join .XTestImports " "}}`
	out, err := exec.Command("go", "list", "-e", "-f", format, "work").Output()
	if err != nil {
		t.Fatal(err)
	}
	moduleOf := func(path string) string { return strings.Split(strings.TrimPrefix(path, prefix), "/")[0] }
	crossings := 0
	for line := range strings.Lines(string(out)) {
		packages := strings.Fields(line)
		from := moduleOf(packages[0])
		allowed, known := mayImport[from]
		if !known {
			t.Errorf("mayImport does not list the module %s", from)
		}
		for _, imported := range packages[1:] {
			if strings.Contains(imported, "mcp-go") && (from == "core" || from == "parsers-wasm") {
				t.Errorf("%s must know nothing of MCP", packages[0])
			}
			if to := moduleOf(imported); strings.HasPrefix(imported, prefix) && to != from {
				if crossings++; !slices.Contains(allowed, to) {
					t.Errorf("%s must not import %s", packages[0], imported)
				}
			}
		}
	}
	if crossings == 0 {
		t.Error("found no import between modules")
	}
}
