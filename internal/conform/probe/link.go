package probe

import (
	"context"
	"errors"
	"sync"
	"time"

	"mc47/internal/conform/session"
	"mc47/internal/conform/watch"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// link is the bots' connections and their clock. Tests give the probe one that
// steps a frozen server instead of waiting.
type link interface {
	join(name string) error
	leave(name string)
	// send's failures show in take.
	send(name string, packets []packet.Packet)
	// tick lets one client tick pass.
	tick() error
	// take returns what has arrived, and then why the connection has ended, if it has.
	take(name string) ([]packet.Packet, error)
}

// backlog is how many packets may wait for the next tick. The rest wait in the socket.
const backlog = 2048

// sockets is the link to a server that keeps its own time.
type sockets struct {
	ctx     context.Context
	options Options
	ticks   <-chan time.Time
	open    map[string]*socket
	reading sync.WaitGroup
}

type socket struct {
	conn    *watched
	arrived chan packet.Packet // closed once err is set
	err     error
	close   context.CancelFunc
}

func newSockets(ctx context.Context, options Options, ticks <-chan time.Time) *sockets {
	return &sockets{ctx: ctx, options: options, ticks: ticks, open: map[string]*socket{}}
}

func (l *sockets) join(name string) error {
	limited, cancel := context.WithTimeout(l.ctx, l.options.Timeout)
	defer cancel()
	conn, err := openWatched(limited, l.options)
	if err != nil {
		return err
	}
	err = conn.LogIn(limited, name)
	if err != nil {
		_ = conn.Close()
		return conn.note(err)
	}
	conn.Timeout = l.options.Timeout
	ctx, closeSocket := context.WithCancel(l.ctx)
	s := &socket{conn: conn, arrived: make(chan packet.Packet, backlog), close: closeSocket}
	l.open[name] = s
	l.reading.Go(func() {
		defer close(s.arrived)
		s.err = s.read(ctx)
	})
	return nil
}

func (s *socket) read(ctx context.Context) error {
	defer func() { _ = s.conn.Close() }()
	defer context.AfterFunc(ctx, func() { _ = s.conn.Close() })()
	for {
		p, err := s.conn.Receive()
		if errors.As(err, new(packet.Fault)) {
			continue // the watcher has it, and what follows may show more
		}
		if err != nil {
			return s.conn.note(err)
		}
		select {
		case s.arrived <- p:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (l *sockets) leave(name string) {
	if s := l.open[name]; s != nil {
		s.close()
		delete(l.open, name)
	}
}

func (l *sockets) send(name string, packets []packet.Packet) {
	s := l.open[name]
	// After a close, the reader still has the kick that explains it to find.
	if err := s.conn.Send(packets...); err != nil && !errors.Is(err, dial.ErrClosed) {
		s.close()
	}
}

func (l *sockets) tick() error {
	select {
	case <-l.ticks:
	case <-l.ctx.Done():
	}
	return context.Cause(l.ctx)
}

func (l *sockets) take(name string) (packets []packet.Packet, _ error) {
	s := l.open[name]
	for range backlog {
		select {
		case p, open := <-s.arrived:
			if !open {
				return packets, s.err
			}
			packets = append(packets, p)
		default:
			return packets, nil
		}
	}
	return packets, nil
}

func (l *sockets) close() {
	for name := range l.open {
		l.leave(name)
	}
	l.reading.Wait()
}

func malformed(err error) bool { return errors.As(err, new(wire.MalformedError)) }

// watched is a connection that is part of the session.
type watched struct {
	*dial.Conn
	session *session.Connection
}

func openWatched(ctx context.Context, options Options) (*watched, error) {
	conn, err := dial.Open(ctx, options.Addr)
	if err != nil {
		return nil, err
	}
	w := &watched{Conn: conn, session: options.Log.Connect(watch.Options{})}
	conn.Tap = w.session.Tap
	return w, nil
}

// note shows the session a broken frame, which no tap can, and passes the error on.
func (w *watched) note(err error) error {
	if errors.As(err, new(dial.FrameError)) {
		w.session.SeeBrokenFrame(packet.Server, err)
	}
	return err
}
