package mob

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	carriedIndex   metadata.Index = 16
	screamingIndex metadata.Index = 18
)

type enderman struct {
	Mob
	carried  block.State
	provoked bool // by a player, so that it does not calm down by itself
}

func makeEnderman(l *entity.Level, kind *entity.Kind) entity.Actor {
	e := &enderman{}
	e.init(e, l, kind)
	e.Goals.Add(0, &ai.Float{})
	e.Goals.Add(2, &ai.Melee{Speed: 1})
	e.Goals.Add(7, &ai.Wander{Speed: 1})
	e.Goals.Add(8, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	e.Goals.Add(8, &ai.LookAround{})
	e.Goals.Add(10, &impulse{holds: func() bool { return e.carried != 0 && e.OneIn(2000) && e.Griefs() }, act: e.placeBlock})
	e.Goals.Add(11, &impulse{holds: func() bool { return e.carried == 0 && e.OneIn(20) && e.Griefs() }, act: e.takeBlock})
	e.Targets.Add(1, &ai.Revenge{})
	e.Targets.Add(2, &stare{enderman: e, Nearest: ai.Nearest{Of: entity.PlayerKind, Spot: true}})
	e.Targets.Add(3, &ai.Nearest{Of: EndermiteKind, Only: cameFromPearl, Sight: true})
	return e
}

// impulse is a goal that uses no controls, and acts for as long as its condition holds.
type impulse struct {
	holds func() bool
	act   func()
}

func (*impulse) Uses() ai.Uses            { return 0 }
func (g *impulse) Start(*ai.Mob) bool     { return g.holds() }
func (g *impulse) Continues(*ai.Mob) bool { return g.holds() }
func (g *impulse) Tick(*ai.Mob)           { g.act() }
func (*impulse) Stop(*ai.Mob)             {}

// portable has the blocks that endermen take.
var portable = []block.ID{
	block.Grass, block.Dirt, block.Sand, block.Gravel, block.YellowFlower, block.RedFlower, block.BrownMushroom,
	block.RedMushroom, block.TNT, block.Cactus, block.Clay, block.Pumpkin, block.MelonBlock, block.Mycelium,
}

func (e *enderman) carry(state block.State) {
	e.carried = state
	e.Metadata.SetInt(carriedIndex, int32(int16(int(state.ID())|state.Meta()<<12)))
}

// cellInReach draws one beside it, from its feet up.
func (e *enderman) cellInReach(sideways, up float32) geom.BlockPos {
	roll := e.Level.UpTo
	return e.Pos.Add(geom.Vec{X: float64(roll(2*sideways) - sideways), Y: float64(roll(up)), Z: float64(roll(2*sideways) - sideways)}).Block()
}

func (e *enderman) takeBlock() {
	w, cell := e.Level.World, e.cellInReach(2, 3)
	state := w.Block(cell)
	if slices.Contains(portable, state.ID()) && w.SetBlock(cell, 0) {
		e.carry(state)
	}
}

func (e *enderman) placeBlock() {
	w, cell := e.Level.World, e.cellInReach(1, 2)
	if w.Block(cell) != 0 || !w.Block(cell.Side(geom.Down)).Kind().FullCube || e.Level.Hooks.Loose(cell, e.carried) {
		return
	}
	if w.SetBlock(cell, e.carried) {
		e.carry(0)
	}
}

func (e *enderman) calmDown() {
	e.provoked = false
	e.switchTo(screamingIndex, false)
}

func (e *enderman) Think() {
	if e.Wet() {
		e.Hurt(entity.Damage{Cause: entity.Drowning, Amount: 1})
	}
	if e.switchedOn(screamingIndex) && !e.provoked && e.OneIn(100) {
		e.calmDown()
	}
	if e.sunStrikes() {
		e.Target = nil
		e.calmDown()
		e.teleportAtRandom()
	}
}

func (e *enderman) Speak() {
	if e.switchedOn(screamingIndex) {
		e.Say("mob.endermen.scream")
	} else {
		e.Mob.Speak()
	}
}

func (e *enderman) Suffer(d entity.Damage) bool {
	if !d.ByCreative() && (d.By == nil || d.By.Kind != EndermiteKind) {
		e.switchTo(screamingIndex, true)
		e.provoked = e.provoked || d.By != nil && d.By.Player != nil
	}
	if d.Cause.Indirect() {
		e.provoked = false
		return e.dodge()
	}
	hurt := e.Mob.Suffer(d)
	if d.Cause.Unblockable() && !e.OneIn(10) {
		e.teleportAtRandom()
	}
	return hurt
}

func (e *enderman) dodge() bool {
	for range 64 {
		if e.teleportAtRandom() {
			return true
		}
	}
	return false
}

func (e *enderman) teleportAtRandom() bool {
	offset := func() float64 { return float64(e.Level.UpTo(64) - 32) }
	return e.teleport(e.Pos.Add(geom.Vec{X: offset(), Y: float64(e.Between(-32, 31)), Z: offset()}))
}

func (e *enderman) teleportToward(target *entity.Entity) bool {
	way := target.Eyes().Sub(e.Pos.Up(float64(e.Height) / 2)).Normalise().Scale(16)
	offset := func() float64 { return float64(e.Level.UpTo(8) - 4) }
	return e.teleport(e.Pos.Add(way).Add(geom.Vec{X: offset(), Y: float64(e.Between(-8, 7)), Z: offset()}))
}

// teleport goes to the ground below a point, if there is room.
func (e *enderman) teleport(to geom.Vec) bool {
	l := e.Level
	if !l.HasRoom(to) || !world.Holds(to.Block()) {
		return false
	}
	for to.Y >= 1 && !l.World.Block(to.Up(-1).Block()).Kind().BlocksMovement {
		to.Y--
	}
	box := geom.BoxAt(to, e.Width, e.Height)
	if to.Y < 1 || !l.Space.Clear(&e.Body, box) || l.Space.Touches(box, func(s block.State) bool { return s.Kind().Liquid }) {
		return false
	}
	const sound = "mob.endermen.portal"
	l.PlaySound(entity.Sound{Name: sound, At: e.Pos, Volume: 1, Pitch: 1})
	e.Place(to)
	e.MakeSound(sound, 1, 1)
	return true
}

func (e *enderman) Load(saved nbt.Compound) error {
	id, named := block.Named(tag.Text(saved, "carried"))
	if !named {
		id = block.ID(tag.Number[uint8](saved, "carried"))
	}
	e.carry(id.With(tag.Number[int](saved, "carriedData") & 15).Valid())
	return e.Mob.Load(saved)
}

func (e *enderman) Save(c *nbt.Compound) {
	e.Mob.Save(c)
	c.Set("carried", nbt.Short(e.carried.ID()))
	c.Set("carriedData", nbt.Short(e.carried.Meta()))
}
