package daemon

import (
	"syscall"
	"unsafe"
)

func peerOf(socket uintptr) int {
	const getPeerPID = syscall.IOC_OUT | syscall.IOC_VENDOR | 256 // SIO_AF_UNIX_GETPEERPID
	var pid, size uint32
	_ = syscall.WSAIoctl(syscall.Handle(socket), getPeerPID, nil, 0, (*byte)(unsafe.Pointer(&pid)), 4, &size, nil, 0) // It stays zero then.
	return int(pid)
}
