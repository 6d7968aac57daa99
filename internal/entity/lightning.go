package entity

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

const (
	boltHarm  = 5
	boltReach = 3 // to each side and below
	boltRise  = 9
	boltFires = 4 // around its own cell

	// maxStruck entities in a tick are as many as all bolts reach. Later ones still reach players.
	maxStruck = 4096
)

// LightningKind is a bolt, which is not tracked or saved, and so has no maker.
var LightningKind = KindNamed("LightningBolt")

var lightning = &Cause{key: "lightningBolt"}

// Conductor is an actor that lightning changes.
type Conductor interface {
	// Struck reports whether it has given way to another entity, and so is not hurt.
	Struck() (replaced bool)
}

type bolt struct {
	at      geom.Vec
	glow    int // falls in each update; it strikes while that is not negative
	flashes int // still to come
}

// freshBolt is the glow of one that has yet to be heard.
const freshBolt = 2

// Strike sends down a bolt of lightning.
func (l *Level) Strike(at geom.Vec) {
	l.bolts = append(l.bolts, bolt{at: at, glow: freshBolt, flashes: 1 + l.Rand.IntN(3)})
	if l.World.Difficulty >= world.Normal {
		l.kindle(at.Block())
		for range boltFires {
			l.kindle(at.Block().Add(l.Rand.IntN(3)-1, l.Rand.IntN(3)-1, l.Rand.IntN(3)-1))
		}
	}
	l.Audience.Lightning(l.newID(), at)
}

func (l *Level) kindle(pos geom.BlockPos) {
	w, fire := l.World, block.Fire.With(0)
	if w.Rules.On(world.DoFireTick) && w.Active(pos.Chunk()) && w.Block(pos) == 0 && !l.Hooks.Loose(pos, fire) {
		w.SetBlock(pos, fire)
	}
}

// updateLightning comes before all entities' updates.
func (l *Level) updateLightning() {
	for surface := range l.World.StormTargets() {
		target := l.drawnToTheLiving(surface)
		if l.World.RainsOn(target) {
			l.Strike(target.Corner())
		}
	}
	struck := 0
	for i := range len(l.bolts) {
		l.flicker(&l.bolts[i])
		if l.bolts[i].glow >= 0 {
			struck += l.strikeAround(l.bolts[i].at, struck >= maxStruck)
		}
	}
	l.bolts = slices.DeleteFunc(l.bolts, func(b bolt) bool { return b.glow < 0 && b.flashes == 0 })
}

// drawnToTheLiving is the cell of any who stand in the open near a surface, or else that surface.
func (l *Level) drawnToTheLiving(surface geom.BlockPos) geom.BlockPos {
	column := geom.Box{Min: surface.Corner(), Max: geom.Vec{X: float64(surface.X), Y: chunk.Height, Z: float64(surface.Z)}}
	exposed := slices.DeleteFunc(l.Overlapping(column.Shrink(-boltReach)), func(e *Entity) bool {
		return e.Living == nil || !e.Living.Alive() || !l.World.SeesSky(e.Pos.Block())
	})
	if len(exposed) == 0 {
		return surface
	}
	return exposed[l.Rand.IntN(len(exposed))].Pos.Block()
}

func (l *Level) flicker(b *bolt) {
	if b.glow == freshBolt {
		l.PlaySound(Sound{Name: "ambient.weather.thunder", At: b.at, Volume: 10000, Pitch: 0.8 + l.UpTo(0.2)})
		l.PlaySound(Sound{Name: "random.explode", At: b.at, Volume: 2, Pitch: 0.5 + l.UpTo(0.2)})
	}
	b.glow--
	if b.glow < 0 && b.flashes > 0 && -b.glow > l.Rand.IntN(10) {
		b.flashes--
		b.glow = 1
		l.kindle(b.at.Block())
	}
}

func (l *Level) strikeAround(at geom.Vec, onlyPlayers bool) (struck int) {
	region := geom.Box{Min: at, Max: at.Up(boltRise - boltReach)}.Shrink(-boltReach)
	if onlyPlayers {
		for p := range l.PlayersNear(at, 2*boltRise) {
			if p.Mode != Spectator && p.Box.Overlaps(&region) {
				p.takeBolt()
			}
		}
		return 0
	}
	reached := l.Overlapping(region)
	for _, e := range reached {
		e.takeBolt()
	}
	return len(reached)
}

func (e *Entity) takeBolt() {
	conductor, conducts := e.Actor.(Conductor)
	if e.Removed || conducts && conductor.Struck() {
		return
	}
	e.Hurt(Damage{Cause: lightning, Amount: boltHarm})
	e.Fire++
	if e.Fire == 0 {
		e.Ignite(8)
	}
}
