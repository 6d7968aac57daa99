//go:build linux && !portable

package conn

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"mc47/internal/net/nonblock"
)

const (
	// A pump with many sockets rests between sweeps, so that one wake-up serves
	// many packets. A flush ends the rest at once.
	manySockets = 8
	rest        = 6 * time.Millisecond

	// lookPeriod is how often a pump that is lent reads the few sockets whose ping is being
	// measured. The kernel dates a read by its last bytes, so the answer should be those.
	lookPeriod = 12 * time.Millisecond

	// Those looks cost wake-ups, so they are for the keep-alives of one tick in so many,
	// and for each socket's first. The others are known to within a tick.
	timedTicks = 16

	readSize = 16 << 10 // from one socket in one sweep, so that none can starve the others
)

// reading is a pump's state as a reader.
type reading struct {
	behind  bool // some socket is known to hold more than the last sweep took
	ticks   int  // that it was lent for
	sweptAt time.Time
	unswept time.Duration // how long the bytes of the present sweep may have waited for the tick
	timed   []*pumped     // those that owe the answer to a keep-alive
	events  [512]unix.EpollEvent
	input   [readSize]byte
	clock   nonblock.DatedReceiver

	sweptLent bool // so bytes have waited since, even if it is lent no more
}

// read takes what has to be read by now. It returns when to read again, or zero for no set time.
func (p *pump) read() (next time.Time) {
	if p.lent.Load() && !p.behind {
		p.readTimed()
		return p.nextLook()
	}
	some := p.sweep()
	if some && !p.behind && len(p.sockets) >= manySockets {
		return time.Now().Add(rest)
	}
	p.alarm.arm()
	if len(p.busy) > 0 {
		return time.Now().Add(retryPeriod)
	}
	return time.Time{}
}

// nextLook is when a pump that is lent has something to do by itself.
func (p *pump) nextLook() time.Time {
	switch {
	case len(p.busy) > 0:
		return time.Now().Add(rest)
	case len(p.timed) > 0:
		return time.Now().Add(lookPeriod)
	default:
		return time.Time{}
	}
}

// sweep reads once from each socket that has bytes, and reports whether there were some.
func (p *pump) sweep() (some bool) {
	p.behind = false
	now := time.Now()
	lent := p.lent.Load()
	p.unswept = 0
	if lent || p.sweptLent {
		p.unswept = now.Sub(p.sweptAt)
	}
	p.sweptAt, p.sweptLent = now, lent
	for range len(p.sockets)/len(p.events) + 1 {
		ready := nonblock.Ready(p.epoll, p.events[:])
		for group := range slices.Chunk(ready, groupSize) {
			p.readGroup(group)
			some = true
		}
		if len(ready) < len(p.events) {
			break
		}
	}
	p.forgetAnswered()
	return some
}

func (p *pump) readGroup(events []unix.EpollEvent) {
	var sockets [groupSize]*pumped
	for i, event := range events {
		sockets[i] = p.sockets[event.Fd]
	}
	fetchSockets(sockets[:len(events)])
	for i, event := range events {
		p.readOnce(sockets[i], event.Events != unix.EPOLLIN)
	}
}

func (p *pump) readTimed() {
	for _, s := range p.timed {
		if s.polled {
			p.readOnce(s, false)
		}
	}
	p.forgetAnswered()
}

func (p *pump) noteTimed(s *pumped) {
	worthLooks := !p.lent.Load() || p.ticks%timedTicks == 0 || !s.everTimed
	if worthLooks && !s.timed && s.owesAnswer.Load() {
		s.timed, s.everTimed = true, true
		p.timed = append(p.timed, s)
	}
}

func (p *pump) forgetAnswered() {
	p.timed = slices.DeleteFunc(p.timed, func(s *pumped) bool {
		s.timed = s.owesAnswer.Load() && !s.Closed()
		return !s.timed
	})
}

func (p *pump) readOnce(s *pumped, ending bool) {
	input := p.input[:]
	if s.throttled {
		input = input[:readBufferSize] // what is read has to wait in memory
	}
	n, err := p.receive(s, input)
	if n == 0 {
		if !errors.Is(err, unix.EAGAIN) && !errors.Is(err, unix.EINTR) {
			p.poll(s, false)
			s.ended = true
			p.list(s)
		}
		return
	}
	s.receive(input[:n])
	s.throttled = s.inbox.pause(s.Conn, n == len(input), s.resume)
	if s.throttled {
		p.poll(s, false)
		return
	}
	if n == len(input) || ending { // more bytes wait, or the end of them
		p.behind = true
		_ = p.watch(s, unix.EPOLL_CTL_MOD)
	}
}

func (p *pump) receive(s *pumped, input []byte) (n int, err error) {
	s.arrived, s.doubt = time.Time{}, 0
	if s.timed {
		n, s.arrived, err = p.clock.Receive(s.fd, input)
		return n, err
	}
	s.doubt = p.unswept
	return nonblock.Receive(s.fd, input)
}
