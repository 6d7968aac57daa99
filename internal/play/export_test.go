package play

import "sync"

// StepInParallel is Step with each realm on a goroutine of its own.
func (g *Game) StepInParallel() {
	g.stepped = true
	g.beforeRealms()
	var realms sync.WaitGroup
	for _, r := range g.realms {
		realms.Go(r.tick)
	}
	realms.Wait()
	g.afterRealms()
}

func (g *Game) RecordTo(journal Journal) { g.journal = journal }
