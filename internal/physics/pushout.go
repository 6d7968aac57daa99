package physics

import (
	"math"

	"mc47/internal/geom"
)

const pushOutSpeed = float64(float32(0.1))

// leaveWalls nudges a player who is inside a block toward open space. A later
// corner overrides an earlier one.
func (p *Player) leaveWalls(s *Space) {
	if p.NoClip {
		return
	}
	reach := float64(float64(p.Width) * 0.35)
	for _, corner := range [...]geom.Vec{{X: -reach, Z: reach}, {X: -reach, Z: -reach}, {X: reach, Z: -reach}, {X: reach, Z: reach}} {
		point := p.Pos.Add(corner).Up(0.5)
		if !s.roomAt(point.Block()) {
			p.pushOut(s, point)
		}
	}
}

func (p *Player) pushOut(s *Space, point geom.Vec) {
	cell := point.Block()
	within := point.Sub(cell.Corner())
	nearest, push := math.Inf(1), geom.BlockPos{}
	for _, exit := range [...]struct {
		face geom.Face
		gap  float64
	}{{geom.West, within.X}, {geom.East, 1 - within.X}, {geom.North, within.Z}, {geom.South, 1 - within.Z}} {
		if exit.gap < nearest && s.roomAt(cell.Side(exit.face)) {
			nearest, push = exit.gap, exit.face.Step()
		}
	}
	if push.X != 0 {
		p.Motion.X = float64(push.X) * pushOutSpeed
	}
	if push.Z != 0 {
		p.Motion.Z = float64(push.Z) * pushOutSpeed
	}
}

// roomAt reports whether neither a cell nor the one above is a full block.
func (s *Space) roomAt(pos geom.BlockPos) bool {
	return !s.Block(pos).Kind().NormalCube && !s.Block(pos.Side(geom.Up)).Kind().NormalCube
}
