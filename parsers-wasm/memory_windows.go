package parsers

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func reservePages(size int) ([]byte, error) {
	address, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_RESERVE, windows.PAGE_NOACCESS)
	if err != nil {
		return nil, err
	}
	// The address is outside Go's heap, so it is safe to hold as a pointer.
	return unsafe.Slice(*(**byte)(unsafe.Pointer(&address)), size), nil
}

func commitPages(pages []byte) error {
	_, err := windows.VirtualAlloc(addressOf(pages), uintptr(len(pages)), windows.MEM_COMMIT, windows.PAGE_READWRITE)
	return err
}

func releasePages(reserved []byte) error {
	return windows.VirtualFree(addressOf(reserved), 0, windows.MEM_RELEASE)
}

func addressOf(pages []byte) uintptr { return uintptr(unsafe.Pointer(&pages[0])) }
