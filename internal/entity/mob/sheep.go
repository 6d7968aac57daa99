package mob

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world/gen/birth"
)

const (
	woolColourBits = 0x0F // as wool's damage, which is 15 less a dye's
	shearedFlag    = 0x10
)

type sheep struct{ Animal }

func makeSheep(l *entity.Level, kind *entity.Kind) entity.Actor {
	s := &sheep{}
	s.init(s, l, kind)
	s.Goals.Add(0, &ai.Float{})
	s.Goals.Add(1, &ai.Panic{Speed: 1.25})
	s.Goals.Add(2, &animalMate{own: &s.Animal, speed: 1})
	s.Goals.Add(3, &ai.Tempt{Speed: 1.1, Item: item.Wheat})
	s.Goals.Add(4, &followParent{own: &s.Animal, speed: 1.1})
	s.Goals.Add(5, &sheepGraze{sheep: s})
	s.Goals.Add(6, &ai.Wander{Speed: 1})
	s.Goals.Add(7, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	s.Goals.Add(8, &ai.LookAround{})
	return s
}

func (s *sheep) colour() int16 { return int16(s.Metadata.Int(animalFlagsIndex) & woolColourBits) }

func (s *sheep) setColour(colour int16) {
	s.Metadata.SetInt(animalFlagsIndex, s.Metadata.Int(animalFlagsIndex)&shearedFlag|int32(colour&woolColourBits))
}

func (s *sheep) wool() item.Stack {
	return item.Stack{ID: item.OfBlock(block.Wool), Count: 1, Damage: s.colour()}
}

func (s *sheep) dye() item.Stack {
	return item.Stack{ID: item.Dye, Count: 1, Damage: woolColourBits - s.colour()}
}

func woolColourOf(dye item.Stack) int16 { return woolColourBits - dye.Damage&woolColourBits }

func (s *sheep) Born(leader Species) {
	s.Animal.Born(leader)
	s.setColour(int16(birth.Fleece(s.dice())))
}

func (s *sheep) inherit(bearer, partner Species) {
	dyes := [...]item.Stack{bearer.(*sheep).dye(), partner.(*sheep).dye()}
	mixed := inventory.Combine(dyes[0], dyes[1])
	if mixed.ID != item.Dye {
		mixed = dyes[s.Between(0, 1)]
	}
	s.setColour(woolColourOf(mixed))
}

func (s *sheep) Use(p *entity.Player) bool {
	held, woolly := *p.Held(), !s.hasFlag(shearedFlag)
	switch {
	case held.ID == item.Shears && woolly && !s.Young:
		s.shear()
		p.WearHeld(1)
	case held.ID == item.Dye && woolly && woolColourOf(held) != s.colour():
		s.setColour(woolColourOf(held))
		useUp(p)
	default:
		return s.Animal.Use(p)
	}
	return true
}

func (s *sheep) shear() {
	l := s.Level
	s.setFlag(shearedFlag, true)
	for range s.Between(1, 3) {
		scatter := func() float64 { return float64(l.UpTo(0.2) - 0.1 + l.Spread(0.1)) }
		toss := geom.Vec{X: scatter(), Y: entity.Hop + float64(l.UpTo(0.05)), Z: scatter()}
		l.SpawnItem(s.Pos.Up(1), toss, s.wool()).Delay = 10
	}
	s.MakeSound("mob.sheep.shear", 1, 1)
}

func (s *sheep) DropLoot(looting int) {
	if !s.hasFlag(shearedFlag) {
		s.Level.Spill(s.Pos, s.wool())
	}
	s.Animal.DropLoot(looting)
}

func (s *sheep) Load(saved nbt.Compound) error {
	s.setColour(tag.Number[int16](saved, "Color"))
	s.setFlag(shearedFlag, nbt.Flag(saved, "Sheared"))
	return s.Animal.Load(saved)
}

func (s *sheep) Save(c *nbt.Compound) {
	s.Animal.Save(c)
	c.Set("Sheared", nbt.Bool(s.hasFlag(shearedFlag)))
	c.Set("Color", nbt.Byte(s.colour()))
}

// sheepGraze stands and eats grass, which regrows the wool.
type sheepGraze struct {
	ai.Plain
	sheep *sheep
	left  int
}

func (*sheepGraze) Uses() ai.Uses            { return ai.Move | ai.Look | ai.Jump }
func (g *sheepGraze) Continues(*ai.Mob) bool { return g.left > 0 }

func (g *sheepGraze) Start(m *ai.Mob) bool {
	odds := 1000
	if g.sheep.Young {
		odds = 50
	}
	if !m.OneIn(odds) {
		return false
	}
	_, _, found := g.grass()
	if found {
		g.left = 40
		g.sheep.Show(statusSheepGraze)
		m.Navigator.Stop()
	}
	return found
}

// grass finds what the sheep can eat where it stands, and what that leaves.
func (g *sheepGraze) grass() (cell geom.BlockPos, leaves block.State, found bool) {
	w, feet := g.sheep.Level.World, g.sheep.Pos.Block()
	if w.Block(feet) == block.TallGrass.With(1) {
		return feet, 0, true
	}
	ground := feet.Side(geom.Down)
	return ground, block.Dirt.With(0), w.Block(ground).Is(block.Grass)
}

func (g *sheepGraze) Tick(*ai.Mob) {
	const biteAt, lambsGain = 4, 1200
	g.left--
	if g.left != biteAt {
		return
	}
	s := g.sheep
	cell, leaves, found := g.grass()
	if !found {
		return
	}
	if s.Griefs() {
		s.showEaten(cell)
		s.Level.World.SetBlock(cell, leaves)
	}
	s.setFlag(shearedFlag, false)
	s.Grow(lambsGain, false)
}
