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

	// A pump with a crowd of them sweeps once a tick, just before it is due. That spares
	// wake-ups, and the bare acknowledgement that the kernel sends after an early read.
	crowdOfSockets = 64
	spareLead      = 1500 * time.Microsecond // a timer can be a millisecond late

	// lookPeriod is how often it meanwhile reads the few sockets whose ping is being
	// measured. The kernel dates a read by its last bytes, so the answer should be those.
	lookPeriod = 12 * time.Millisecond

	readSize = 16 << 10 // from one socket in one sweep, so that none can starve the others
)

// reading is a pump's state as a reader.
type reading struct {
	sweptFor  time.Time     // the tick before which the sockets were last read
	sweepTime time.Duration // that such a sweep has lately taken
	timed     []*pumped     // those that owe the answer to a keep-alive
	events    [512]unix.EpollEvent
	input     [readSize]byte
	clock     nonblock.DatedReceiver
}

// read takes what has to be read by now. It returns the end of the pump's rest, or zero for none.
func (p *pump) read() (restUntil time.Time) {
	now, due := time.Now(), p.pumps.tickDue()
	if len(p.sockets) >= crowdOfSockets && now.Before(due.Add(rest)) {
		return p.readForTick(now, due)
	}
	some, more := p.sweep()
	if some && !more && len(p.sockets) >= manySockets {
		return time.Now().Add(rest)
	}
	return time.Time{}
}

func (p *pump) readForTick(now, due time.Time) (restUntil time.Time) {
	restUntil = due.Add(-p.sweepTime - spareLead)
	if now.Before(restUntil) {
		p.readTimed()
	} else {
		if p.sweptFor != due {
			_, more := p.sweep()
			if more {
				return time.Time{}
			}
			p.sweptFor = due
			p.sweepTime += (min(time.Since(now), lookPeriod) - p.sweepTime) / 4
		}
		restUntil = now.Add(rest)
	}
	if len(p.busy) > 0 {
		return earlier(restUntil, now.Add(rest))
	}
	if len(p.timed) > 0 {
		return earlier(restUntil, now.Add(lookPeriod))
	}
	return restUntil
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// sweep reads once from each socket that has bytes. It reports whether there were
// some, and whether any is known to have more.
func (p *pump) sweep() (some, more bool) {
	for range len(p.sockets)/len(p.events) + 1 {
		ready := nonblock.Ready(p.epoll, p.events[:])
		for group := range slices.Chunk(ready, groupSize) {
			left := p.readGroup(group)
			some, more = true, more || left
		}
		if len(ready) < len(p.events) {
			break
		}
	}
	p.forgetAnswered()
	return some, more
}

func (p *pump) readGroup(events []unix.EpollEvent) (more bool) {
	var sockets [groupSize]*pumped
	for i, event := range events {
		sockets[i] = p.sockets[event.Fd]
	}
	fetchSockets(sockets[:len(events)])
	for i, event := range events {
		left := p.readOnce(sockets[i], event.Events != unix.EPOLLIN)
		more = more || left
	}
	return more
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
	if !s.timed && s.owesAnswer.Load() {
		s.timed = true
		p.timed = append(p.timed, s)
	}
}

func (p *pump) forgetAnswered() {
	p.timed = slices.DeleteFunc(p.timed, func(s *pumped) bool {
		s.timed = s.owesAnswer.Load() && !s.Closed()
		return !s.timed
	})
}

// readOnce reports whether more bytes wait, or the end of them.
func (p *pump) readOnce(s *pumped, ending bool) (more bool) {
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
		return false
	}
	s.receive(input[:n])
	s.throttled = s.inbox.pause(s.Conn, n == len(input), s.call)
	if s.throttled {
		p.poll(s, false)
		return false
	}
	more = n == len(input) || ending
	if more {
		_ = p.watch(s, unix.EPOLL_CTL_MOD)
	}
	return more
}

func (p *pump) receive(s *pumped, input []byte) (n int, err error) {
	if len(p.sockets) >= crowdOfSockets { // the tick that follows will write to it
		nonblock.DelayAcknowledgement(s.fd)
	}
	s.arrived = time.Time{}
	if s.timed {
		n, s.arrived, err = p.clock.Receive(s.fd, input)
		return n, err
	}
	return nonblock.Receive(s.fd, input)
}
