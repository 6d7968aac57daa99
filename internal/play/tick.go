package play

import (
	"time"
)

// How often things recur, in ticks.
const (
	timePeriod   = 20
	statusPeriod = 100
)

// Phase names a part of a tick.
type Phase string

// The phases, in the order in which they run. Each realm has its own packets, and each zone the three that follow.
const (
	PhaseLoading  Phase = "loading"  // adopting chunks and players' files
	PhasePackets  Phase = "packets"  // what the clients sent, which includes moving them
	PhaseWorld    Phase = "world"    // weather, block ticks, and sending their changes
	PhaseEntities Phase = "entities" // with block entities, and sending chunks
	PhaseTracker  Phase = "tracker"
	PhaseSessions Phase = "sessions" // what realms left for later, keep-alives, quits and joins
	PhaseSaving   Phase = "saving"
	PhaseFlush    Phase = "flush" // ended by whoever calls Flush

	// PhaseWaiting is no work, and needs several realms. It ends as a realm's turn begins, and for the main realm also once all have had theirs.
	PhaseWaiting Phase = "waiting"
)

// Phases lists those that are work.
var Phases = [...]Phase{PhaseLoading, PhasePackets, PhaseWorld, PhaseEntities, PhaseTracker, PhaseSessions, PhaseSaving, PhaseFlush}

// Tick runs a tick that the clock has made due. Its packets leave with Flush.
// The time serves only to measure pings, and how late the server is.
func (g *Game) Tick(now time.Time) {
	g.stepped, g.now = false, now
	g.tick()
}

// Step is Tick for a tick that is run by hand. It takes as long as it needs to be repeatable.
func (g *Game) Step() {
	g.stepped = true
	g.tick()
}

func (g *Game) tick() {
	g.beginTimedTick()
	g.beforeRealms()
	g.tickRealms()
	g.afterRealms()
}

func (g *Game) beforeRealms() {
	g.ticks++
	g.lobby.Tick()
	g.TakeLogins()
	for _, r := range g.realms {
		r.adoptJobs(g.stepped || g.journal != nil)
	}
	g.Main().endPhase(PhaseLoading)

	g.shareTagCounts()
	g.excuseLateness()
	g.dealPackets()
	g.realmsBusy = true
}

func (g *Game) afterRealms() {
	g.realmsBusy = false
	g.lobby.Inbox.Settle(g.stepped)
	for _, r := range g.realms {
		r.runLater()
	}
	g.tendSessions()
	g.sendMarks()
	g.admitLogins()
	g.runHeld()
	g.sendLatencies()
	if g.statusStale || g.ticks%statusPeriod == 0 {
		g.publishStatus()
	}
	g.Main().endPhase(PhaseSessions)

	g.tendMaps()
	g.tendSave()
	g.Main().endPhase(PhaseSaving)
}

func (g *Game) tendSessions() {
	for i := 0; i < len(g.sessions); {
		s := g.sessions[i]
		if s.gone || s.kicked {
			g.quit(s)
			continue
		}
		s.tick()
		i++
	}
}

// Flush hands each client what it has been sent, for a single write.
func (g *Game) Flush() {
	for i, s := range g.sessions {
		fetchAhead(g.sessions[i:], forFlush)
		s.listen()
		s.flush()
	}
	for _, r := range g.realms {
		for _, z := range r.zones {
			z.earshot.Clear()
		}
	}
	g.endTimedTick()
}
