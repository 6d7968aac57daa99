package limit

import (
	"net"
	"net/netip"
	"slices"
	"sync"
)

// Seats bounds the connections of RCON or HTTP to SideSockets. A newcomer always
// gets in, and the connection that has been idle longest makes way.
type Seats struct {
	// PerAddress, unless 0, is how many an address other than loopback may hold.
	PerAddress int

	mu    sync.Mutex
	taken []seat // longest idle first
}

type seat struct {
	conn      net.Conn
	household netip.Addr
	favoured  bool
}

// Take seats a new connection, and closes those that have to make way for it.
// It reports whether there were any.
func (s *Seats) Take(conn net.Conn) (evicted bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	before := len(s.taken)
	from := household(IP(conn.RemoteAddr()))
	neighbour := func(other seat) bool { return other.household == from }
	if s.PerAddress > 0 && from.IsValid() && !from.IsLoopback() {
		s.makeRoom(s.PerAddress, neighbour)
	}
	s.makeRoom(SideSockets(), func(seat) bool { return true })
	s.taken = append(s.taken, seat{conn: conn, household: from})
	return len(s.taken) <= before
}

// makeRoom leaves fewer than a limit of the seats that count. The favoured go only
// once they hold over three quarters, which leaves newcomers time to become so.
func (s *Seats) makeRoom(limit int, counts func(seat) bool) {
	for {
		counted := slices.DeleteFunc(slices.Clone(s.taken), func(st seat) bool { return !counts(st) })
		if len(counted) < limit {
			return
		}
		leaver := counted[0]
		plain := slices.DeleteFunc(counted, func(st seat) bool { return st.favoured })
		if 4*len(plain) >= limit {
			leaver = plain[0]
		}
		s.remove(leaver.conn)
		_ = leaver.conn.Close()
	}
}

// Use notes that a connection is not idle, and whether it is now one that a flood
// of idle ones must not push out.
func (s *Seats) Use(conn net.Conn, favoured bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	used, seated := s.remove(conn)
	if seated {
		used.favoured = favoured
		s.taken = append(s.taken, used)
	}
}

// Leave frees the seat of a connection that has closed, if it still has one.
func (s *Seats) Leave(conn net.Conn) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.remove(conn)
}

func (s *Seats) remove(conn net.Conn) (removed seat, found bool) {
	i := slices.IndexFunc(s.taken, func(st seat) bool { return st.conn == conn })
	if i < 0 {
		return seat{}, false
	}
	removed = s.taken[i]
	s.taken = slices.Delete(s.taken, i, i+1)
	return removed, true
}
