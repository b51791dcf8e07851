//go:build unix

package parsers

import "golang.org/x/sys/unix"

func reservePages(size int) ([]byte, error) {
	return unix.Mmap(-1, 0, size, unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANON)
}

func commitPages(pages []byte) error { return unix.Mprotect(pages, unix.PROT_READ|unix.PROT_WRITE) }

func releasePages(reserved []byte) error { return unix.Munmap(reserved) }
