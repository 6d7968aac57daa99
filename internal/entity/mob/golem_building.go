package mob

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// golemBody is the blocks that a pumpkin turns into a golem.
type golemBody struct {
	kind  *entity.Kind
	cells []geom.BlockPos // with the head, in the order in which they vanish
	foot  geom.BlockPos
}

// findGolemBody looks in every direction from a head. The kind is nil if there is no body.
func findGolemBody(w *world.World, head geom.BlockPos) golemBody {
	for _, down := range geom.Faces {
		chest, foot := head.Side(down), head.Toward(down, 2)
		if w.Block(chest).Is(block.Snow) && w.Block(foot).Is(block.Snow) {
			return golemBody{SnowGolemKind, []geom.BlockPos{head, chest, foot}, foot}
		}
	}
	for _, down := range geom.Faces {
		chest, foot := head.Side(down), head.Toward(down, 2)
		if !w.Block(chest).Is(block.IronBlock) || !w.Block(foot).Is(block.IronBlock) {
			continue
		}
		hasArm := func(side geom.Face) bool {
			return w.Block(chest.Side(side)).Is(block.IronBlock) && w.Block(head.Side(side)).Is(block.Air) && w.Block(foot.Side(side)).Is(block.Air)
		}
		for _, side := range [...]geom.Face{geom.South, geom.East, geom.Up} {
			if hasArm(side) && hasArm(side.Opposite()) {
				return golemBody{IronGolemKind, []geom.BlockPos{chest.Side(side), head, chest, foot, chest.Side(side.Opposite())}, foot}
			}
		}
	}
	return golemBody{}
}

// CompletesGolem reports whether a pumpkin in a cell would be a golem's head.
func CompletesGolem(w *world.World, head geom.BlockPos) bool {
	return findGolemBody(w, head).kind != nil
}

// BuildGolem follows the placing of a pumpkin.
func BuildGolem(l *entity.Level, head geom.BlockPos) {
	body := findGolemBody(l.World, head)
	if body.kind == nil {
		return
	}
	golem := New(l, body.kind, standingIn(body.foot).Up(0.05)).core()
	if body.kind == IronGolemKind {
		golem.Metadata.SetInt(builtIndex, 1)
	}
	golem.riseFrom(body.cells)
}

// riseFrom adds a new mob in place of the blocks that it was built of. In a
// chunk that is full of entities they stay, and it reports false.
func (m *Mob) riseFrom(cells []geom.BlockPos) bool {
	l := m.Level
	if !l.HasRoom(m.Pos) || slices.ContainsFunc(cells, func(cell geom.BlockPos) bool { return !l.World.Editable(cell) }) {
		return false
	}
	for _, cell := range cells {
		l.World.SetBlockQuietly(cell, block.Air.With(0))
	}
	l.Add(&m.Entity)
	for _, cell := range cells {
		l.World.NotifyNeighbours(cell, block.Air)
	}
	return true
}
