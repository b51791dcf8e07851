package setup

import (
	"os"
	"os/exec"
	"path/filepath"
)

// ThisProgram returns the path by which clients should start the running program.
func ThisProgram() (string, error) {
	program, err := os.Executable()
	// The name on the PATH outlives an upgrade that moves the file which it links to.
	if onPath, lookErr := exec.LookPath("trace"); lookErr == nil && filepath.IsAbs(onPath) && SameFile(onPath, program) {
		program = onPath
	}
	return program, err
}

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	one, err := os.Stat(a)
	other, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(one, other)
}
