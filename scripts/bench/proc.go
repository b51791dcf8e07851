package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// processorTime sums the time of a Linux process's threads, which the kernel counts in nanoseconds.
func processorTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		total += time.Duration(numberAfter(thread, ""))
	}
	return total
}

// memoryOf returns, in bytes, a field of the status of a Linux process.
func memoryOf(pid int, field string) int64 {
	return 1024 * numberAfter(fmt.Sprintf("/proc/%d/status", pid), field+":")
}

func numberAfter(path, label string) (number int64) {
	text, _ := os.ReadFile(path)
	_, rest, _ := strings.Cut(string(text), label)
	_, _ = fmt.Sscan(rest, &number)
	return number
}
