package files

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// An eventSource is an inotify instance with a watch on each selected folder. The kernel
// queues an event before the call that caused it returns, so draining the queue is a barrier.
// Its methods need the watcher's lock.
type eventSource struct {
	disk    Disk
	watcher *watcher
	fd      int
	file    *os.File // of fd, for the runtime's poller
	folders map[int]string
	watches map[string]int
	buffer  [16 << 10]byte
}

const watchedEvents = unix.IN_MODIFY | unix.IN_CLOSE_WRITE | unix.IN_ATTRIB | unix.IN_CREATE | unix.IN_DELETE | unix.IN_MOVE |
	unix.IN_DELETE_SELF | unix.IN_MOVE_SELF | unix.IN_ONLYDIR | unix.IN_DONT_FOLLOW | unix.IN_EXCL_UNLINK

func newEventSource(disk Disk, w *watcher) (*eventSource, error) {
	fd, err := unix.InotifyInit1(unix.IN_NONBLOCK | unix.IN_CLOEXEC)
	if err != nil {
		return nil, fmt.Errorf("%w (see fs.inotify.max_user_instances)", err)
	}
	s := &eventSource{disk: disk, watcher: w, fd: fd, file: os.NewFile(uintptr(fd), "inotify"), folders: map[int]string{}, watches: map[string]int{}}
	poller, _ := s.file.SyscallConn() // fails only for a nil file
	go func() {
		_ = poller.Read(func(uintptr) bool {
			w.with((*eventSource).drain)
			return false // until the file is closed
		})
	}()
	return s, nil
}

func (s *eventSource) add(folder string) error {
	path := s.disk.absolute(folder)
	watch, err := unix.InotifyAddWatch(s.fd, path, watchedEvents)
	switch err {
	case nil:
	case unix.ENOENT, unix.ENOTDIR, unix.EACCES, unix.ENAMETOOLONG:
		return nil // its parent reports when that changes
	case unix.ENOSPC:
		return errors.New("the system's watches are used up (see fs.inotify.max_user_watches)")
	default:
		return err
	}
	if known, ok := s.folders[watch]; ok && known == folder {
		return nil
	} else if ok { // a watch follows its folder to a new name
		delete(s.watches, known)
		if info, err := os.Lstat(s.disk.absolute(known)); err == nil && sameFolder(info, path) {
			return fmt.Errorf("%s and %s are one folder", known, folder)
		}
	}
	_ = s.remove(folder)
	s.folders[watch], s.watches[folder] = folder, watch
	if isRemote(path) {
		return fmt.Errorf("%s is on a network or shared mount", path)
	}
	return nil
}

func sameFolder(info os.FileInfo, path string) bool {
	other, err := os.Lstat(path)
	return err == nil && os.SameFile(info, other)
}

// isRemote reports whether files can change at path without this kernel's knowledge.
func isRemote(path string) bool {
	const vboxsf, lustre, gpfs, parallels, vmware = 0x786f4256, 0x0bd00bd0, 0x47504653, 0x7c7c6673, 0xbacbacbc
	var stat unix.Statfs_t
	if unix.Statfs(path, &stat) != nil {
		return false
	}
	switch uint32(stat.Type) {
	case unix.NFS_SUPER_MAGIC, unix.SMB_SUPER_MAGIC, unix.SMB2_SUPER_MAGIC, unix.CIFS_SUPER_MAGIC, unix.FUSE_SUPER_MAGIC,
		unix.V9FS_MAGIC, unix.CEPH_SUPER_MAGIC, unix.AFS_SUPER_MAGIC, unix.AFS_FS_MAGIC, unix.CODA_SUPER_MAGIC,
		unix.OCFS2_SUPER_MAGIC, vboxsf, lustre, gpfs, parallels, vmware:
		return true
	}
	return false
}

func (s *eventSource) remove(folder string) error {
	if watch, ok := s.watches[folder]; ok {
		delete(s.watches, folder)
		delete(s.folders, watch)
		_, _ = unix.InotifyRmWatch(s.fd, uint32(watch)) // it is gone already if the folder is
	}
	return nil
}

func (s *eventSource) drain() error {
	const longestEvent = unix.SizeofInotifyEvent + unix.NAME_MAX + 1
	for {
		n, err := unix.Read(s.fd, s.buffer[:])
		switch err {
		case nil:
		case unix.EINTR:
			continue
		case unix.EAGAIN:
			return nil
		default:
			return err
		}
		for events := s.buffer[:n]; len(events) > 0; {
			watch, mask := int32(binary.NativeEndian.Uint32(events)), binary.NativeEndian.Uint32(events[4:])
			end := unix.SizeofInotifyEvent + binary.NativeEndian.Uint32(events[12:])
			s.handle(int(watch), mask, unix.ByteSliceToString(events[unix.SizeofInotifyEvent:end]))
			events = events[end:]
		}
		if n < len(s.buffer)-longestEvent {
			return nil // the queue ran empty, so a busy writer cannot hold us here
		}
	}
}

func (s *eventSource) handle(watch int, mask uint32, name string) {
	folder, known := s.folders[watch]
	switch {
	case mask&(unix.IN_Q_OVERFLOW|unix.IN_UNMOUNT) != 0:
		s.watcher.lose()
	case !known:
	case name != "":
		s.watcher.report(prefixOf(folder) + name)
	case folder == "":
		s.watcher.lose()
	default:
		s.watcher.report(folder)
	}
}

// close does not wait: the poller may be waiting for the lock that the caller holds.
func (s *eventSource) close() { go func() { _ = s.file.Close() }() }
