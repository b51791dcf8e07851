//go:build !unix

package main

import (
	"os"
	"os/exec"
)

// These systems have no process groups, and do not report a finished process's memory.

func ownGroup(*exec.Cmd) {}

func peakMemory(*os.ProcessState) int64 { return 0 }
