//go:build linux && !portable

package conn

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"

	"mc47/internal/net/cfb8"
	"mc47/internal/net/nonblock"
	"mc47/internal/prefetch"
)

const (
	// retryPeriod is for writes that a full socket has refused, and for closing.
	retryPeriod = 2 * time.Millisecond

	// groupSize is how many sockets are fetched, and have their bytes encrypted, together.
	groupSize = 32
)

// pump reads and writes many sockets from one goroutine. That takes one system
// call for each packet read, where a goroutine for each socket takes two and a
// wake-up. It runs for as long as it has sockets.
type pump struct {
	pumps *pumps
	epoll int
	alarm *alarm

	lent   atomic.Bool  // to the tick's goroutine, which sweeps and writes
	worked atomic.Int64 // a Duration, since the last tick

	mu           sync.Mutex
	called       []*pumped // those that are new, have something to write or have closed
	ringing      bool
	answerComing bool // from the tick's goroutine, so a call need not ring

	// Only whoever holds work uses the rest.
	work      sync.Mutex
	workBegan time.Time
	closed    int // sockets that its owner still counts
	sockets   map[int32]*pumped
	busy      []*pumped
	ciphers   cfb8.Group
	reading
}

// pumped is a connection whose socket a pump owns.
type pumped struct {
	*Conn
	pump   *pump
	fd     int
	resume func() // its call, made once

	known, listed, polled bool   // in sockets; in busy; in epoll
	ended                 bool   // nothing more will be read
	throttled             bool   // its last read led to a pause
	timed, everTimed      bool   // in reading.timed
	output                []byte // being written
	written               int
	shut                  bool // nothing more will be written
	closeBy               time.Time
}

func newPump(owner *pumps) (*pump, error) {
	epoll, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	alarm, err := newAlarm(epoll)
	if err != nil {
		return nil, errors.Join(err, unix.Close(epoll))
	}
	return &pump{pumps: owner, epoll: epoll, alarm: alarm, sockets: map[int32]*pumped{}}, nil
}

// call asks its pump to look at the socket.
func (s *pumped) call() {
	p := s.pump
	p.mu.Lock()
	p.called = append(p.called, s)
	heard := p.ringing || p.answerComing
	p.mu.Unlock()
	if !heard {
		p.ring()
	}
}

// ring ends the pump's present or next sleep.
func (p *pump) ring() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ringing = true
	p.alarm.set(time.Unix(1, 0))
}

// setAlarm says when the pump next wakes, unless it has been rung.
func (p *pump) setAlarm(at time.Time) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.ringing {
		p.alarm.set(at)
	}
}

func (p *pump) run() {
	for p.takeTurn() {
		p.alarm.sleep()
	}
	_ = unix.Close(p.epoll)
	_ = p.alarm.file.Close()
}

// takeTurn does all that is due, and sets the alarm. It reports whether sockets are left.
func (p *pump) takeTurn() bool {
	p.beginWork()
	defer p.endWork()
	p.mu.Lock()
	p.ringing = false
	p.mu.Unlock()
	p.write()
	if p.closed > 0 && !p.pumps.release(p, p.closed) {
		return false
	}
	p.closed = 0
	p.setAlarm(p.read())
	return true
}

func (p *pump) beginWork() {
	p.work.Lock()
	p.workBegan = time.Now()
}

func (p *pump) endWork() {
	p.worked.Add(int64(time.Since(p.workBegan)))
	p.work.Unlock()
}

func (p *pump) write() {
	p.answerCalls()
	p.tendBusy()
}

func (p *pump) answerCalls() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.answerComing = false
	for _, s := range p.called {
		if !s.known {
			s.known, p.sockets[int32(s.fd)] = true, s
		}
		p.list(s)
	}
	p.called = slices.Delete(p.called, 0, len(p.called))
}

func (p *pump) list(s *pumped) {
	if !s.listed {
		s.listed = true
		p.busy = append(p.busy, s)
	}
}

// poll starts or stops listening for a socket's bytes.
func (p *pump) poll(s *pumped, on bool) {
	switch {
	case on && !s.polled:
		s.ended = p.watch(s, unix.EPOLL_CTL_ADD) != nil
	case s.polled && !on:
		_ = unix.EpollCtl(p.epoll, unix.EPOLL_CTL_DEL, s.fd, nil)
	}
	s.polled = on
}

// watch asks for one event if the socket has something now, and one whenever more
// comes. Epoll would otherwise test each socket again after it has been read.
func (p *pump) watch(s *pumped, operation int) error {
	return unix.EpollCtl(p.epoll, operation, s.fd, &unix.EpollEvent{Events: unix.EPOLLIN | unix.EPOLLRDHUP | unix.EPOLLET, Fd: int32(s.fd)})
}

func (p *pump) tendBusy() {
	still := p.busy[:0]
	for group := range slices.Chunk(p.busy, groupSize) {
		fetchSockets(group)
		for _, s := range group {
			p.takeOutput(s)
		}
		p.ciphers.Run()
		for _, s := range group {
			idle := p.tend(s)
			if !idle {
				still = append(still, s)
			}
		}
	}
	clear(p.busy[len(still):])
	p.busy = still
}

// fetchSockets asks for the memory of some sockets together, which would else be waited for in turn.
func fetchSockets(sockets []*pumped) {
	for _, s := range sockets {
		prefetch.Of(s).Fetch()
	}
	for _, s := range sockets {
		prefetch.Of(s.Conn).Fetch()
	}
}

// tend writes to a socket, and sees to its closing. It reports whether there is
// nothing more to do for now.
func (p *pump) tend(s *pumped) (idle bool) {
	p.poll(s, !s.ended && !s.paused.Load())
	if s.ended {
		s.Close()
	}
	p.noteTimed(s)
	drained := s.shut || p.drain(s)
	if !s.Closed() {
		s.listed = !drained
		return drained
	}
	if s.closeBy.IsZero() {
		s.closeBy = time.Now().Add(linger)
	}
	// Closing with unread input would reset the connection, and could cost the
	// peer our last packet.
	if (!s.shut || !s.ended) && time.Now().Before(s.closeBy) {
		return false
	}
	delete(p.sockets, int32(s.fd))
	p.closed++
	p.poll(s, false)
	_ = unix.Close(s.fd)
	close(s.pumpDone)
	return true // it stays listed, so that a late call cannot bring it back
}

// takeOutput fetches a socket's next bytes, if the last are written.
func (p *pump) takeOutput(s *pumped) {
	if s.shut || s.written < len(s.output) {
		return
	}
	var last bool
	s.output, last = s.nextToWrite(s.output, &p.ciphers)
	s.written = 0
	if last && len(s.output) == 0 {
		s.shut = true
		_ = unix.Shutdown(s.fd, unix.SHUT_WR)
	}
}

// drain writes until the socket is full, and reports whether all has been written.
func (p *pump) drain(s *pumped) bool {
	for len(s.output) > 0 {
		n, err := nonblock.Transmit(s.fd, s.output[s.written:])
		if errors.Is(err, unix.EAGAIN) || errors.Is(err, unix.EINTR) {
			return false
		}
		if err != nil {
			s.shut, s.ended = true, true
			s.Close()
			return true
		}
		s.written += n
		s.wrote(n)
		p.takeOutput(s)
		p.ciphers.Run()
	}
	return true
}
