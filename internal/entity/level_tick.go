package entity

import "slices"

// In ticks.
const (
	prunePeriod = 200
	// wakefulTicks is how long entities and block entities go on without a player in their level.
	wakefulTicks = 1200
)

// Awake reports whether entities and block entities are updated.
func (l *Level) Awake() bool { return l.emptyTicks <= wakefulTicks }

// Tick updates every entity once, including those that others add meanwhile.
func (l *Level) Tick() {
	l.blastWork, l.chainedBlasts, l.contacts = 0, 0, 0
	l.emptyTicks++
	if len(l.players) > 0 {
		l.emptyTicks = 0
	}
	l.passTheNight()
	l.updateLightning()
	l.stirs.beginTick()
	for i := 0; i < len(l.entities); i++ {
		prefetchAhead(l.entities[i:])
		e := l.entities[i]
		if e.Vehicle != nil && e.Vehicle.Removed {
			e.LeaveVehicle()
		}
		if !e.Removed && e.Vehicle == nil && (e.Player != nil || l.Awake() && e.enterChunk(l.World)) {
			l.update(e)
			l.updateRiders(e)
		} else if e.Vehicle == nil && e.carriesPlayer() { // who has to be sent the chunks that it waits for
			l.updateRiders(e)
		}
		if e.Removed {
			l.Remove(e)
			l.departed = append(l.departed, i)
		}
	}
	l.dropDeparted()
	if l.World.Age%prunePeriod == 0 {
		for _, g := range [...]*grid{&l.playerGrid, &l.residents, &l.solid, &l.loose, &l.touchers, &l.piles, &l.mobs, &l.boats, &l.carts, &l.parts} {
			g.prune()
		}
	}
}

// dropDeparted waits for the end of a tick, since an update may go through the list.
func (l *Level) dropDeparted() {
	if len(l.departed) == 0 {
		return
	}
	for _, i := range l.departed {
		l.entities[i] = nil
	}
	l.entities = slices.DeleteFunc(l.entities, func(e *Entity) bool { return e == nil })
	l.departed = l.departed[:0]
}

func (l *Level) update(e *Entity) {
	sheet := l.World.Timings
	began := sheet.Begin()
	l.advance(e)
	if sheet != nil {
		sheet.EndEntity(began, e.Kind.Name, l.World.Dimension.Name, e.Pos.Chunk())
	}
}

func (l *Level) advance(e *Entity) {
	if e.portal.running() && e.Player == nil && e.runPortalTimers() {
		return
	}
	e.Age++
	before := e.Pos
	if e.Player == nil && l.World.HasStandIns() {
		e.updateBesideStandIn()
	} else {
		e.Actor.Update()
	}
	if e.Pos == before && e.Player == nil {
		return
	}
	l.follow(e)
}

// follow files an entity that has moved.
func (l *Level) follow(e *Entity) {
	e.refile()
	e.rouseHoppers()
	if left := e.Pos.Chunk() != e.Chunk; left || sectionOf(e.Pos) != e.section {
		l.record(e)
		if left {
			l.Audience.ChangedChunk(e)
		}
	}
}
