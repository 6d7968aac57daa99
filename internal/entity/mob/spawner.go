package mob

import (
	"cmp"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// Limits on the tags of a spawner, which could otherwise ask for 32,767 of each in every tick.
const (
	maxSpawnCount = 64
	maxSpawnRange = 64
)

const (
	spawnerFlames               = 2004 // a world effect
	statusPuff    entity.Status = 20
)

// Spawner is the workings of a mob spawner, in a block or in a cart.
type Spawner struct {
	level  *entity.Level
	stored nbt.Compound

	id         string
	data       nbt.Compound // replaces the birth rolls, unless it is nil
	potentials []nbt.Compound

	delay, minDelay, maxDelay            int16
	count, maxNearby, playerRange, reach int16
}

// LoadSpawner reads one. With no tags it has a new one's settings.
func LoadSpawner(l *entity.Level, saved nbt.Compound) *Spawner {
	s := &Spawner{
		level: l, stored: saved, id: tag.Text(saved, "EntityId"), potentials: nbt.Items[nbt.Compound](saved, "SpawnPotentials"),
		delay: tag.Number[int16](saved, "Delay"), minDelay: 200, maxDelay: 800, count: 4, maxNearby: 6, playerRange: 16,
		reach: tag.NumberOr[int16](saved, "SpawnRange", 4),
	}
	s.data = compoundOrNil(saved, "SpawnData")
	if saved.Has("MinSpawnDelay") {
		s.minDelay, s.maxDelay = tag.Number[int16](saved, "MinSpawnDelay"), tag.Number[int16](saved, "MaxSpawnDelay")
		s.count = tag.Number[int16](saved, "SpawnCount")
	}
	if saved.Has("MaxNearbyEntities") {
		s.maxNearby, s.playerRange = tag.Number[int16](saved, "MaxNearbyEntities"), tag.Number[int16](saved, "RequiredPlayerRange")
	}
	return s
}

func compoundOrNil(c nbt.Compound, name string) nbt.Compound {
	inner, has := nbt.Get[nbt.Compound](c, name)
	if has && inner == nil {
		return nbt.Compound{}
	}
	return inner
}

// Saved is its tags, with those that it does not know.
func (s *Spawner) Saved() nbt.Compound {
	c := slices.Clone(s.stored)
	s.Save(&c)
	return c
}

// Save writes its own tags.
func (s *Spawner) Save(c *nbt.Compound) {
	c.Set("EntityId", nbt.String(s.id))
	c.Set("Delay", nbt.Short(s.delay))
	c.Set("MinSpawnDelay", nbt.Short(s.minDelay))
	c.Set("MaxSpawnDelay", nbt.Short(s.maxDelay))
	c.Set("SpawnCount", nbt.Short(s.count))
	c.Set("MaxNearbyEntities", nbt.Short(s.maxNearby))
	c.Set("RequiredPlayerRange", nbt.Short(s.playerRange))
	c.Set("SpawnRange", nbt.Short(s.reach))
	if s.data != nil {
		c.Set("SpawnData", s.data)
	} else {
		c.Delete("SpawnData")
	}
}

// SetKind is what a spawn egg does to it.
func (s *Spawner) SetKind(kind *entity.Kind) { s.id = kind.Name }

// Tick reports whether it has drawn a new delay, which clients are to be told.
func (s *Spawner) Tick(cell geom.BlockPos) (renewed bool) {
	if s.level.NearestPlayer(cell.Centre(), float64(s.playerRange)) == nil {
		return false
	}
	if s.delay == -1 {
		s.renew()
		renewed = true
	}
	if s.delay > 0 {
		s.delay--
		return renewed
	}
	if !s.spawnSome(cell) {
		return renewed
	}
	s.renew()
	return true
}

// spawnSome reports whether its turn is over: it has spawned, or there are enough.
func (s *Spawner) spawnSome(cell geom.BlockPos) (done bool) {
	l, kind := s.level, entity.KindNamed(s.id)
	if l.Makers[kind] == nil {
		return false
	}
	reach := float64(max(0, min(s.reach, maxSpawnRange)))
	nearby := s.countIn(kind, geom.BoxAt(standingIn(cell), 1, 1).Grow(reach, reach, reach))
	for range min(s.count, maxSpawnCount) {
		if nearby >= int(s.maxNearby) {
			return true
		}
		scatter := func() float64 { return float64((l.Rand.Float64() - l.Rand.Float64()) * reach) }
		made := s.spawn(kind, standingIn(cell).Add(geom.Vec{X: scatter(), Y: float64(l.Rand.IntN(3) - 1), Z: scatter()}))
		if made == nil {
			continue
		}
		nearby, done = nearby+1, true
		l.WorldEffect(spawnerFlames, cell, 0, nil)
		if Of(made) != nil {
			l.Audience.Status(made, statusPuff)
		}
	}
	return done
}

func (s *Spawner) countIn(kind *entity.Kind, region geom.Box) (count int) {
	if traitsOf[kind] == nil {
		return len(slices.DeleteFunc(s.level.Overlapping(region), func(e *entity.Entity) bool { return e.Kind != kind }))
	}
	for range s.level.LivingIn(kind, region) {
		count++
	}
	return count
}

// spawn is nil if the try fails.
func (s *Spawner) spawn(kind *entity.Kind, at geom.Vec) *entity.Entity {
	l, population := s.level, PopulationOf(s.level)
	m := population.candidate(kind, at)
	if m != nil && !m.suitsPlace() {
		return nil
	}
	if m != nil && s.data == nil {
		population.admit(m, nil)
		return &m.Entity
	}
	fresh := nbt.Compound{
		{Name: "Pos", Tag: tag.Vec(at)}, {Name: "Rotation", Tag: nbt.ListOf(nbt.Float(l.UpTo(360)), 0)}, {Name: "Air", Tag: nbt.Short(300)},
	}
	tags := fresh.Merged(s.data)
	at, _ = tag.Pos(tags)
	if !l.HasRoom(at) {
		return nil
	}
	made, _ := l.SummonEntity(kind.Name, at, tags) // data that cannot be loaded makes nothing, as in vanilla
	return made
}

func (s *Spawner) renew() {
	s.delay = s.minDelay
	if s.maxDelay > s.minDelay {
		s.delay += int16(s.level.Rand.IntN(int(s.maxDelay) - int(s.minDelay)))
	}
	next, drawn := pickWeighted(s.level, s.potentials, func(c nbt.Compound) int { return max(0, int(tag.Number[int32](c, "Weight"))) })
	if drawn {
		s.id, s.data = cmp.Or(tag.Text(next, "Type"), s.id), compoundOrNil(next, "Properties")
	}
}
