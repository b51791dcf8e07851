package core

import "golang.org/x/sys/unix"

func birth(path string) (number uint64, born int64) {
	var s unix.Statx_t
	if unix.Statx(unix.AT_FDCWD, path, 0, unix.STATX_INO|unix.STATX_BTIME, &s) != nil || s.Mask&unix.STATX_BTIME == 0 {
		return 0, 0
	}
	return s.Ino, s.Btime.Sec*1e9 + int64(s.Btime.Nsec)
}
