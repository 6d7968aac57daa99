package build

import (
	"math"
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/world/gen/biome"
)

// How far a player may be from the head of a bed to get into it.
const (
	bedReachAcross = 3
	bedReachUp     = 2
)

func goToBed(s *behaviour.Set, c behaviour.Click) bool {
	p, head := c.Player, c.Pos
	if !c.State.HasBit(secondHalfBit) {
		head = head.Side(entity.BedFacing(c.State))
	}
	if !s.World.Block(head).Is(block.Bed) {
		return true
	}
	if !s.World.Dimension.Sky || s.World.Column(head.Chunk()).Biomes()[head.Z&15<<4|head.X&15] == byte(biome.Hell) {
		explodeBed(s, head)
		return true
	}
	if bedTaken(s, head) {
		p.Client.Refuse("tile.bed.occupied")
		return true
	}
	s.Level.VacateBed(head)
	away := p.Pos.Sub(head.Corner())
	switch {
	case p.Asleep() || !p.Alive():
	case s.World.IsDay():
		p.Client.Refuse("tile.bed.noSleep")
	case max(math.Abs(away.X), math.Abs(away.Z)) > bedReachAcross || math.Abs(away.Y) > bedReachUp:
	case monstersNear(s, head):
		p.Client.Refuse("tile.bed.notSafe")
	default:
		p.LieDown(head)
	}
	return true
}

func explodeBed(s *behaviour.Set, head geom.BlockPos) {
	foot := head.Side(entity.BedFacing(s.World.Block(head)).Opposite())
	s.World.SetBlock(head, behaviour.Air)
	if s.World.Block(foot).Is(block.Bed) {
		s.World.SetBlock(foot, behaviour.Air)
	}
	s.Detonate(entity.Explosion{At: head.Centre(), Power: 5, Flaming: true})
}

func monstersNear(s *behaviour.Set, head geom.BlockPos) bool {
	for e := range s.Level.LivingIn(nil, geom.Box{Min: head.Corner(), Max: head.Corner()}.Grow(8, 5, 8)) {
		if mob.Monster(e.Kind) {
			return true
		}
	}
	return false
}

// bedTaken asks the players, since the bit in the block outlasts one who leaves while asleep.
func bedTaken(s *behaviour.Set, head geom.BlockPos) bool {
	return slices.ContainsFunc(s.Level.Players(), func(p *entity.Player) bool { return p.Asleep() && p.Bed() == head })
}
