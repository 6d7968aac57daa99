package play

// UseGoroutines has up to some goroutines tick the realms, however little work those have.
func (g *Game) UseGoroutines(most int) { g.crew.most, g.crew.worth = most, 0 }

// LimitGoroutines leaves it to the game whether to use them.
func (g *Game) LimitGoroutines(most int) { g.crew.most = most }

func (g *Game) RecordTo(journal Journal) { g.journal = journal }
