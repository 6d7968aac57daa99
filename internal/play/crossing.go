package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/portal"
)

// endPlatform is the middle of the obsidian on which all arrive in the End.
var endPlatform = geom.BlockPos{X: 100, Y: 48}

// A crossing is a traveller's way to another dimension. Until the far end is ready it stays
// in its old level, and then it changes levels in one step. So any commit has it exactly once.
type crossing struct {
	traveller *entity.Entity
	to        *Zone
	transit   int32 // its number among the traveller's
	byNether  bool  // the portal is a Nether portal

	// These are set once the far end is ready.
	reached bool
	at      geom.Vec
	look    geom.Look
	motion  geom.Vec
}

// portals is a zone as its level's travellers see it.
type portals struct {
	*Zone
	finder *portal.Finder // of those that lead to it
}

// newPortals gives an arena none.
func (z *Zone) newPortals() entity.Portals {
	if z.Realm.dimensions == nil {
		return nil
	}
	return &portals{z, portal.NewFinder(z.World)}
}

func (z *Zone) tendPortals() {
	p, open := z.Level.Portals.(*portals)
	if open {
		p.finder.Tick()
	}
}

func (p *portals) Lead(to world.Dimension) bool { return p.Realm.Reaches(to) }

func (p *portals) EnterNetherPortal(e *entity.Entity, entry portal.Entry) {
	c := p.setOut(e, world.Nether)
	c.byNether = true
	c.to.Level.Portals.(*portals).finder.Find(portal.Request{
		Goal: portal.Goal(e.Pos, p.World, c.to.World), Urgent: e.Player != nil, Wanted: c.wanted,
		Done: func(pos geom.BlockPos, found bool) {
			if found {
				exit := entry.ExitAt(c.to.World, pos)
				c.reached, c.at = true, exit.At
				c.look, c.motion = exit.Turn(e.Look, e.Motion)
			}
			c.to.Realm.crossings = append(c.to.Realm.crossings, c)
		},
	})
}

func (p *portals) EnterEndPortal(e *entity.Entity) {
	if e.Player != nil && p.World.Dimension == world.End {
		SessionOf(e.Player).rollCredits()
		return
	}
	c := p.setOut(e, world.End)
	w := c.to.World
	column := w.Spawn
	if w.Dimension == world.End {
		column = endPlatform
	}
	w.WhenActive(column.Chunk(), column.Chunk(), func(err error) {
		c.reached = err == nil && c.wanted()
		switch {
		case !c.reached:
		case w.Dimension == world.End:
			portal.Platform(w, column.Add(-2, 0, -2), column.Add(2, 0, 2))
			c.at, c.look = column.Side(geom.Up).Corner(), geom.Look{Yaw: 90}
		default:
			c.at, c.look, c.motion = w.Surface(column.X, column.Z).Centre().Up(-0.5), e.Look, e.Motion
		}
		c.to.Realm.crossings = append(c.to.Realm.crossings, c)
	})
}

// setOut begins a crossing to a dimension, or from that dimension to the overworld.
func (z *Zone) setOut(e *entity.Entity, dimension world.Dimension) *crossing {
	if z.World.Dimension == dimension {
		dimension = world.Overworld
	}
	return &crossing{traveller: e, transit: e.Transits(), to: z.Realm.Zone(dimension)}
}

// awaited is false once the traveller has been sent elsewhere. It may wait for another crossing by then.
func (c *crossing) awaited() bool {
	return c.traveller.InTransit() && c.traveller.Transits() == c.transit
}

// wanted is also false once the traveller has died, left, or begun to ride or carry.
func (c *crossing) wanted() bool { return c.awaited() && c.traveller.MayCross() }

// finishCrossings moves the travellers whose far end is ready. No rule may be under way.
func (r *Realm) finishCrossings() {
	for i := 0; i < len(r.crossings); i++ { // an arrival may begin another
		r.crossings[i].finish()
	}
	clear(r.crossings)
	r.crossings = r.crossings[:0]
}

func (c *crossing) finish() {
	e, crossed := c.traveller, false
	switch {
	case !c.wanted():
	case e.Player != nil:
		crossed = SessionOf(e.Player).finishCrossing(c)
	case c.reached:
		crossed = e.CrossTo(c.to.Level, c.at, c.look, c.motion)
	}
	if !crossed && c.awaited() {
		e.EndTransit()
	}
}
