package conn

import (
	"sync"
	"time"

	"mc47/internal/net/packet"
	"mc47/internal/prefetch"
)

// What one connection may send at once. A real client that stalls for 30
// seconds then sends 600 moves, and a few thousand packets at most.
const (
	MaxBurst      = 8192
	MaxBurstBytes = 3 << 20
)

// What each tick gives back of that allowance. Vanilla has no limit, but a full
// burst of moves takes several ticks' time, so nobody may send one every tick.
const (
	PacketsPerTick = 128
	BytesPerTick   = 256 << 10
)

// What one connection may have waiting. Throttling keeps it below this, except in stepped ticks.
const (
	maxWaiting      = 4 * MaxBurst
	maxWaitingBytes = 16 << 20
)

// What a tick takes on. Without a bound, a slow tick would leave more packets
// for the next, which would be slower still.
const (
	FairShare = 4    // packets of each connection
	Surplus   = 2048 // further packets of all together

	// Patience is for how many ticks in a row a connection can have packets left
	// over before it is throttled: read only when none of its packets wait. The
	// rest stay in the socket, where they cost the server nothing.
	Patience = 20

	smallPacket = 64 // bytes: more than any move, and too few to be worth inflating
)

// Received is a play packet that waits for the tick.
type Received struct {
	From   *Conn
	Packet packet.Packet
	At     time.Time     // set for keep-alives only
	Doubt  time.Duration // by how much At may be too late
	Size   int           // in bytes

	skimmed []byte // all of the packet, if Packet lacks its NBT
	left    bool   // for the next round
}

// Inbox holds the play packets of all connections in order of arrival.
type Inbox struct {
	pumps pumps

	mu      sync.Mutex
	waiting []Received
	round   int

	// Only whoever serves the inbox uses these.
	serving, spare []Received
}

// account is a connection's standing with the inbox.
type account struct {
	allowance             usage
	waiting, waitingBytes int

	leftIn  int // the last round that left some over
	behind  int // rounds in a row that did
	resume  func()
	resumed bool // it has not been read since
}

func (a *account) throttled() bool { return a.behind >= Patience }

// usage is how much of its allowance a connection had used up in a round of the inbox.
type usage struct{ round, packets, bytes int }

// spend charges one packet, and reports whether the allowance covers it.
func (u *usage) spend(round, size int) bool {
	rested := min(round-u.round, MaxBurst/PacketsPerTick) // which gives all of it back
	u.round = round
	u.packets = max(u.packets-rested*PacketsPerTick, 0) + 1
	u.bytes = max(u.bytes-rested*BytesPerTick, 0) + size
	return u.packets <= MaxBurst && u.bytes <= MaxBurstBytes
}

func (in *Inbox) put(r Received) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	a := &r.From.account
	if r.Packet == nil { // an empty frame, which costs time to read all the same
		return a.allowance.spend(in.round, r.Size)
	}
	// What piled up in the socket of a throttled client is no flood of its making.
	if excused := a.throttled() && r.Size <= smallPacket; !excused && !a.allowance.spend(in.round, r.Size) {
		return false
	}
	if a.waiting >= maxWaiting || a.waitingBytes > maxWaitingBytes {
		return false
	}
	in.waiting = append(in.waiting, r)
	free := in.waiting[len(in.waiting):cap(in.waiting)]
	prefetch.OfSlice(free[:min(len(free), 1)]).Fetch() // or the next unlock would wait for it
	a.waiting++
	a.waitingBytes += r.Size
	r.From.received.Add(1)
	return true
}

// pause follows each read, given whether the socket may hold more. If it reports
// true, the next read has to wait for a call of resume.
func (in *Inbox) pause(c *Conn, more bool, resume func()) bool {
	in.mu.Lock()
	defer in.mu.Unlock()
	a := &c.account
	if a.resumed && !more {
		a.behind = 0
	}
	a.resumed = false
	if !a.throttled() || a.waiting == 0 {
		return false
	}
	a.resume = resume
	c.paused.Store(true)
	return true
}
