package mob

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/item"
)

// Temperatures.
const (
	snowGolemMelts = 1
	snowGolemSnows = 0.8
)

type snowGolem struct{ Mob }

func makeSnowGolem(l *entity.Level, kind *entity.Kind) entity.Actor {
	g := &snowGolem{}
	g.init(g, l, kind)
	g.FallsSoftly = true
	g.Goals.Add(1, &ai.Ranged{Speed: 1.25, Range: 10, MinGap: 20, MaxGap: 20, Shoot: g.throw})
	g.Goals.Add(2, &ai.Wander{Speed: 1})
	g.Goals.Add(3, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	g.Goals.Add(4, &ai.LookAround{})
	g.Targets.Add(1, &ai.Nearest{Only: func(e *entity.Entity) bool { return Hostile(e.Kind) }, Sight: true})
	return g
}

func (g *snowGolem) throw(target *entity.Entity, _ float32) {
	aim := target.Eyes().Up(-1.1).Sub(g.Eyes().Up(-0.1))
	aim.Y += float64(0.2 * math.Sqrt(aim.FlatLenSq()))
	g.MakeSound("random.bow", 1, 1/(g.Level.UpTo(0.4)+0.8))
	object.ThrowAt(&g.Entity, entity.SnowballKind, item.One(item.Snowball), aim, 1.6, 12)
}

func (g *snowGolem) Update() {
	g.Mob.Update()
	if g.Wet() {
		g.Hurt(entity.Damage{Cause: entity.Drowning, Amount: 1})
	}
	if g.temperatureAt(g.Pos.Block()) > snowGolemMelts {
		g.Hurt(entity.Damage{Cause: entity.Burning, Amount: 1})
	}
	for _, offset := range [...]geom.Vec{{X: -0.25, Z: -0.25}, {X: 0.25, Z: -0.25}, {X: -0.25, Z: 0.25}, {X: 0.25, Z: 0.25}} {
		g.laySnow(g.Pos.Add(offset).Block())
	}
}

func (g *snowGolem) temperatureAt(cell geom.BlockPos) float32 {
	return g.Level.World.BiomeAt(cell).TemperatureAt(cell)
}

func (g *snowGolem) laySnow(cell geom.BlockPos) {
	w, snow := g.Level.World, block.SnowLayer.With(0)
	if w.Block(cell).Is(block.Air) && g.temperatureAt(cell) < snowGolemSnows && snow.HeldBy(w.Block(cell.Side(geom.Down)), geom.Down) {
		w.SetBlock(cell, snow)
	}
}
