package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/birth"
	"mc47/internal/world/gen/random"
)

// Animals adds herds of the biome's creatures. Vanilla leaves their species to
// chance; here the seed decides.
var Animals = Step{"animals", (*Population).addHerds}

func (p *Population) addHerds() {
	herds := p.biome.Spawns.Creature
	for len(herds) > 0 && p.Float() < p.biome.SpawnChance {
		p.addHerd(random.Weighted(p.Stream, herds, func(h biome.Herd) int { return h.Weight }))
	}
}

func (p *Population) addHerd(herd biome.Herd) {
	const tries = 4
	members, home, breed := herd.Min+p.Intn(herd.Max-herd.Min+1), p.spot(), p.Long()
	column := home
	for member := range members {
		for range tries {
			pos := p.floor(column)
			column = p.stray(column, home)
			if p.suitsAnimal(pos) {
				p.AddEntity(pos, append(Entity(herd.Species, Standing(pos), p.Stream), p.birth(herd.Species, breed, member)...))
				break
			}
		}
	}
}

// stray moves a few blocks, within the area's middle.
func (p *Population) stray(from, home geom.BlockPos) geom.BlockPos {
	for ; ; from = home {
		to := from.Add(p.Spread(5), 0, p.Spread(5))
		if to.Add(-8, 0, -8).Chunk() == p.Corner().Chunk() {
			return to
		}
	}
}

func (p *Population) suitsAnimal(pos geom.BlockPos) bool {
	ground, feet := p.under(pos), p.Block(pos).Kind()
	return ground.Variant().SolidTop && !ground.Is(block.Bedrock) && !feet.Liquid && !feet.NormalCube && !p.over(pos).Kind().NormalCube
}

// newborn is the age of the young, who grow up at 0.
const newborn = -24000

// birth draws what tells one animal from another. A herd's breed seeds what its members share.
func (p *Population) birth(species string, breed int64, member int) nbt.Compound {
	switch species {
	case "Sheep":
		return nbt.Compound{{Name: "Color", Tag: nbt.Byte(birth.Fleece(p.Stream))}}
	case "Rabbit":
		return nbt.Compound{{Name: "RabbitType", Tag: nbt.Int(random.New(breed).Intn(6))}, {Name: "Age", Tag: nbt.Int(newborn * min(member, 1))}}
	case "EntityHorse":
		return p.horse(random.New(breed))
	}
	return nil
}

func (p *Population) horse(breed *random.Stream) nbt.Compound {
	const donkey = 1
	kind, variant := donkey, 0
	health, speed, jump := birth.HorseHealth(p.Stream), 0.175, 0.5
	if !breed.OneIn(10) {
		kind, variant = 0, breed.Intn(7)|p.Intn(5)<<8
		speed, jump = birth.HorseGait(p.Stream)
	}
	attribute := func(name string, base float64) nbt.Compound {
		return nbt.Compound{{Name: "Name", Tag: nbt.String(name)}, {Name: "Base", Tag: nbt.Double(base)}}
	}
	return nbt.Compound{
		{Name: "Type", Tag: nbt.Int(kind)},
		{Name: "Variant", Tag: nbt.Int(variant)},
		{Name: "Age", Tag: nbt.Int(newborn * p.onceIn(5))},
		{Name: "Attributes", Tag: nbt.ListOf(
			attribute("generic.maxHealth", health), attribute("generic.movementSpeed", speed), attribute("horse.jumpStrength", jump),
		)},
	}
}

// Standing is where an entity stands in the middle of a cell.
func Standing(pos geom.BlockPos) geom.Vec { return pos.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}) }

// Entity is the saved form of a new entity, which faces any way. With no health
// among its tags, a mob loads unhurt.
func Entity(savedID string, pos geom.Vec, r *random.Stream) nbt.Compound {
	const version, variant = 0x4000, -1 << 63 // of a random UUID
	return nbt.Compound{
		{Name: "id", Tag: nbt.String(savedID)},
		{Name: "Pos", Tag: nbt.ListOf(nbt.Double(pos.X), nbt.Double(pos.Y), nbt.Double(pos.Z))},
		{Name: "Motion", Tag: nbt.ListOf[nbt.Double](0, 0, 0)},
		{Name: "Rotation", Tag: nbt.ListOf(nbt.Float(r.Float()*360), 0)},
		{Name: "Air", Tag: nbt.Short(300)},
		{Name: "UUIDMost", Tag: nbt.Long(r.Long()&^0xF000 | version)},
		{Name: "UUIDLeast", Tag: nbt.Long(r.Long()&^(1<<62) | variant)},
	}
}
