//go:build unix

package main

import (
	"strings"
	"syscall"
	"testing"
)

func TestSessionOutlivesADaemonThatHangs(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	a := m.attach(shop)
	m.expect(a.usages(), "2 shop")
	pid := m.daemon().PID
	m.check(syscall.Kill(pid, syscall.SIGSTOP))
	defer func() { m.check(syscall.Kill(pid, syscall.SIGCONT)) }()
	m.write(shop, "cart.py", callerSource("later"))
	m.expect(a.usages(), "2 later")
	m.check(a.close())
}

func TestSignalEndsACommandThatIsStuck(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	shop := m.project("shop")
	m.write(shop, "many.py", "from pay import charge\n"+strings.Repeat("charge()\n", 20000))
	cmd := m.command(shop, "trace", "export", "calls")
	out, err := cmd.StdoutPipe()
	m.check(err)
	m.check(cmd.Start())
	_, err = out.Read(make([]byte, 1)) // The rest fills the pipe, and a write heeds no context.
	m.check(err)
	m.check(cmd.Process.Signal(syscall.SIGTERM))
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", err)
	}
}
