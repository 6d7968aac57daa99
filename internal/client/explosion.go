package client

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// explode turns the blocks that an explosion lists into air.
func (w *World) explode(p *packet.Explosion) {
	centre := geom.BlockPos{X: geom.Trunc(float64(p.X)), Y: geom.Trunc(float64(p.Y)), Z: geom.Trunc(float64(p.Z))}
	for _, offset := range p.Destroyed {
		w.Change(packet.BlockChange{Pos: centre.Add(int(offset[0]), int(offset[1]), int(offset[2]))})
	}
}

func pushOf(p *packet.Explosion) geom.Vec {
	return geom.Vec{X: float64(p.PushX), Y: float64(p.PushY), Z: float64(p.PushZ)}
}
