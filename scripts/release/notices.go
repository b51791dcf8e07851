package main

import (
	"bytes"
	"fmt"
	"log"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// notices returns the licences of all that is linked in: of Go, of each module, and of what a package embeds.
func notices(env []string) []byte {
	texts := map[string][]byte{}
	if text, err := os.ReadFile(filepath.Join(run(env, "go", "env", "GOROOT"), "LICENSE")); err == nil {
		texts["Go"] = text
	} else {
		log.Fatal("this Go has no licence file; take one from go.dev")
	}
	const format = `{{with .Module}}{{$.ImportPath}}	{{$.Dir}}	{{.Path}}	{{.Dir}}	{{.Main}}{{end}}`
	for line := range strings.Lines(run(env, "go", "list", "-deps", "-f", format, program)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		if len(fields) < 5 {
			continue
		}
		addLicences(texts, fields[0], fields[1])
		if isOurs := fields[4] == "true"; !addLicences(texts, fields[2], fields[3]) && !isOurs {
			log.Fatalf("%s has no licence file", fields[2])
		}
	}
	var out bytes.Buffer
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		fmt.Fprintf(&out, "======== %s\n\n%s\n\n", name, bytes.TrimSpace(texts[name]))
	}
	return out.Bytes()
}

var licenceName = regexp.MustCompile(`(?i)(^|[.-])(licen[cs]es?|copying|notice|patents)([.-]|$)`)

// addLicences adds those in a folder, or in a folder "licenses" or "assets" in it, and reports whether there are any.
func addLicences(texts map[string][]byte, name, folder string) (found bool) {
	for _, inner := range []string{".", "licenses", "assets"} {
		entries, _ := os.ReadDir(filepath.Join(folder, inner))
		for _, e := range entries {
			if !e.IsDir() && path.Ext(e.Name()) != ".go" && (inner == "licenses" || licenceName.MatchString(e.Name())) {
				texts[path.Join(name, inner, e.Name())], found = must(os.ReadFile(filepath.Join(folder, inner, e.Name()))), true
			}
		}
	}
	return found
}
