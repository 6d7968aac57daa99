package strict_test

import (
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/play"
)

func (y *yard) buildPistons() {
	for range 4 {
		x, z := 3+y.random.IntN(yardSize-6), 3+y.random.IntN(yardSize-6)
		pos, facing := geom.BlockPos{X: x, Y: 4, Z: z}, geom.Faces[1+y.random.IntN(5)]
		load := pos.Side(facing)
		y.Command("setblock %d 4 %d sticky_piston %d", x, z, facing)
		y.Command("setblock %d %d %d %s", load.X, load.Y, load.Z, []string{"air", "stone", "slime"}[y.random.IntN(3)])
		y.switches = append(y.switches, pos.Side(geom.Down))
	}
}

func (y *yard) workPistons() {
	if y.random.IntN(8) == 0 {
		pos := y.switches[y.random.IntN(len(y.switches))]
		y.Command("setblock %d %d %d %s", pos.X, pos.Y, pos.Z, []string{"obsidian", "redstone_block"}[y.random.IntN(2)])
	}
	y.strokes += len(only[*packet.BlockAction](y.players[0].Got))
}

func (y *yard) summonMob() {
	x, z := y.cell()
	kind := []string{"Zombie", "Skeleton", "Spider", "Slime", "Creeper", "Cow"}[y.random.IntN(6)]
	y.Command("kill @e[type=%s]", kind)
	y.Command("summon %s %d 7 %d", kind, x, z)
}

// offerRide seats a player, who gets off again when it next sneaks, and leaves the vehicle in the others' way.
func (y *yard) offerRide(p *rig.Player) {
	kind := []string{"Boat", "Boat", "MinecartRideable", "Pig"}[y.random.IntN(4)]
	at := y.pos(p)
	if y.random.IntN(2) == 0 {
		y.Command("kill @e[type=%s]", kind)
	}
	y.Command("summon %s %.3f %.3f %.3f", kind, at.X, at.Y, at.Z)
	y.with(p, func(s *play.Session) {
		for _, e := range s.Zone().Level.Entities() {
			if e.Kind.Name == kind && e.Pos.DistSq(at) < 0.01 && e.Rider == nil && s.Player.Vehicle == nil {
				s.Player.Mount(e)
				y.unseated = y.unseated || p == y.players[0]
			}
		}
	})
}

// followRide allows for the teleports that seat a rider and set it down.
func (y *yard) followRide(p *rig.Player) {
	if p.Client.Rides() {
		y.ridden++
	}
	for _, attach := range only[*packet.Attach](p.Got) {
		if attach.Entity == p.Client.Entity && attach.Vehicle >= 0 {
			y.commanded[p] += 3
		}
	}
}
