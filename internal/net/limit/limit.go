// Package limit keeps one address from using up what all have to share.
// Any goroutine may use its types.
package limit

import (
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// maxRemembered bounds the addresses that a Rate keeps track of.
const maxRemembered = 1 << 14

// IP returns a peer's address, with no zone and with IPv4 never mapped into IPv6.
func IP(peer net.Addr) netip.Addr {
	tcp, _ := peer.(*net.TCPAddr)
	return tcp.AddrPort().Addr().Unmap().WithZone("")
}

// household is what shares an allowance. A public IPv6 customer owns a whole /64.
func household(ip netip.Addr) netip.Addr {
	if ip.Is6() && ip.IsGlobalUnicast() && !ip.IsPrivate() {
		return netip.PrefixFrom(ip, 64).Masked().Addr()
	}
	return ip
}

// Count limits how many of something an address holds at once.
type Count struct {
	Max int

	mu   sync.Mutex
	held map[netip.Addr]int
}

// Acquire takes one, if the address has fewer than Max.
func (c *Count) Acquire(ip netip.Addr) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	ip = household(ip)
	if c.held[ip] >= c.Max {
		return false
	}
	if c.held == nil {
		c.held = map[netip.Addr]int{}
	}
	c.held[ip]++
	return true
}

// Release gives back what Acquire took.
func (c *Count) Release(ip netip.Addr) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ip = household(ip)
	c.held[ip]--
	if c.held[ip] == 0 {
		delete(c.held, ip)
	}
}

// Rate limits how often an address does something: Burst times at once, and
// then once in each Period.
type Rate struct {
	Burst  int
	Period time.Duration

	mu      sync.Mutex
	buckets map[netip.Addr]*rate.Limiter
}

// Attempt runs try, unless the address has used up its allowance, and reports
// whether it did. It charges the address if try says so. Attempts run one at a
// time, so that many at once gain nothing.
func (r *Rate) Attempt(ip netip.Addr, try func() (charge bool)) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	ip = household(ip)
	bucket := r.buckets[ip]
	if bucket != nil && bucket.Tokens() < 1 {
		return false
	}
	if !try() {
		return true
	}
	if bucket == nil {
		r.makeRoom()
		bucket = rate.NewLimiter(rate.Every(r.Period), r.Burst)
		r.buckets[ip] = bucket
	}
	return bucket.Allow()
}

// makeRoom forgets those who have rested, and any others over half the bound.
func (r *Rate) makeRoom() {
	if r.buckets != nil && len(r.buckets) < maxRemembered {
		return
	}
	kept := map[netip.Addr]*rate.Limiter{}
	for ip, bucket := range r.buckets {
		if len(kept) < maxRemembered/2 && bucket.Tokens() < float64(r.Burst) {
			kept[ip] = bucket
		}
	}
	r.buckets = kept
}
