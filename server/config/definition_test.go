package config

import (
	"flag"
	"os"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/trace/trace/core"
)

var update = flag.Bool("update", false, "rewrite the generated pages")

func TestDocsAreCurrent(t *testing.T) {
	for path, want := range map[string][]byte{"../../docs/configuration.md": Reference(), "../../docs/config.schema.json": Schema()} {
		if *update {
			if err := os.WriteFile(path, want, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		got, _ := os.ReadFile(path)
		if diff := cmp.Diff(string(want), regexp.MustCompile("\r\n").ReplaceAllString(string(got), "\n")); diff != "" {
			t.Errorf("%s is out of date; run `make config-docs`:\n%s", path, diff)
		}
	}
}

// The tags are written by many hands, and a missing one would let a cloned repository run a command.
func TestTagsAreSound(t *testing.T) {
	dangerous := regexp.MustCompile(`(?i)(^|_)(command|args|url|endpoint|host|headers|path|dir|repos|roots|home_override|token)$|(api_?|secret|public)key$`)
	secret := regexp.MustCompile(`(?i)(^|_)(headers|token|password)$|(api_?|secret)key$`)
	var visit func(f *field, guarded bool)
	visit = func(f *field, guarded bool) {
		guarded = guarded || f.trust != "" || f.envOnly || f.tag.Get("format") == "path"
		if f.name != "" && f.tag.Get("doc") == "" {
			t.Errorf("%s has no doc tag", f.key)
		}
		if _, err := f.check(f.key, f.initial(), func(key string, _ *field, name string) { t.Errorf("the default of %s has %s", key, name) }); err != nil && f.name != "" {
			t.Errorf("wrong default: %v", err)
		}
		if f.trust != "" && f.trust != trustNeeded && f.trust != trustNever && (f.trust != trustAdds || !f.takes("array") || len(f.types) != 1) {
			t.Errorf("%s cannot have trust:%q", f.key, f.trust)
		}
		if !f.isSection() && f.takes("boolean") == (f.types == nil) && dangerous.MatchString(f.name) && !guarded {
			t.Errorf(`%s needs trust:"needed" or format:"path"`, f.key)
		}
		if secret.MatchString(f.name) && !f.is("secret") {
			t.Errorf(`%s needs secret:"true"`, f.key)
		}
		for _, m := range f.members {
			visit(m, guarded)
		}
		if f.item != nil {
			visit(f.item, guarded)
		}
	}
	visit(defined().root, false)
}

func TestDefaultsAreThoseOfCore(t *testing.T) {
	s := Defaults(nil)
	if s.Security.MaxFileSizeBytes != core.DefaultMaxFileSize || s.Security.MaxFiles != core.DefaultMaxFiles {
		t.Errorf("the limits are %+v", s.Security)
	}
}
