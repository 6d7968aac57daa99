package mob

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/score/stat"
	"mc47/internal/world"
)

// witherBody is a T of soul sand, which may lie in any direction.
type witherBody struct {
	chest      geom.BlockPos
	down, side geom.Face
}

func (b witherBody) foot() geom.BlockPos { return b.chest.Side(b.down) }

func (b witherBody) row(middle geom.BlockPos) []geom.BlockPos {
	return []geom.BlockPos{middle.Side(b.side), middle, middle.Side(b.side.Opposite())}
}

func (b witherBody) sand() []geom.BlockPos  { return append(b.row(b.chest), b.foot()) }
func (b witherBody) heads() []geom.BlockPos { return b.row(b.chest.Side(b.down.Opposite())) }

func (b witherBody) standsIn(w *world.World) bool {
	lacking := slices.ContainsFunc(b.sand(), func(cell geom.BlockPos) bool { return !w.Block(cell).Is(block.SoulSand) })
	return !lacking && w.Block(b.foot().Side(b.side)) == 0 && w.Block(b.foot().Side(b.side.Opposite())) == 0
}

// witherBodiesUnder lists those that a skull in a cell would be a head of.
func witherBodiesUnder(w *world.World, head geom.BlockPos) (bodies []witherBody) {
	if w.Difficulty == world.Peaceful {
		return nil
	}
	for _, down := range geom.Faces {
		for _, side := range [...]geom.Face{geom.South, geom.East, geom.Up} {
			for offset := -1; offset <= 1 && side != down && side != down.Opposite(); offset++ {
				body := witherBody{head.Side(down).Toward(side, offset), down, side}
				if body.standsIn(w) {
					bodies = append(bodies, body)
				}
			}
		}
	}
	return bodies
}

// TopsWither reports whether a stack is a wither skeleton's skull, and in a cell would lie on a wither's body.
func TopsWither(w *world.World, skull item.Stack, head geom.BlockPos) bool {
	return skull.Damage == witherSkeletonHead && len(witherBodiesUnder(w, head)) > 0
}

// BuildWither follows the placing of a skull by a player or a dispenser.
func BuildWither(l *entity.Level, head geom.BlockPos) {
	lacksSkull := func(cell geom.BlockPos) bool {
		data := l.World.BlockEntity(cell)
		return !l.World.Block(cell).Is(block.Skull) || data == nil || tag.Number[int8](data.Saved(), "SkullType") != witherSkeletonHead
	}
	for _, body := range witherBodiesUnder(l.World, head) {
		if !slices.ContainsFunc(body.heads(), lacksSkull) {
			body.raise(l)
			return
		}
	}
}

func (b witherBody) raise(l *entity.Level) {
	w := makeWither(l, WitherKind).(*wither)
	w.Place(standingIn(b.foot()).Up(0.55))
	w.Metadata.SetInt(witherBirthIndex, witherBirthTicks)
	w.SetHealth(w.MaxHealth() / 3)
	if b.side != geom.East {
		w.Face(90)
	}
	if w.riseFrom(append(b.heads(), b.sand()...)) {
		w.award(stat.SpawnWither, 50)
	}
}
