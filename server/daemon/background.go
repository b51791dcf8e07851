package daemon

import (
	"os"
	"os/exec"
)

// Background runs this program with those arguments in the client's folder, and does not wait. It outlives the caller's terminal.
func (c *Client) Background(args ...string) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = c.who.Dir, c.who.Env, detached()
	if err := cmd.Start(); err != nil {
		return err
	}
	return cmd.Process.Release()
}
