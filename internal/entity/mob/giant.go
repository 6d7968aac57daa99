package mob

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
)

// giant has no goals, and only stands.
type giant struct{ Mob }

func makeGiant(l *entity.Level, kind *entity.Kind) entity.Actor {
	g := &giant{}
	g.init(g, l, kind)
	return g
}

func (g *giant) Appeal(pos geom.BlockPos) float32 { return g.BrightnessAt(pos) - 0.5 }
