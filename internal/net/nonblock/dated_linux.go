package nonblock

import (
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// longestWait bounds what a step of the wall clock, by which the kernel dates bytes, can pass for.
const longestWait = time.Second

// DateArrivals has the kernel note when a socket's bytes come.
func DateArrivals(fd int) error {
	return unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_TIMESTAMPNS, 1)
}

// DatedReceiver holds the arguments of a call, so that it allocates nothing.
type DatedReceiver struct {
	message unix.Msghdr
	buffer  unix.Iovec
	control struct {
		header  unix.Cmsghdr
		arrival unix.Timespec
	}
}

// Receive also says when the last of the bytes came. The time is zero if they are not dated.
func (r *DatedReceiver) Receive(fd int, p []byte) (int, time.Time, error) {
	r.buffer.Base = unsafe.SliceData(p)
	r.buffer.SetLen(len(p))
	r.message = unix.Msghdr{Iov: &r.buffer, Iovlen: 1, Control: (*byte)(unsafe.Pointer(&r.control))}
	r.message.SetControllen(int(unsafe.Sizeof(r.control)))
	r.control.header.Type = 0
	n, _, errno := unix.RawSyscall(unix.SYS_RECVMSG, uintptr(fd), uintptr(unsafe.Pointer(&r.message)), 0)
	if errno != 0 {
		return 0, time.Time{}, errno
	}
	if r.control.header.Type != unix.SCM_TIMESTAMPNS {
		return int(n), time.Time{}, nil
	}
	now := time.Now()
	waited := now.Sub(time.Unix(r.control.arrival.Unix()))
	return int(n), now.Add(-min(max(waited, 0), longestWait)), nil
}
