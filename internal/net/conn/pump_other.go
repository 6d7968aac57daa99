//go:build !linux || portable

package conn

// pumps exist only on Linux. Here each connection keeps its own goroutines.
type pumps struct{}

func (*Conn) handToPump() bool { return false }

// BeginTick precedes a tick that the clock has made due. Here sockets are read as bytes come.
func (*Inbox) BeginTick() {}

// EndTick follows that tick's flush.
func (*Inbox) EndTick() {}

// LeaveTicks says that no tick may follow.
func (*Inbox) LeaveTicks() {}
