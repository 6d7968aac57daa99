package layout

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen/structure"
)

// A monument is three tiers of square chambers and a crown. Each tier is a maze.
const (
	chamberPitch = 7 // from one wall to the next
	tierHeight   = 6
	baseChambers = 7 // along a side of the lowest tier; each above has two fewer
	terrace      = 4 // the width of the colonnade around it
)

var (
	prismarine       = plain(block.Prismarine)
	prismarineBricks = variant(block.Prismarine, 1)
	darkPrismarine   = variant(block.Prismarine, 2)
	seaLantern       = plain(block.SeaLantern)

	elderGuardian = entity(water, "Guardian", persistent,
		nbt.Field{Name: "Elder", Tag: nbt.Byte(1)},
		nbt.Field{Name: "HealF", Tag: nbt.Float(80)},
		nbt.Field{Name: "Attributes", Tag: nbt.ListOf(nbt.Compound{
			{Name: "Name", Tag: nbt.String("generic.maxHealth")}, {Name: "Base", Tag: nbt.Double(80)},
		})},
	)
)

func monument(site structure.Site) []*structure.Piece {
	const bottom = 39
	whole := size{58, 23, 58}
	s := newSketch(string(site.Kind), cornered(site.Chunk.Block(-21, bottom, -21), site.Random.Side(), whole), whole, site.Random)
	s.layers(1, min(site.SeaLevel-bottom, whole.height)-1, water)
	drawColonnade(s)
	for level := range 3 {
		tier{s, level}.draw()
	}
	for level := range 3 {
		tier{s, level}.furnish()
	}
	drawCrown(s)
	s.fill(25, 1, 0, 32, 6, terrace, darkPrismarine) // the gate
	s.fill(26, 6, 0, 31, 6, 0, seaLantern)
	s.fill(26, 1, 0, 31, 4, terrace, water)
	return alone(site, s)
}

func drawColonnade(s sketch) {
	s.layers(0, 0, prismarine)
	s.walls(1, 5, 5, prismarineBricks)
	s.fourfold(func(s sketch) {
		for x := terrace; x < s.width; x += chamberPitch {
			s.fill(x, 1, 1, x, 4, 1, prismarineBricks)
			s.fill(x, 5, 1, x, 5, terrace, prismarineBricks)
			s.set(x, 6, 1, seaLantern)
		}
		s.fill(0, 1, 0, 2, 8, 2, prismarineBricks)
		s.set(1, 9, 1, seaLantern)
		for x := 0; x < s.width/2; x += 13 {
			for z := 0; z < s.length/2; z += 13 {
				s.fill(x, 0, z, x+2, 0, z+2, footing(block.Prismarine.With(1)))
			}
		}
	})
}

type tier struct {
	sketch
	level int
}

// A chamber is counted from the north-west corner of its tier.
type chamber struct{ x, z int }

func (t tier) chambers() int { return baseChambers - 2*t.level }
func (t tier) inset() int    { return terrace + t.level*chamberPitch }

// within draws on one chamber, walls included.
func (t tier) within(c chamber) sketch {
	s := t.in(t.from(t.inset()+c.x*chamberPitch, t.level*tierHeight, t.inset()+c.z*chamberPitch, south))
	s.size = size{chamberPitch + 1, tierHeight + 1, chamberPitch + 1}
	return s
}

func (t tier) draw() {
	for i := range t.chambers() * t.chambers() {
		s := t.within(chamber{i % t.chambers(), i / t.chambers()})
		s.layers(0, tierHeight, prismarine)
		s.walls(0, 3, 3, darkPrismarine)
		s.walls(0, tierHeight, tierHeight, prismarineBricks)
		s.inside(1, 1, tierHeight-1, water)
		s.fourfold(func(s sketch) {
			s.fill(0, 1, 0, 0, tierHeight, 0, prismarineBricks)
			s.set(1, 0, 1, sometimes(3, seaLantern, nothing))
		})
	}
	t.join(chamber{}, map[chamber]bool{})
}

// join opens ways from a chamber to all that have not been reached, and a few more.
func (t tier) join(c chamber, reached map[chamber]bool) {
	reached[c] = true
	side := t.random.Side()
	for range 4 {
		side = side.Left()
		next := chamber{c.x + side.Step().X, c.z + side.Step().Z}
		if min(next.x, next.z) < 0 || max(next.x, next.z) >= t.chambers() {
			continue
		}
		if !reached[next] || t.random.OneIn(8) {
			t.open(c, side)
		}
		if !reached[next] {
			t.join(next, reached)
		}
	}
}

func (t tier) open(c chamber, side geom.Face) {
	wall := func(step int) (from, to int) {
		return [...]int{0, 3, chamberPitch}[step+1], [...]int{0, 4, chamberPitch}[step+1]
	}
	x0, x1 := wall(side.Step().X)
	z0, z1 := wall(side.Step().Z)
	t.within(c).fill(x0, 1, z0, x1, 3, z1, water)
}

// furnish hides the gold in the middle of the monument, and has elders guard its far corners.
func (t tier) furnish() {
	last := t.chambers() - 1
	if t.level > 0 {
		t.within(chamber{t.random.Intn(last + 1), 0}).inside(3, 0, 0, water) // the ways up
		t.within(chamber{t.random.Intn(last + 1), last}).inside(3, 0, 0, water)
	}
	switch t.level {
	case 0:
		t.within(chamber{0, last}).set(3, 2, 3, elderGuardian)
		t.within(chamber{last, last}).set(3, 2, 3, elderGuardian)
		for range t.random.Intn(3) {
			sponges := t.within(chamber{last * t.random.Intn(2), t.random.Intn(last)})
			sponges.inside(1, 5, 5, sometimes(4, water, variant(block.Sponge, 1)))
		}
	case 1:
		treasury := t.within(chamber{last / 2, last / 2})
		treasury.inside(2, 1, 4, darkPrismarine)
		treasury.inside(3, 2, 3, plain(block.GoldBlock))
		treasury.fourfold(func(s sketch) { s.set(2, 4, 2, seaLantern) })
	}
}

func drawCrown(s sketch) {
	crown := tier{s, 3}.within(chamber{})
	crown.walls(0, 1, 3, prismarineBricks)
	crown.inside(1, 1, 3, water)
	crown.inside(1, 4, 4, darkPrismarine)
	crown.inside(3, 4, 4, seaLantern)
	crown.inside(3, 0, 0, water)
	crown.fourfold(func(s sketch) { s.set(0, 4, 0, seaLantern) })
	crown.set(2, 1, 2, elderGuardian)
}
