package diff

import "mc47/internal/geom"

// medium is a block that changes how things move on it or in it.
type medium struct {
	block  string
	depth  float64 // how far below the ground one stands in it
	radius int     // of its patch; 0 for what must hang on the side of the pit
}

// Lava is left out, since it throws items about at random.
var media = []medium{
	{"web", 1, 2}, {"water", 1, 2}, {"soul_sand", 0.125, 2}, {"slime", 0, 2}, {"ice", 0, 2},
	{"packed_ice", 0, 2}, {"stone_slab", 0.5, 2}, {"ladder 2", 1, 0}, {"vine 1", 1, 0},
}

// layMedia sinks a patch of each medium into the ground, and gives the points at which one stands in their middles.
func layMedia(s *script) (middles []geom.Vec) {
	const columns, spacing = 3, 6
	for i, m := range media {
		x, z := 2+i%columns*spacing, 18+i/columns*spacing
		from, to := cellAt(x-m.radius, ground-1, z-m.radius), cellAt(x+m.radius, ground-1, z+m.radius)
		s.command("fill %s %s %s", spellCell(from), spellCell(to), m.block)
		middles = append(middles, geom.Vec{X: float64(x) + 0.5, Y: ground - m.depth, Z: float64(z) + 0.5})
	}
	s.tick()
	return middles
}

// wadeThroughMedia has A fall into each medium, and move on in it.
func wadeThroughMedia(s *script) {
	for _, middle := range layMedia(s) {
		s.command("effect A instant_health 1 4")
		fallTo(s, middle)
		for range 2 {
			oneOf(s, walk, walk, hop, changeStance)(s)
		}
	}
}

// throwIntoMedia throws each sort of body into each medium. Positions are sent in 32nds of a block,
// so only a fast body shows a small error in a factor.
func throwIntoMedia(s *script) {
	const slowestReport = 20 // ticks between the positions of an item
	middles := layMedia(s)
	for _, body := range []struct {
		kind, tags string
		ticks      int
	}{{"Item", "Item:{id:stone,Count:1b},", slowestReport + 2}, {"ArmorStand", "", 10}, {"MinecartRideable", "", 10}} {
		for _, middle := range middles {
			from := geom.Vec{X: middle.X, Y: ground + 0.25, Z: middle.Z}
			motion := s.near(geom.Vec{Y: -0.5 + s.within(0.2)}, 1.2)
			s.command("summon %s %s {%s%s}", body.kind, spellPoint(from), body.tags, spellMotion(motion))
		}
		s.wait(body.ticks)
		s.command("kill @e[type=%s]", body.kind)
	}
}
