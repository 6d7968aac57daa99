package strict

const (
	// A move costs 100 and a tick earns 101, since no two clocks agree.
	moveCost = 100
	tickPay  = 101

	// Reserve is how many moves a client may be ahead of time.
	Reserve = 30

	// backlogTicks is how long a server that was slow may take over the moves that piled up.
	backlogTicks = 100

	// MaxOwed is how many moves a client may make up for by degrees, besides those of one stall.
	// mineflayer drops no tick, however long its machine holds it back.
	MaxOwed = 6000
)

// Budget holds a client to one move for each tick. The zero value has the Reserve.
type Budget struct {
	balance  int // beyond the reserve
	owed     int // pay that the balance had no room for
	moves    int // in this tick
	backlog  int // ticks left in which the client may be catching up
	slow     int // and in which the server may be
	lateness int // as of the last tick
	silence  int // ticks without an answer
}

// Spend pays for one move.
func (b *Budget) Spend() Fault {
	b.moves++
	if b.balance-moveCost < -Reserve*moveCost {
		return Fault{TooManyMoves, 1 - float64(b.balance)/moveCost, Reserve, "moves ahead of time"}
	}
	b.balance -= moveCost
	return Fault{}
}

// Short reports whether half of the reserve is spent.
func (b *Budget) Short() bool { return b.balance < -Reserve*moveCost/2 }

// Excuse allows for ticks that the server was too slow to run, while the client ran its own.
func (b *Budget) Excuse(ticks int) {
	b.backlog, b.slow = max(b.backlog, backlogTicks), backlogTicks
	b.earn(min(ticks, MaxOwed))
}

// Overlook takes back the pay of a tick that the server has run early, to catch up.
func (b *Budget) Overlook() { b.balance -= tickPay }

// EndFrame follows an answer that comes after some moves. A client that is behind runs at least busyMoves in each
// frame. So after fewer it has none to make up for, but for the ticks since the mark that it answered before them.
func (b *Budget) EndFrame(moves, lateness int) {
	if moves > 0 && moves < busyMoves && b.slow == 0 {
		b.keepOnly(lateness)
	}
}

func (b *Budget) keepOnly(ticks int) { b.balance, b.owed = min(b.balance, ticks*tickPay), 0 }

// earn pays for ticks. What is owed comes back no faster than mineflayer catches up.
func (b *Budget) earn(ticks int) {
	repaid := min(b.owed, ticks*(busyMoves-1)*tickPay)
	b.balance += ticks*tickPay + repaid
	surplus := max(b.balance-(MaxStall+1)*tickPay, 0)
	b.balance -= surplus
	b.owed = min(b.owed-repaid+surplus, MaxOwed*tickPay)
}

// EndTick earns a tick's pay. Moves that are held up hold up the answers behind
// them, so a client can be owed no more ticks than its answers are late. One that is
// short of time catches up by degrees, so it keeps all while it stalls or runs many at once.
func (b *Budget) EndTick(lateness int) {
	b.silence++
	if lateness <= b.lateness {
		b.silence = 0
	}
	b.lateness = lateness
	if b.silence >= stallTicks || b.moves >= busyMoves {
		b.backlog = MaxLateness
	}
	b.moves, b.slow = 0, max(b.slow-1, 0)
	if b.backlog > 0 {
		b.backlog--
	} else {
		b.keepOnly(lateness)
	}
	b.earn(1)
}
