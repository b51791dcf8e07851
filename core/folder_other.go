//go:build !linux && !darwin && !windows

package core

func birth(string) (number uint64, born int64) { return 0, 0 }
