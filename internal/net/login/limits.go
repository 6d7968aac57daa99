package login

import (
	"net/netip"
	"time"

	"mc47/internal/net/kick"
	"mc47/internal/net/limit"
)

// What one address may do. A school behind one router fits.
const (
	maxPerAddress = 64 // connections at once
	loginBurst    = 64
	loginPeriod   = 2 * time.Second
)

const (
	// maxEarly bounds the connections that have not logged in. The oldest makes
	// way, so that idle sockets cannot keep players out.
	maxEarly = 2048
	// maxLeaving bounds the refused sockets that stay open to deliver their reason.
	maxLeaving = 1024
)

const (
	tooManyConnections = "Too many connections from your address"
	tooManyLogins      = "Too many logins from your address. Wait a few seconds and try again."
	tooManyEarly       = "Too many connections are waiting to log in"
	tooManySockets     = "Too many connections for the server's limit on open files"
)

// RestLimits lifts or restores the limits on connections, logins and log lines.
func (l *Lobby) RestLimits(rest bool) { l.resting.Store(rest) }

func (l *Lobby) exempt(ip netip.Addr) bool {
	return l.resting.Load() || ip.IsLoopback() || l.trusts(ip)
}

// admit takes in a new visitor, and reports whether it may stay.
func (l *Lobby) admit(v *visitor) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open[v], v.arrived, v.place = struct{}{}, l.ticks, l.early.PushBack(v)
	if !l.count(v) {
		l.turnAway(v, kick.ConnectionLimit.Saying(tooManyConnections))
		return false
	}
	for l.early.Len() > maxEarly && !l.resting.Load() {
		l.turnAway(l.oldest(), kick.ConnectionLimit.Saying(tooManyEarly))
	}
	// The newcomer is the last to go, when all the other sockets are players'.
	room := limit.GameSockets() - leavingSockets()
	for len(l.open)-l.leaving > room && l.early.Len() > 0 {
		l.turnAway(l.oldest(), kick.ConnectionLimit.Saying(tooManySockets))
	}
	return !v.Closed()
}

func leavingSockets() int { return min(maxLeaving, limit.GameSockets()/8) }

// count charges the visitor's address with a connection, if it has room for one.
func (l *Lobby) count(v *visitor) bool {
	ip := limit.IP(v.RemoteAddr())
	if l.exempt(ip) {
		return true
	}
	if !l.connections.Acquire(ip) {
		return false
	}
	v.countedAs = ip
	return true
}

func (l *Lobby) uncount(v *visitor) {
	if v.countedAs.IsValid() {
		l.connections.Release(v.countedAs)
		v.countedAs = netip.Addr{}
	}
}

// attemptLogin runs try unless the visitor's address has logged in too often.
func (l *Lobby) attemptLogin(v *visitor, try func() (charge bool)) error {
	if ip := limit.IP(v.RemoteAddr()); l.exempt(ip) {
		try()
	} else if !l.logins.Attempt(ip, try) {
		return kick.LoginLimit.Saying(tooManyLogins)
	}
	return nil
}

// These two need l.mu.

func (l *Lobby) oldest() *visitor { return l.early.Front().Value.(*visitor) }

func (l *Lobby) turnAway(v *visitor, reason kick.Reason) {
	l.early.Remove(v.place)
	v.Kick(reason)
	if l.leaving >= leavingSockets() {
		_ = v.socket.Close()
		delete(l.open, v)
	} else if !v.turnedAway {
		v.turnedAway = true
		l.leaving++
	}
}
