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

func TestStopAndRestartEndADaemonThatHangs(t *testing.T) {
	t.Parallel()
	for verb, want := range map[string]string{"stop": "which hung", "restart": "is running as process"} {
		t.Run(verb, func(t *testing.T) {
			t.Parallel()
			m := newMachine(t)
			a := m.attach(m.project("shop"))
			hung := m.daemon().PID
			m.check(syscall.Kill(hung, syscall.SIGSTOP))
			m.expect(m.trace(m.home, "daemon", verb), want)
			m.expect(a.usages(), "2 shop")
			if next := m.daemon().PID; next == hung || (next == 0) != (verb == "stop") {
				t.Errorf("process %d hung, and now the daemon is %d", hung, next)
			}
			m.eventually("the process is gone", func() bool { return syscall.Kill(hung, 0) != nil })
		})
	}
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
