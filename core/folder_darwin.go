package core

import "syscall"

func birth(path string) (number uint64, born int64) {
	var s syscall.Stat_t
	if syscall.Stat(path, &s) != nil {
		return 0, 0
	}
	return s.Ino, s.Birthtimespec.Nano()
}
