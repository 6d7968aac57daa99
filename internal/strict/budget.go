package strict

const (
	// A move costs 100 and a tick earns 101, since no two clocks agree.
	moveCost = 100
	tickPay  = 101

	// Reserve is how many moves a client may be ahead of time.
	Reserve = 30

	// backlogTicks is how long a server that was slow may take over the moves that piled up.
	backlogTicks = 100
)

// Budget holds a client to one move for each tick. The zero value has the Reserve.
type Budget struct {
	balance  int // beyond the reserve
	backlog  int // ticks left
	lateness int // as of the last tick
	silence  int // ticks without an answer
}

// Spend pays for one move.
func (b *Budget) Spend() Fault {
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
	b.balance, b.backlog = min(b.balance+min(ticks, MaxStall)*tickPay, MaxStall*tickPay), backlogTicks
}

// EndTick earns a tick's pay. Moves that are held up hold up the answers behind
// them, so a client can be owed no more ticks than its answers are late. After a
// stall it keeps all for a while, since one that is short of time catches up by degrees.
func (b *Budget) EndTick(lateness int) {
	b.silence++
	if lateness <= b.lateness {
		b.silence = 0
	}
	b.lateness = lateness
	if b.silence >= stallTicks {
		b.backlog = max(b.backlog, MaxLateness)
	}
	if b.backlog > 0 {
		b.backlog, lateness = b.backlog-1, MaxStall
	}
	b.balance = min(b.balance, lateness*tickPay) + tickPay
}
