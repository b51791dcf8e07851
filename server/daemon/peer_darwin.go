package daemon

import "golang.org/x/sys/unix"

func peerOf(socket uintptr) int {
	pid, _ := unix.GetsockoptInt(int(socket), unix.SOL_LOCAL, unix.LOCAL_PEERPID) // It is zero then.
	return pid
}
