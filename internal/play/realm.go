package play

import (
	"time"

	"mc47/internal/entity"
	"mc47/internal/jobs"
	"mc47/internal/net/packet"
	"mc47/internal/score"
	"mc47/internal/world"
)

// Realm is one save or arena. One goroutine owns it and all its zones, and it
// shares nothing that changes with another realm.
type Realm struct {
	group
	*world.Shared
	Game   *Game
	Jobs   *jobs.Queue
	Events Events
	Scores *score.Board

	zones      []*Zone     // in the order in which they tick
	home       *Zone       // other realms may read this, but not zones
	dimensions *Dimensions // nil for an arena
	ids        entity.IDs
	inbox      inbox
	crossings  []*crossing // whose far end is ready
	later      []func(*Game)
	meter      meter
	tags       tagCount
	spawnArea  area
	spareTime  packet.Time

	grouping  grouping
	groupTook time.Duration // in the last tick in which it was the first of a group

	scorePackets int
	removed      bool
}

// AddRealm makes a realm whose players spawn in a world. That world's Shared and
// its queue of jobs become the realm's own. No realm may be ticking.
func (g *Game) AddRealm(home *world.World) *Realm { return g.addRealm(home, nil) }

func (g *Game) addRealm(home *world.World, dimensions *Dimensions) *Realm {
	r := &Realm{dimensions: dimensions, group: newGroup(g.Settings.Threshold), Shared: home.Shared, Game: g, Jobs: home.Jobs, Events: newEvents(g.log)}
	r.grouping.leader = r
	r.keepScore()
	r.AddZone(home)
	r.holdSpawn()
	g.realms = append(g.realms, r)
	// A listener may remove it, of which the others must not hear first.
	g.HoldDuring(func() { g.RealmAdded.Fire(r) })
	return r
}

// Home is the zone that has the spawn point.
func (r *Realm) Home() *Zone { return r.home }

// Zones lists the open zones in the order in which they tick, for reading only.
func (r *Realm) Zones() []*Zone { return r.zones }

// Later runs work that reaches beyond the realm, once no realm is ticking. If none is, that is at once.
func (r *Realm) Later(work func(*Game)) {
	g := r.Game
	switch {
	case g.realmsBusy:
		r.later = append(r.later, work)
	case g.holds > 0:
		g.held = append(g.held, work)
	default:
		work(g)
	}
}

func (r *Realm) runLater() {
	for _, work := range r.later {
		work(r.Game)
	}
	clear(r.later)
	r.later = r.later[:0]
}

// broadcast sends a packet to the players of all realms: to this one's at once,
// and to the others' later. Nothing may change the packet afterwards.
func (r *Realm) broadcast(p packet.Packet, wants func(*Session) bool) {
	r.sendWhere(p, wants)
	if len(r.Game.realms) == 1 {
		return
	}
	told := map[*Session]bool{} // they may be elsewhere by then
	for _, s := range r.sessions {
		told[s] = true
	}
	r.Later(func(g *Game) {
		g.sendWhere(p, func(s *Session) bool { return !told[s] && wants(s) })
	})
}

// adoptJobs takes in the chunks and players that have been loaded. A tick that
// has to be repeatable waits for all of them.
func (r *Realm) adoptJobs(wait bool) {
	if wait {
		r.Jobs.Finish()
	} else {
		r.Jobs.Adopt()
	}
	r.prepareViews()
	for wait && r.Jobs.Finish() {
		r.prepareViews()
	}
	for _, z := range r.zones {
		z.World.RunWaits()
	}
}

// FinishWaits blocks until all that waits for chunks has run. It is for when no tick will come to do that.
func (g *Game) FinishWaits() {
	for _, r := range g.realms {
		for _, z := range r.zones {
			z.World.FinishWaits()
		}
	}
}

func (r *Realm) prepareViews() {
	for _, s := range r.sessions {
		s.view.Prepare()
	}
}

// tick is the realm's part of a tick, in vanilla's order.
func (r *Realm) tick() {
	r.finishCrossings()
	if r.idle() {
		return
	}
	defer r.Timings.EndRealm(r.Timings.Begin())
	r.handlePackets()
	r.endPhase(PhasePackets)

	if r.Game.ticks%timePeriod == 0 {
		r.sendAll(r.timePacket())
	}
	weatherBefore := r.Weather
	r.Advance()
	r.advanceBorder()
	for _, z := range r.zones {
		z.World.FollowBorder()
		z.tendPortals()
		if !z.deserted() {
			z.tick(&weatherBefore)
		}
		r.finishCrossings()
	}
}

func (r *Realm) endPhase(phase Phase) { r.Events.PhaseEnded.Fire(phase) }
