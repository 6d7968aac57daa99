package rcon

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"go.uber.org/zap"

	"mc47/internal/net/limit"
)

const (
	minBackoff = 5 * time.Millisecond
	maxBackoff = time.Second

	// What an address other than loopback may do.
	maxPerAddress = 16 // connections at once
	guessBurst    = 5  // wrong passwords
	guessPeriod   = time.Minute
)

// Serve answers RCON clients on l until ctx ends, and then returns nil. It closes l and every
// connection, and waits for its goroutines. A command under way still gets its reply, so
// run must return even after ctx has ended. Each connection calls run from its own goroutine.
func Serve(ctx context.Context, l net.Listener, password string, run func(line string) string, log *zap.Logger) error {
	if password == "" {
		_ = l.Close()
		return errors.New("RCON needs a password")
	}
	ctx, cancel := context.WithCancel(ctx)
	var goroutines sync.WaitGroup
	defer goroutines.Wait()
	defer cancel()
	goroutines.Go(func() {
		<-ctx.Done()
		_ = l.Close()
	})

	quiet := limit.Log(log)
	seats := &limit.Seats{PerAddress: maxPerAddress}
	guesses := &limit.Rate{Burst: guessBurst, Period: guessPeriod}
	for {
		conn, err := accept(ctx, l, quiet)
		if conn == nil {
			return err
		}
		s := session{conn: conn, password: password, guesses: guesses, seats: seats, run: run, log: quiet, peer: zap.Stringer("peer", conn.RemoteAddr())}
		evicted := seats.Take(conn)
		if evicted {
			quiet.Warn("too many RCON connections: the longest idle made way for a new one", s.peer)
		}
		goroutines.Go(func() {
			defer seats.Leave(conn)
			s.serve(ctx)
		})
	}
}

func limited(ip netip.Addr) bool { return ip.IsValid() && !ip.IsLoopback() }

// accept outlasts passing faults, such as a lack of file descriptors.
// It returns neither a connection nor an error when ctx ends.
func accept(ctx context.Context, l net.Listener, log *zap.Logger) (net.Conn, error) {
	for backoff := minBackoff; ; backoff = min(2*backoff, maxBackoff) {
		conn, err := l.Accept()
		switch {
		case err == nil:
			return conn, nil
		case ctx.Err() != nil:
			return nil, nil
		case errors.Is(err, net.ErrClosed):
			return nil, fmt.Errorf("accepting RCON clients: %w", err)
		}
		log.Warn("RCON cannot accept a client", zap.Error(err), zap.Duration("retry", backoff))
		select {
		case <-time.After(backoff):
		case <-ctx.Done():
		}
	}
}
