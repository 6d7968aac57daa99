//go:build linux && !portable

package conn

import (
	"errors"
	"os"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"mc47/internal/net/nonblock"
)

// alarm lets a pump sleep in Go's own poller, and not in a system call. That
// poller would wake for every packet if it watched the pump's epoll, so it
// watches a second one, which passes on one event each time it is armed.
type alarm struct {
	watched, relay int
	file           *os.File // of relay
	raw            syscall.RawConn
	armed          bool
	event          [1]unix.EpollEvent
	wentOff        func(uintptr) bool
}

func newAlarm(watched int) (*alarm, error) {
	relay, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	err = errors.Join(unix.SetNonblock(relay, true), unix.EpollCtl(relay, unix.EPOLL_CTL_ADD, watched, &unix.EpollEvent{Events: unix.EPOLLONESHOT}))
	a := &alarm{watched: watched, relay: relay, file: os.NewFile(uintptr(relay), "epoll")}
	a.raw, _ = a.file.SyscallConn() // fails only for a nil file
	err = errors.Join(err, a.file.SetReadDeadline(time.Time{}))
	if err != nil {
		return nil, errors.Join(err, a.file.Close())
	}
	a.wentOff = func(uintptr) bool {
		fired := a.armed && len(nonblock.Ready(relay, a.event[:])) > 0
		a.armed = a.armed && !fired
		return fired
	}
	return a, nil
}

// set says when the present or the next sleep ends at the latest. Any goroutine may call it.
func (a *alarm) set(deadline time.Time) { _ = a.file.SetReadDeadline(deadline) }

// arm has the watched epoll's next event end a sleep too.
func (a *alarm) arm() {
	if !a.armed {
		a.event[0] = unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLONESHOT}
		a.armed = unix.EpollCtl(a.relay, unix.EPOLL_CTL_MOD, a.watched, &a.event[0]) == nil
	}
}

func (a *alarm) sleep() { _ = a.raw.Read(a.wentOff) }
