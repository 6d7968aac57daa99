package mob

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/gen/biome"
)

// category is what a species counts as in the caps on natural spawning.
type category string

const (
	hostiles       category = "monster"
	creatures      category = "creature"
	ambient        category = "ambient"
	waterCreatures category = "water"
)

// caps are for one player.
var caps = [...]struct {
	category category
	most     int
}{{hostiles, 70}, {creatures, 10}, {ambient, 15}, {waterCreatures, 5}}

const (
	creaturePeriod = 400 // ticks
	privacy        = 24  // the least distance from players, and from the world's spawn
	packsPerChunk  = 3
	stepsPerPack   = 4
)

// spawnNaturally tries each category that is not above its cap. As in vanilla, one tick can overshoot far.
func (p *Population) spawnNaturally() {
	w := p.level.World
	if !w.Rules.On(world.DoMobSpawning) || !p.wants(hostiles) && !p.allowed.Animals {
		p.territory.follow(nil)
		return
	}
	p.territory.follow(p.level.Players())
	if len(p.territory.eligible) == 0 {
		return
	}
	counts := p.census()
	for i, limit := range caps {
		if !p.wants(limit.category) {
			p.sweeps[i] = sweep{}
			continue
		}
		due := counts[i] <= limit.most*p.territory.size/onePlayersSize
		if limit.category == creatures {
			due = due && w.Age%creaturePeriod == 0
		}
		p.spawnCategory(limit.category, p.sweeps[i].next(p.territory.eligible, due))
	}
}

func (p *Population) wants(c category) bool {
	w := p.level.World
	if c == hostiles {
		return p.allowed.Monsters && w.Difficulty != world.Peaceful
	}
	return p.allowed.Animals
}

// census counts all mobs by their kinds, and takes away the few that are persistent.
func (p *Population) census() (counts [len(caps)]int) {
	for kind, t := range traitsOf {
		for i := range caps {
			if t.Counts == caps[i].category {
				counts[i] += p.level.MobCount(kind) - p.level.PersistentCount(kind)
			}
		}
	}
	return counts
}

// pack is the mobs of one walk from an origin.
type pack struct {
	herd   biome.Herd
	leader Species
}

func (p *Population) spawnPacks(c category, origin geom.BlockPos) {
	random, spawned := p.level.Rand, 0
	for range packsPerChunk {
		cell, members := origin, pack{}
		for range stepsPerPack {
			cell = cell.Add(random.IntN(6)-random.IntN(6), 0, random.IntN(6)-random.IntN(6))
			m := p.spawnMember(c, cell, &members)
			if m == nil {
				continue
			}
			spawned++
			if spawned >= m.traits.PackLimit {
				return
			}
		}
	}
}

// spawnMember is nil if a test fails. The cheapest come first.
func (p *Population) spawnMember(c category, cell geom.BlockPos, members *pack) *Mob {
	l, at, offered := p.level, standingIn(cell), p.footingAt(cell)
	if offered == noFooting || at.DistSq(l.World.Spawn.Corner()) < privacy*privacy || l.NearestPlayer(at, privacy) != nil {
		return nil
	}
	herds := p.herdsAt(c, cell)
	if members.herd.Weight == 0 {
		members.herd, _ = pickWeighted(l, herds, func(h biome.Herd) int { return h.Weight })
	}
	if !slices.Contains(herds, members.herd) {
		return nil
	}
	m := p.candidate(entity.KindNamed(members.herd.Species), at)
	if m == nil || m.footing() != offered || m.wouldVanish() || !m.suitsPlace() {
		return nil
	}
	p.admit(m, members.leader)
	if members.leader == nil {
		members.leader = m.self
	}
	return m
}

func standingIn(cell geom.BlockPos) geom.Vec { return cell.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}) }

// candidate is a mob to be tested at a place, or nil. One that fails serves for the next try, so failures allocate nothing.
func (p *Population) candidate(kind *entity.Kind, at geom.Vec) *Mob {
	m := p.candidates[kind]
	if m == nil {
		species := New(p.level, kind, at)
		if species == nil {
			return nil
		}
		m = species.core()
		p.candidates[kind] = m
	}
	m.Place(at)
	return m
}

// wouldVanish reports whether it would despawn in its first update.
func (m *Mob) wouldVanish() bool { return m.self.MayDespawn() && m.NearestPlayer(despawnRange) == nil }

func (m *Mob) suitsPlace() bool { return m.self.MaySpawn() && m.fits() && m.Level.HasRoom(m.Pos) }

func (p *Population) admit(candidate *Mob, leader Species) {
	delete(p.candidates, candidate.Kind)
	candidate.enter(leader)
}
