package mob

import (
	"time"

	"mc47/internal/entity"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// Allowed says which mobs a host wants. Without Monsters none spawn by themselves.
// Without Animals or Villagers those are removed, however they came.
type Allowed struct{ Monsters, Animals, Villagers bool }

// Population is what the mobs of one level share.
type Population struct {
	level      *entity.Level
	allowed    Allowed
	finder     *path.Finder
	territory  territory
	sweeps     [len(caps)]sweep
	candidates map[*entity.Kind]*Mob
	villages   *villages
	flatTop    int
	today      time.Time // for the seasons of bats and pumpkins
}

// NewPopulation makes one, and names it in its level. No mob can be made there before.
func NewPopulation(l *entity.Level, allowed Allowed) *Population {
	p := &Population{level: l, allowed: allowed, finder: path.NewFinder(l.World), villages: newVillages(l)}
	p.territory = territory{world: l.World, plots: map[geom.ChunkPos]*plot{}}
	p.candidates = map[*entity.Kind]*Mob{}
	l.Population = p
	return p
}

// PopulationOf gives what NewPopulation made for a level.
func PopulationOf(l *entity.Level) *Population { return l.Population.(*Population) }

// Tick comes before that of the world. The date may be zero, which has no seasons.
func (p *Population) Tick(today time.Time) {
	p.today = today
	p.finder.BeginTick()
	p.spawnNaturally()
	p.villages.tick()
}

// bans reports whether the difficulty or the host has a kind removed.
func (p *Population) bans(kind *entity.Kind, t *traits) bool {
	switch {
	case t.hostile():
		return p.level.World.Difficulty == world.Peaceful && kind != DragonKind
	case t.Family == animalFamily, kind == SquidKind:
		return !p.allowed.Animals
	}
	return kind == VillagerKind && !p.allowed.Villagers
}

// SeaLevel is the height of a superflat world's layers, and otherwise 63.
func (p *Population) SeaLevel() int {
	if p.level.World.LevelType() != "flat" || !p.level.World.Dimension.Sky {
		return 63
	}
	if p.flatTop == 0 {
		p.flatTop = p.level.World.Generator().Spawn().Y
	}
	return p.flatTop
}
