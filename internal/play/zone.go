package play

import (
	"math/rand/v2"
	"slices"
	"time"

	"mc47/internal/behaviour"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
	"mc47/internal/tracker"
	"mc47/internal/view"
	"mc47/internal/world"
)

// Zone is one dimension of a realm, and all that shows it to the players in it.
type Zone struct {
	group
	Realm     *Realm
	World     *world.World
	Level     *entity.Level
	Behaviour *behaviour.Set

	tracker    *tracker.Tracker
	streamer   *view.Streamer
	earshot    *view.Earshot
	changes    strict.Changes
	workspace  strict.Workspace
	shownMoves []shownMove // in the tracker's pass
	mobTrails  map[*entity.Entity]*strict.Trail
	shownBoats map[*entity.Entity]geom.Vec // where clients were last told that each is
	spare      spare

	playersUpdated int // in this tick
	lairHeld       bool

	props      []*Prop
	propsAdded int // so far
}

// spare holds the packets of a steady tick, so that sending them allocates nothing.
type spare struct {
	sound       packet.Sound
	swing       packet.Animation
	health      packet.Health
	blockAction packet.BlockAction
}

// AddZone brings a world to life, which has to be made with the realm's Shared and Jobs.
func (r *Realm) AddZone(w *world.World) *Zone {
	settings := &r.Game.Settings
	z := &Zone{
		group:      newGroup(settings.Threshold),
		Realm:      r,
		World:      w,
		tracker:    tracker.New(settings.ViewDistance, settings.Threshold),
		streamer:   view.NewStreamer(w, settings.ViewDistance, settings.Threshold),
		earshot:    view.NewEarshot(),
		mobTrails:  map[*entity.Entity]*strict.Trail{},
		shownBoats: map[*entity.Entity]geom.Vec{},
	}
	random := rand.New(rand.NewPCG(uint64(w.Seed)+uint64(w.Dimension.ID), uint64(w.Age)))
	z.Level = entity.NewLevel(w, random, entity.Setup{
		IDs: &r.ids, Makers: r.Game.makers, Audience: audience{z}, Commands: r.Game.Commands.ForZone(z), Offers: r.Events.Offers,
		Reports: r.Events.Reports, Scores: r.Scores,
		Profile: r.Game.profileTag, Portals: z.newPortals(),
		PVP: settings.PVP, DefaultMode: entity.GameMode(w.GameMode), SpawnProtection: settings.Policy.SpawnProtection,
	})
	z.Behaviour = behaviour.NewSet(r.Game.behaviours, z.Level, r.Events.Events)
	mob.NewPopulation(z.Level, settings.Mobs)
	z.setUpRules()
	z.loadVillages()
	if r.home == nil {
		r.home = z
	}
	place := len(r.zones)
	if w.Dimension == world.Nether { // it ticks before the End
		place = min(place, 1)
	}
	r.zones = slices.Insert(slices.Clone(r.zones), place, z) // a tick may be going through the old list
	return z
}

func (z *Zone) tick(weatherBefore *world.Weather) {
	z.tendLair()
	z.Level.Population.Tick(z.today())
	z.World.Tick()
	z.sendWeatherChange(weatherBefore)
	z.streamer.Tick()
	z.changes.Sent(z.Realm.Game.ledger.now)
	z.World.RunBlockEvents(z.showBlockEvent)
	z.Realm.endPhase(PhaseWorld)

	z.playersUpdated = 0
	z.Level.Tick()
	if z.Level.Awake() {
		z.World.TickBlockEntities()
	}
	z.Realm.endPhase(PhaseEntities)

	z.noteVelocities()
	z.tracker.Tick()
	z.extendTrails()
	if z.deserted() {
		z.World.DropCaches()
	}
	z.Realm.endPhase(PhaseTracker)
}

// today is no date for a game that has to repeat.
func (z *Zone) today() time.Time {
	g := z.Realm.Game
	if g.stepped || g.journal != nil {
		return time.Time{}
	}
	return g.now
}
