package watch

import (
	"errors"
	"slices"
	"sync"

	"mc47/internal/net/packet"
)

// Guard watches a connection for a client that tests a server. It keeps what the
// server does wrong, but not what the client does, which may well be the test.
type Guard struct {
	watcher *Watcher

	mu    sync.Mutex
	found []Finding
	lost  bool // the handshake went as raw bytes, so the state is unknown
}

// NewGuard returns a Guard that expects a handshake.
func NewGuard() *Guard { return &Guard{watcher: New(Options{})} }

// Tap is a dial.Tap.
func (g *Guard) Tap(from packet.Side, data []byte) {
	seen := g.watcher.See(from, data)
	if from == packet.Client {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.lost = g.lost || seen.Set.State == packet.InHandshake
	if !g.lost {
		g.found = append(g.found, seen.Findings...)
	}
}

// Take returns the findings since the last call as an error, leaving out those
// that are allowed because vanilla does the same.
func (g *Guard) Take(allowed ...Rule) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	var broken []error
	for _, finding := range g.found {
		if !slices.Contains(allowed, finding.Rule) {
			broken = append(broken, finding)
		}
	}
	g.found = nil
	return errors.Join(broken...)
}
