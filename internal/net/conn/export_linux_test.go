//go:build linux && !portable

package conn

const CrowdOfSockets = crowdOfSockets

// Lent reports whether the next tick works the pumps.
func (in *Inbox) Lent() bool { return len(in.pumps.turns.borrowed) > 0 }
