// Package login takes a connection from its first byte to the game's door:
// limits, proxies' headers, handshake, server list pings and login.
package login

import (
	"container/list"
	"context"
	"errors"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"mc47/internal/net/conn"
	"mc47/internal/net/kick"
	"mc47/internal/net/limit"
	"mc47/internal/net/peers"
)

// loginTicks is how long a connection may take to reach play.
const loginTicks = 600

// acceptPause keeps a lack of file descriptors from spinning the accept loop.
const acceptPause = 100 * time.Millisecond

// Options say whom a lobby lets in, and how it learns who they are.
type Options struct {
	Peers    peers.Rule // who may join while names are not verified
	Verifier *Verifier  // nil unless in online mode

	Forwarding       bool     // a proxy names the player in the handshake
	ForwardingTokens []string // it has to send one of these, if there are any
	ProxyProtocol    bool     // trusted proxies begin with a PROXY header
	TrustedProxies   []netip.Prefix
}

// Lobby serves a listener's connections, each on its own goroutine.
type Lobby struct {
	// Inbox receives the packets of those who are in play.
	Inbox conn.Inbox
	// Meter counts the bytes of all connections.
	Meter conn.Meter
	// Ended counts the connections that have closed, by the kind of their reason.
	Ended [kick.Kinds]atomic.Int64

	options       Options
	log, quietLog *zap.Logger
	status        atomic.Pointer[Status]
	serving       sync.WaitGroup
	requested     chan struct{}

	resting     atomic.Bool
	connections limit.Count
	logins      limit.Rate

	mu       sync.Mutex
	open     map[*visitor]struct{}
	early    list.List // the visitors who have yet to log in, oldest first
	leaving  int       // those who were turned away, and are still open
	ticks    int
	requests []Request
}

// visitor is a connection, and what it holds of the lobby.
type visitor struct {
	*conn.Conn
	socket    net.Conn
	log       *zap.Logger
	countedAs netip.Addr // in Lobby.connections, if valid

	// Lobby.mu guards these.
	arrived    int           // the lobby's tick
	place      *list.Element // in Lobby.early
	turnedAway bool
}

// NewLobby returns a lobby. SetStatus must be called before Serve.
func NewLobby(options Options, log *zap.Logger) *Lobby {
	return &Lobby{
		options:     options,
		log:         log,
		quietLog:    limit.Log(log),
		connections: limit.Count{Max: maxPerAddress},
		logins:      limit.Rate{Burst: loginBurst, Period: loginPeriod},
		requested:   make(chan struct{}, 1),
		open:        map[*visitor]struct{}{},
	}
}

// Serve accepts connections until the listener is closed. It then kicks those
// that are left, and waits for their goroutines.
func (l *Lobby) Serve(listener net.Listener) {
	ctx, stop := context.WithCancel(context.Background())
	for {
		socket, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil {
			l.quietLog.Warn("cannot accept a connection", zap.Error(err))
			time.Sleep(acceptPause)
			continue
		}
		l.add(ctx, socket)
	}
	l.each(func(v *visitor) { v.Kick(kick.Other.Saying("Server closed")) })
	stop()
	l.serving.Wait()
}

func (l *Lobby) add(ctx context.Context, socket net.Conn) {
	v := &visitor{socket: socket, log: l.quietLog}
	if l.resting.Load() {
		v.log = l.log
	}
	v.Conn = conn.Open(socket, v.log)
	v.Meter = &l.Meter
	admitted := l.admit(v)
	l.serving.Go(func() {
		var err error
		if admitted {
			err = l.greet(ctx, v)
		}
		v.Finish(err)
		l.remove(v)
	})
}

func (l *Lobby) remove(v *visitor) {
	l.uncount(v)
	l.Ended[v.Reason().Kind].Add(1)
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.open, v)
	l.early.Remove(v.place)
	if v.turnedAway {
		l.leaving--
	}
}

func (l *Lobby) each(do func(*visitor)) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for v := range l.open {
		do(v)
	}
}

// Age passes wall-clock time on to every connection's time-outs.
func (l *Lobby) Age(elapsed time.Duration) { l.each(func(v *visitor) { v.Age(elapsed) }) }

// Tick drops the connections that dawdle.
func (l *Lobby) Tick() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.ticks++; l.early.Len() > 0 && l.ticks-l.oldest().arrived > loginTicks; {
		l.turnAway(l.oldest(), kick.Timeout.Saying("Took too long to log in"))
	}
}

// Requested signals that there may be requests to take.
func (l *Lobby) Requested() <-chan struct{} { return l.requested }

// TakeRequests hands over the login requests made since the last call, oldest first.
func (l *Lobby) TakeRequests() []Request {
	l.mu.Lock()
	defer l.mu.Unlock()
	requests := l.requests
	l.requests = nil
	return requests
}

// Waiting is the number of requests that have not been taken.
func (l *Lobby) Waiting() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.requests)
}

// Connections is the number of open sockets, in any phase.
func (l *Lobby) Connections() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.open)
}

func (l *Lobby) request(v *visitor, r Request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.early.Remove(v.place)
	l.requests = append(l.requests, r)
	select {
	case l.requested <- struct{}{}:
	default:
	}
}
