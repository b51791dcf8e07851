//go:build real

package quality_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/trace/trace/core/graph"
	"github.com/trace/trace/core/quality"
)

// These tests compare the project that TRACE_CORPUS names with what other programs say of it. Those must be installed.

func runPeer(t *testing.T, s *graph.Snapshot, env string, words ...string) string {
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir, cmd.Env, cmd.Stderr = s.Checkout().Root, append(os.Environ(), "GOWORK=off", env), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v", words, err)
	}
	return string(out)
}

// places returns, for each line "path:line:column: message" whose message fits, the first group of the pattern by "path:line".
func places(out, message string) map[string]string {
	found := map[string]string{}
	for _, m := range regexp.MustCompile(`(?m)^(\S+:\d+):\d+: `+message).FindAllStringSubmatch(out, -1) {
		found[m[1]] = m[2]
	}
	return found
}

func placeOf(s graph.Symbol) string { return fmt.Sprintf("%s:%d", s.Path(), s.Line()) }

func atLeast(t *testing.T, percent int, what string, total int, misses []string) {
	slices.Sort(misses)
	t.Logf("%s: %d of %d; not\n%s", what, total-len(misses), total, strings.Join(misses, "\n"))
	if total == 0 || 100*(total-len(misses)) < percent*total {
		t.Errorf("%s: less than %d%%", what, percent)
	}
}

func compareComplexity(t *testing.T, s *graph.Snapshot, peer string, theirs map[string]string) {
	ours := map[string]int{}
	for _, f := range must(quality.Functions(t.Context(), slices.Collect(s.Files()))) {
		ours[fmt.Sprintf("%s:%d", f.Symbol.Path(), f.Line)] = f.Cyclomatic
	}
	var misses []string
	for place, value := range theirs {
		if strconv.Itoa(ours[place]) != value {
			misses = append(misses, fmt.Sprintf("%s: %d, and by %s %s", place, ours[place], peer, value))
		}
	}
	atLeast(t, 98, "the same complexity as "+peer, len(theirs), misses)
}

func TestAgainstGoTools(t *testing.T) {
	s, done := openCorpus(t)
	defer func() { _ = done() }()
	config := t.TempDir() + "/lint.yml"
	if err := os.WriteFile(config, []byte(`{version: "2", run: {relative-path-mode: wd}, issues: {max-issues-per-linter: 0, max-same-issues: 0, uniq-by-line: false},
 linters: {default: none, enable: [unused, gocyclo], settings: {gocyclo: {min-complexity: 0}}, exclusions: {generated: disable}}}`), 0o644); err != nil {
		t.Fatal(err)
	}
	lint := runPeer(t, s, "GOOS=linux", "golangci-lint", "run", "--allow-parallel-runners", "--issues-exit-code=0", "-c", config, "./...")
	compareComplexity(t, s, "gocyclo", places(lint, `cyclomatic complexity (\d+)`))

	unused := places(lint, `(.*) is unused`)
	unreachable := places(runPeer(t, s, "GOOS=linux", "deadcode", "-test", "-generated", "./..."), `unreachable func: (.*)`)
	var unconfirmed, missed []string
	high, listed := 0, map[string]bool{}
	for _, v := range must(quality.LivenessOf(t.Context(), s)).Dead(quality.Scope{Tests: true}, quality.Medium) {
		if listed[placeOf(v.Symbol)] = true; v.Confidence != quality.High {
			continue
		}
		confirmed := slices.ContainsFunc(v.Symbol.Twins(), func(twin graph.Symbol) bool { return unused[placeOf(twin)]+unreachable[placeOf(twin)] != "" })
		if high++; !confirmed {
			unconfirmed = append(unconfirmed, placeOf(v.Symbol)+" "+v.Symbol.Name()+": "+v.Reason)
		}
	}
	for place, what := range unused {
		if !listed[place] {
			missed = append(missed, place+" "+what)
		}
	}
	atLeast(t, 95, "high confidence, and dead by a peer", high, unconfirmed)
	atLeast(t, 80, "unused by staticcheck, and listed", len(unused), missed)
}

func TestAgainstRadon(t *testing.T) {
	s, done := openCorpus(t)
	defer func() { _ = done() }()
	type block struct {
		Type               string
		Lineno, Complexity int
		Closures           []block
	}
	var files map[string][]block
	if err := json.Unmarshal([]byte(runPeer(t, s, "LC_ALL=C.UTF-8", "radon", "cc", "--json", ".")), &files); err != nil {
		t.Fatal(err)
	}
	theirs := map[string]string{}
	for path, blocks := range files {
		for i := 0; i < len(blocks); i++ {
			if blocks = append(blocks, blocks[i].Closures...); blocks[i].Type != "class" {
				theirs[fmt.Sprintf("%s:%d", path, blocks[i].Lineno)] = strconv.Itoa(blocks[i].Complexity)
			}
		}
	}
	compareComplexity(t, s, "radon", theirs)
}
