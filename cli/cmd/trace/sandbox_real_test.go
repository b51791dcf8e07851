//go:build real && linux

package main

import (
	"os/exec"
	"slices"
	"testing"
)

// confined returns the words that start a program in new namespaces, after a script has prepared them. It skips the test if there can be none.
func confined(t *testing.T, namespace, script string) []string {
	words := []string{"unshare", "--map-root-user", namespace, "sh", "-c", script + ` && exec "$@"`, "sh"}
	if out, err := exec.Command(words[0], append(words[1:], "true")...).CombinedOutput(); err != nil {
		t.Skipf("this system allows no such namespace: %v: %s", err, out)
	}
	return append([]string{"TRACE_MCP_NO_DAEMON=1"}, words...)
}

func TestRealMachineWithoutANetwork(t *testing.T) {
	newMachine(t).firstDay(append(confined(t, "--net", "true"), "trace")...)
}

func TestRealMachineOutOfWatches(t *testing.T) {
	words := confined(t, "--user", "echo 1 >/proc/sys/user/max_inotify_watches") // the limit of the new namespace only
	m := newMachine(t)
	shop := m.project("shop")
	m.write(shop, "deep/more.py", callerSource("before"))
	a := m.attach(shop, slices.Concat(words, []string{"trace", "serve"})...)
	m.expect(a.usages(), "2 before")
	m.write(shop, "deep/more.py", callerSource("later"))
	m.expect(a.usages(), "2 later")
	m.expect(a.call("get_index_health", nil), "watches are used up")
}
