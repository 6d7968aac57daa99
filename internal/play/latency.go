package play

import "mc47/internal/net/packet"

const (
	latencyPeriod = 601 // ticks
	// Everyone is sent everyone's latency, which for 2,500 players is over 100 MB.
	// Up to 256 players get theirs in one tick, as in vanilla, and more take turns.
	latenciesPerTick = 256 * 256
)

// sendLatencies gives each player one whole list a period, as it is when its turn comes.
func (g *Game) sendLatencies() {
	if g.ticks%latencyPeriod == 0 {
		g.owedLatencies = append(g.owedLatencies[:0], g.sessions...)
	}
	if len(g.owedLatencies) == 0 {
		return
	}
	ticksLeft := latencyPeriod - g.ticks%latencyPeriod
	served := latencyTurns(len(g.owedLatencies), len(g.sessions), ticksLeft)
	g.span.Only(tabList(packet.TabLatency, g.sessions...))
	for _, s := range g.owedLatencies[:served] {
		if !s.left {
			s.conn.Out.Append(&g.span)
		}
	}
	clear(g.owedLatencies[:served])
	g.owedLatencies = g.owedLatencies[served:]
}

// latencyTurns is how many of those who wait are served in this tick. All are before the period ends.
func latencyTurns(waiting, players, ticksLeft int) int {
	affordable := latenciesPerTick / max(players, 1)
	needed := (waiting + ticksLeft - 1) / ticksLeft
	return min(max(affordable, needed), waiting)
}
