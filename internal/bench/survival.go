package bench

import (
	"fmt"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

// yardLevel is where bots stand in a homestead: about the height of the land, so that its mobs are near.
const yardLevel = 64

// survivalRules make it night for good, when a world has the most mobs. Bots would not see a crater.
var survivalRules = []string{"gamerule doDaylightCycle false", "time set 18000", "gamerule mobGriefing false"}

// settle has a pair's homestead built, and takes the bot there. The console works in order, and waits for chunks.
func (b *bot) settle() physics.Keys {
	s := b.swarm
	if !s.built[b.group] {
		lines := homestead(b.centre().Block())
		if len(s.built) == 0 {
			lines = append(lines, survivalRules...)
		}
		s.built[b.group] = s.console.orderAll(lines)
		return physics.Keys{}
	}
	if b.beam(b.centre().Add(b.journey.waypoint)) {
		b.ground.height = yardLevel
		s.console.order("effect %s saturation 1000000 0 true", b.name)
		b.reach(stationed)
	}
	return physics.Keys{}
}

// homestead is the commands that build a glass hall around a yard, since bots know only flat ground.
// East of the yard are a field, a pen and machines. Its roof is a lamp, so monsters spawn only outside.
func homestead(yard geom.BlockPos) []string {
	at := func(x, y, z int) string { return fmt.Sprint(yard.X+x, yard.Y+y, yard.Z+z) }
	fill := func(from, to, block string) string { return "fill " + from + " " + to + " " + block }
	set := func(pos, block string) string { return "setblock " + pos + " " + block }
	lines := []string{
		fill(at(-12, -1, -12), at(21, 5, 12), "glass 0 hollow"),
		fill(at(-12, -2, -12), at(21, -1, 12), "stone"),
		fill(at(-12, 5, -12), at(21, 5, 12), "glowstone"),

		fill(at(12, -1, -11), at(20, -1, -3), "farmland 7"),
		fill(at(12, 0, -11), at(20, 0, -3), "wheat"),
		set(at(16, 0, -7), "air"),
		set(at(16, -1, -7), "water"),

		fill(at(12, 0, -1), at(20, 0, 6), "fence"),
		fill(at(13, 0, 0), at(19, 0, 5), "air"),

		// Two hoppers pass a stone back and forth, which works a piston.
		set(at(18, 0, 8), "sticky_piston 5"),
		set(at(19, 0, 8), "stone"),
		fill(at(16, 0, 8), at(17, 0, 8), "redstone_wire"),
		set(at(15, 0, 8), "unpowered_repeater 1"),
		set(at(14, 0, 8), "unpowered_comparator 1"),
		set(at(12, 0, 8), "hopper 5"),
		set(at(13, 0, 8), "hopper 4 replace {Items:[{Slot:0,id:stone,Count:1}]}"),

		// These have work for over ten minutes.
		set(at(12, 0, 11), "furnace 2 replace {Items:[{Slot:0,id:cobblestone,Count:64},{Slot:1,id:coal,Count:64}]}"),
		set(at(20, 0, 11), "chest 2"),
		fill(at(14, 0, 11), at(19, 0, 11), "hopper 5"),
		set(at(14, 1, 11), "chest 2 replace "+fullChest()),
	}
	for row, animal := range []string{"Cow", "Sheep", "Chicken"} {
		for i := range 4 {
			lines = append(lines, "summon "+animal+" "+at(14+i, 0, 1+row))
		}
	}
	return lines
}

func fullChest() string {
	stacks := make([]string, 27)
	for slot := range stacks {
		stacks[slot] = fmt.Sprintf("{Slot:%d,id:cobblestone,Count:64}", slot)
	}
	return "{Items:[" + strings.Join(stacks, ",") + "]}"
}
