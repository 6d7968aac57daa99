package nonblock

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// Receive reads from a non-blocking socket. Unlike read, it skips the file layer.
func Receive(fd int, p []byte) (int, error) { return transfer(unix.SYS_RECVFROM, fd, p, 0) }

// Transmit writes to a non-blocking socket.
func Transmit(fd int, p []byte) (int, error) {
	return transfer(unix.SYS_SENDTO, fd, p, unix.MSG_NOSIGNAL)
}

func transfer(call uintptr, fd int, p []byte, flags uintptr) (int, error) {
	n, _, errno := unix.RawSyscall6(call, uintptr(fd), uintptr(unsafe.Pointer(unsafe.SliceData(p))), uintptr(len(p)), flags, 0, 0)
	if errno != 0 {
		return 0, errno
	}
	return int(n), nil
}

// Ready fills a buffer with the events that an epoll has now, and returns them.
func Ready(epoll int, buffer []unix.EpollEvent) []unix.EpollEvent {
	n, _, errno := unix.RawSyscall6(unix.SYS_EPOLL_PWAIT, uintptr(epoll), uintptr(unsafe.Pointer(unsafe.SliceData(buffer))), uintptr(len(buffer)), 0, 0, 0)
	if errno != 0 {
		return nil
	}
	return buffer[:n]
}

// DelayAcknowledgement keeps the next read from sending a packet of its own. The kernel
// then acknowledges with the next write, or after its usual delay.
func DelayAcknowledgement(fd int) {
	var quick int32
	_, _, _ = unix.RawSyscall6(unix.SYS_SETSOCKOPT, uintptr(fd), unix.IPPROTO_TCP, unix.TCP_QUICKACK, uintptr(unsafe.Pointer(&quick)), unsafe.Sizeof(quick), 0)
}
