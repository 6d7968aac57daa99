package judge

import (
	"context"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/conform/watch"
	"mc47/internal/net/packet"
)

const (
	maxGreetings = 64   // connections at a time that have not been admitted
	keyBits      = 1024 // vanilla's
)

// Options say where a client joins, and how it is judged.
type Options struct {
	Listen    string        // HOST:PORT
	Wait      time.Duration // for somebody to join
	Timeout   time.Duration // for a client that is silent, or owes an answer
	Tolerance float64       // in blocks, for a position
	Log       *session.Log  // watches every connection
}

// Scene is what a Host puts a client through.
type Scene struct {
	rules []string
	// play returns the results so far, also with an error that ends it early.
	play func(context.Context, *Host) ([]report.Result, error)
}

// Rules names all the results that a scene can have.
func (s Scene) Rules() []string {
	return append(session.Rules(packet.Client), s.rules...)
}

// Host is a server that judges the client that joins it.
type Host struct {
	options  Options
	results  *report.Report
	listener net.Listener
	key      *rsa.PrivateKey

	joins   chan *link    // each has sent its Login Start
	illegal chan error    // why a connection ended before that, if it broke a rule
	full    chan struct{} // closed once no more joins are wanted

	mu      sync.Mutex
	refused string // the last reason
}

// Listen opens a port.
func Listen(options Options, results *report.Report) (*Host, error) {
	key, err := rsa.GenerateKey(rand.Reader, keyBits)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", options.Listen)
	if err != nil {
		return nil, fmt.Errorf("cannot open the port: %w", err)
	}
	return newHost(options, results, listener, key), nil
}

func newHost(options Options, results *report.Report, listener net.Listener, key *rsa.PrivateKey) *Host {
	return &Host{
		options: options, results: results, listener: listener, key: key,
		joins: make(chan *link), illegal: make(chan error, 1), full: make(chan struct{}),
	}
}

// Addr is where the client connects.
func (h *Host) Addr() net.Addr { return h.listener.Addr() }

// Run plays a scene in real time, and closes the port. An error means that there is no verdict.
func (h *Host) Run(ctx context.Context, scene Scene) error {
	h.results.Note(fmt.Sprintf("Join %s with Minecraft %s within %v.", h.Addr(), packet.Version, h.options.Wait))
	playing, stop := context.WithCancel(ctx)
	var accepting sync.WaitGroup
	accepting.Go(func() { h.accept(playing) })
	results, err := scene.play(playing, h)
	stop()
	_ = h.listener.Close() // it fails only if it is closed already
	accepting.Wait()
	return h.options.Log.Conclude(ctx, packet.Client, session.Judged{Rules: scene.rules, Results: results, Stopped: err}, h.results)
}

func (h *Host) accept(ctx context.Context) {
	var greetings errgroup.Group
	greetings.SetLimit(maxGreetings)
	defer func() { _ = greetings.Wait() }() // none fails
	for {
		socket, err := h.listener.Accept()
		if err != nil {
			return
		}
		greetings.Go(func() error {
			h.greet(ctx, socket)
			return nil
		})
	}
}

// greet hands a connection to the scene, or closes it.
func (h *Host) greet(ctx context.Context, socket net.Conn) {
	context.AfterFunc(ctx, func() { _ = socket.Close() })
	l := newLink(socket, h.options.Log.Connect(watch.Options{Key: h.key}), h.options.Timeout)
	err := l.greet()
	reason, refused := errors.AsType[refusal](err)
	switch {
	case refused:
		h.noteRefusal(string(reason))
		l.refuse(string(reason))
	case errors.Is(err, errIllegal), errors.Is(err, errBrokenFrame):
		select {
		case h.illegal <- err:
		default: // one is enough
		}
	case err == nil:
		select {
		case h.joins <- l:
			return
		case <-h.full:
			l.refuse("Another client is being judged")
		case <-ctx.Done():
		}
	}
	_ = socket.Close()
}

func (h *Host) noteRefusal(reason string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.refused = reason
	h.results.Note("A connection was turned away: " + reason)
}

// awaitJoin returns the next client that has sent its Login Start.
func (h *Host) awaitJoin(ctx context.Context) (*link, error) {
	select {
	case l := <-h.joins:
		// Whoever tried with another version first has found the right one.
		h.options.Log.Forgive(packet.Client, watch.WrongProtocol)
		return l, nil
	case err := <-h.illegal:
		return nil, fmt.Errorf("before the login, %w", err)
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-time.After(h.options.Wait):
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.refused != "" {
		return nil, fmt.Errorf("nobody joined within %v; the last to try was told %q", h.options.Wait, h.refused)
	}
	return nil, fmt.Errorf("nobody joined within %v", h.options.Wait)
}

func silence(limit time.Duration) error { return fmt.Errorf("it sent nothing for %v", limit) }
