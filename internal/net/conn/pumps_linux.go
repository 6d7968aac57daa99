//go:build linux && !portable

package conn

import (
	"net"
	"runtime"
	"sync"

	"golang.org/x/sys/unix"

	"mc47/internal/net/nonblock"
)

// pumps shares an inbox's connections among a pump for every second core.
type pumps struct {
	mu   sync.Mutex
	load map[*pump]int

	turns turns
}

func (ps *pumps) acquire() (*pump, error) {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	var least *pump
	for p, load := range ps.load {
		if least == nil || load < ps.load[least] {
			least = p
		}
	}
	if len(ps.load) < max(1, runtime.GOMAXPROCS(0)/2) {
		var err error
		least, err = newPump(ps)
		if err != nil {
			return nil, err
		}
		if ps.load == nil {
			ps.load = map[*pump]int{}
		}
		go least.run()
	}
	ps.load[least]++
	return least, nil
}

// release notes that some of a pump's sockets have closed, and reports whether it has more.
func (ps *pumps) release(p *pump, closed int) bool {
	ps.mu.Lock()
	defer ps.mu.Unlock()
	ps.load[p] -= closed
	if ps.load[p] == 0 {
		delete(ps.load, p)
	}
	return ps.load[p] > 0
}

// handToPump has a pump serve the connection to its end. It reports false if none can yet.
func (c *Conn) handToPump() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.writing || c.Closed() {
		return false
	}
	fd, ok := duplicate(c.socket)
	if !ok {
		return false
	}
	p, err := c.inbox.pumps.acquire()
	if err != nil {
		_ = unix.Close(fd)
		return false
	}
	_ = c.socket.Close()          // or Go's own poller would wake for each packet too
	_ = nonblock.DateArrivals(fd) // without it, a ping includes the wait for its read
	c.pumpDone = make(chan struct{})
	s := &pumped{Conn: c, pump: p, fd: fd}
	s.resume = s.call
	c.scribe = s
	c.wakeWriter()
	return true
}

func duplicate(socket net.Conn) (fd int, ok bool) {
	tcp, ok := socket.(*net.TCPConn)
	if !ok {
		return 0, false
	}
	raw, err := tcp.SyscallConn()
	if err != nil || raw.Control(func(original uintptr) { fd, err = unix.FcntlInt(original, unix.F_DUPFD_CLOEXEC, 0) }) != nil {
		return 0, false
	}
	return fd, err == nil
}
