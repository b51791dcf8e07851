package main

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A lease makes others fail to open a file, as a file server's client may.
func TestAnAnswerNamesTheFileThatItLacks(t *testing.T) {
	m := newMachine(t)
	shop := m.project("shop")
	m.trace(shop, "index")
	m.write(shop, "busy.py", callerSource("busy"))
	held, err := os.Open(filepath.Join(shop, "busy.py"))
	m.check(err)
	defer held.Close()
	if _, _, refused := syscall.Syscall(syscall.SYS_FCNTL, held.Fd(), syscall.F_SETLEASE, syscall.F_WRLCK); refused != 0 {
		t.Skip("this file system gives no lease:", refused)
	}
	a := m.attach(shop)
	m.expect(a.usages(), "2 shop", "stale_on_branch", "lacks busy.py")
	m.check(held.Close())
	m.expect(a.usages(), "2 busy", "!stale_on_branch")
}
