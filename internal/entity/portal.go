package entity

import (
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
	"mc47/internal/world/portal"
)

// In a player's steps, or another's updates.
const (
	portalWait           = 80 // of a player who can be hurt; others go at once
	portalWaitLost       = 4  // for each step outside
	playerPortalCooldown = 10
	portalCooldown       = 300
)

const portalCooldownTag = "PortalCooldown"

// Portals takes a level's travellers to other dimensions. An arena's level has none.
// The traveller stays where it is, in transit, until it has crossed or EndTransit is called.
type Portals interface {
	// Lead reports whether there is a way to a dimension.
	Lead(to world.Dimension) bool
	EnterNetherPortal(e *Entity, entry portal.Entry)
	EnterEndPortal(e *Entity)
}

// portalTimers is an entity's dealings with Nether portals.
type portalTimers struct {
	inside    bool // it has touched one since its last update
	inTransit bool
	inCredits bool
	waited    int16
	cooldown  int32
	transits  int32        // that it has begun
	touch     *portalTouch // nil until its first
}

// portalTouch is the last portal block that an entity came into, and where its feet were then.
type portalTouch struct {
	cell geom.BlockPos
	feet geom.Vec
}

func (t *portalTimers) running() bool {
	return t.inside || t.inTransit || t.waited > 0 || t.cooldown > 0
}

// InTransit reports whether it waits for the far end of a portal. It takes no updates or steps meanwhile.
func (e *Entity) InTransit() bool { return e.portal.inTransit }

// Transits counts those that it has begun, which tells the present one from one that has ended.
func (e *Entity) Transits() int32 { return e.portal.transits }

func (t *portalTimers) beginTransit() {
	t.inTransit = true
	t.transits++
}

// EndTransit leaves it where it is, if it is in transit. It has to step out of the portal before it tries again.
func (e *Entity) EndTransit() {
	if e.portal.inTransit {
		e.portal.inTransit = false
		e.FillPortalCooldown()
	}
}

// BeginCredits ends the transit of a player who has gone into a portal in the End.
func (p *Player) BeginCredits() { p.portal.inTransit, p.portal.inCredits = false, true }

// InCredits reports whether the player has yet to come home from the End. It is in no level meanwhile.
func (p *Player) InCredits() bool { return p.portal.inCredits }

// BetweenWorlds reports whether the player is in transit or in the credits, so that its moves do not count.
func (p *Player) BetweenWorlds() bool { return p.portal.inTransit || p.portal.inCredits }

// FillPortalCooldown keeps it from crossing until it has been out of portals for a while.
func (e *Entity) FillPortalCooldown() {
	e.portal.cooldown = portalCooldown
	if e.Player != nil {
		e.portal.cooldown = playerPortalCooldown
	}
}

// MayCross reports whether a portal would take it.
func (e *Entity) MayCross() bool {
	return e.Level.Portals != nil && !e.Removed && e.Vehicle == nil && e.Rider == nil && (e.Living == nil || e.Living.Alive())
}

// TouchNetherPortal follows a move that ends in a portal block.
func (e *Entity) TouchNetherPortal(cell geom.BlockPos) {
	t := &e.portal
	switch {
	case !e.MayCross() || !e.Level.Portals.Lead(world.Nether):
	case e.Kind == TNTKind || e.Kind == FallingBlockKind: // vanilla's have no timers
	case t.cooldown > 0:
		e.FillPortalCooldown()
	case t.touch == nil:
		t.inside, t.touch = true, &portalTouch{cell, e.Pos}
	case t.touch.cell != cell:
		t.inside, *t.touch = true, portalTouch{cell, e.Pos}
	default:
		t.inside = true
	}
}

// TouchEndPortal follows a move that ends in an End portal.
func (e *Entity) TouchEndPortal() {
	if e.MayCross() && !e.portal.inTransit {
		e.portal.beginTransit()
		e.Level.Portals.EnterEndPortal(e)
	}
}

// runPortalTimers begins an update or a step, and reports whether the rest of it has to wait.
func (e *Entity) runPortalTimers() (inTransit bool) {
	t := &e.portal
	switch {
	case t.inTransit:
		return true
	case !t.inside:
		t.waited = max(t.waited-portalWaitLost, 0)
	case !e.MayCross():
	case e.Player != nil && !e.Player.Mode.Invulnerable() && t.waited < portalWait:
		t.waited++
	default:
		t.beginTransit()
		e.FillPortalCooldown()
		e.Level.Portals.EnterNetherPortal(e, portal.EntryAt(e.Level.World, t.touch.cell, t.touch.feet))
	}
	t.inside, t.cooldown = false, max(t.cooldown-1, 0)
	return t.inTransit
}

func (e *Entity) loadPortalCooldown(saved nbt.Compound) {
	e.portal.cooldown = max(tag.Number[int32](saved, portalCooldownTag), 0)
}

func (e *Entity) savePortalCooldown(c *nbt.Compound) {
	if e.portal.cooldown > 0 || c.Has(portalCooldownTag) {
		c.Set(portalCooldownTag, nbt.Int(e.portal.cooldown))
	}
}
