//go:build !linux && !darwin && !windows

package daemon

func peerOf(uintptr) int { return 0 }
