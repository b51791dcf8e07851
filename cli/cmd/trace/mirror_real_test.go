//go:build real

package main

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestRealMirrorHalvesLogs makes a build, an install and a test run, and has the mirror shorten what each prints.
func TestRealMirrorHalvesLogs(t *testing.T) {
	m := newMachine(t)
	m.write(m.home, "many/go.mod", "module many\ngo 1.26\n")
	m.write(m.home, "many/many_test.go", `package many
import ("strconv"; "testing")
func TestMany(t *testing.T) {
	for i := range 300 {
		t.Run(strconv.Itoa(i), func(t *testing.T) { if i%70 == 69 { t.Errorf("got %d", i) } })
	}
}`)
	failure, failures := regexp.MustCompile(`(?m)^.*(?:FAIL|\berror\b|_test\.go:\d).*$`), 0
	for _, words := range [][]string{
		{"go", "build", "-n", "-a", "encoding/json"},
		{"go", "test", "-v", "."},
		{"npm", "install", "--prefix", t.TempDir(), "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel", "http", "express@5.1.0"},
	} {
		cmd := exec.Command(words[0], words[1:]...)
		cmd.Dir = filepath.Join(m.home, "many")
		log, _ := cmd.CombinedOutput() // The tests fail on purpose.
		var reply struct {
			HookSpecificOutput struct{ UpdatedToolOutput struct{ Stdout string } }
		}
		event := object{"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_response": object{"stdout": string(log)}}
		m.check(json.Unmarshal([]byte(m.hook(m.home, "mirror", "s", event)), &reply))
		short := reply.HookSpecificOutput.UpdatedToolOutput.Stdout
		if t.Logf("%v: %d bytes of %d", words[:2], len(short), len(log)); len(short) > len(log)/2 {
			t.Errorf("it is not halved:\n%s", short)
		}
		for _, line := range failure.FindAllString(string(log), -1) {
			if failures++; !strings.Contains(short, line) {
				t.Errorf("it lost %q", line)
			}
		}
	}
	if failures == 0 {
		t.Error("the logs had no errors to keep")
	}
}
