package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

const (
	minSpawnRadius = 5
	spawnMargin    = 6 // inside the protected radius
)

// spawnOffset is where, from the world's spawn, the next player will stand. It is
// drawn ahead, so that the ground there can be loaded.
type spawnOffset struct {
	x, z   int
	radius int // for which it was drawn; 0 once it is used
}

// nextSpawn is a cell in the column where the next player without a place will stand.
func (l *Level) nextSpawn() geom.BlockPos {
	w := l.World
	if l.DefaultMode == Adventure { // a map's maker has chosen the very spot
		return w.Spawn
	}
	radius := max(minSpawnRadius, l.SpawnProtection-spawnMargin)
	radius = max(1, min(radius, geom.Floor(w.Border.Margin(w.Spawn.Corner()))))
	if l.spawnOffset.radius != radius {
		l.spawnOffset = spawnOffset{x: l.Rand.IntN(2*radius) - radius, z: l.Rand.IntN(2*radius) - radius, radius: radius}
	}
	return w.Spawn.Add(l.spawnOffset.x, 0, l.spawnOffset.z)
}

// RequestSpawn is World.Request for the ground of the next player who is placed near the world's spawn.
func (l *Level) RequestSpawn() (ready bool, err error) { return l.World.Request(l.nextSpawn().Chunk()) }

func (p *Player) placeNearWorldSpawn() {
	l := p.Level
	cell := l.nextSpawn()
	l.spawnOffset = spawnOffset{}
	if l.DefaultMode != Adventure {
		cell = l.World.Surface(cell.X, cell.Z)
	}
	p.placeInTheOpen(cell.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}))
}

// placeInTheOpen raises a position by whole blocks until the player fits.
func (p *Player) placeInTheOpen(pos geom.Vec) {
	for p.Place(pos); !p.Level.Space.Clear(&p.Body, p.Box) && p.Pos.Y < chunk.Height; {
		p.Place(p.Pos.Up(1))
	}
	p.detour.unplaced = p.InStandIn()
}

// RequestRespawn requests the places in a level where the player may be reborn, and reports whether
// they have come. Missing ground would pass for a lost bed, or for open air.
func (p *Player) RequestRespawn(home *Level) (ready bool) {
	spawnReady, _ := home.RequestSpawn()
	if p.HomeAt == nil {
		return spawnReady
	}
	homeReady, _ := home.World.Request(p.HomeAt.Chunk())
	return spawnReady && homeReady
}

// Reborn returns the player's next life, which is not in the level yet.
// homeLost means that its own spawn point was blocked, and is forgotten.
func (p *Player) Reborn() (next *Player, homeLost bool) {
	next = p.Level.newPlayer(p.ID, p.Name, p.UUID, p.Mode, p.Client)
	next.Metadata.SetInt(metadata.SkinParts, p.Metadata.Int(metadata.SkinParts))
	keep := p.Level.World.Rules.On(world.KeepInventory)
	next.Inventory = p.Inventory.Respawned(keep)
	if keep {
		next.Experience = p.Experience
		next.Metadata.SetInt(metadata.Score, p.Metadata.Int(metadata.Score))
	}
	next.withheld, next.CommandStats = p.withheld, p.CommandStats
	if p.HomeAt != nil && p.Level.World.StandIn(geom.Box{Min: p.HomeAt.Centre(), Max: p.HomeAt.Centre()}) {
		next.HomeAt, next.HomeInBed = p.HomeAt, p.HomeInBed // for when the real chunk is back
		next.placeNearWorldSpawn()
		return next, false
	}
	home, ok := p.findHome()
	if !ok {
		next.placeNearWorldSpawn()
		return next, p.HomeAt != nil
	}
	next.HomeAt, next.HomeInBed = p.HomeAt, p.HomeInBed
	next.placeInTheOpen(standingIn(home))
	return next, false
}

// findHome is the cell to respawn in, if the player has a spawn point that can be used.
func (p *Player) findHome() (geom.BlockPos, bool) {
	if p.HomeAt == nil {
		return geom.BlockPos{}, false
	}
	w, home := p.Level.World, *p.HomeAt
	if w.Block(home).Is(block.Bed) {
		return p.Level.bedside(home)
	}
	open := func(k *block.Kind) bool { return !k.Solid && !k.Liquid }
	return home, !p.HomeInBed && open(w.Block(home).Kind()) && open(w.Block(home.Side(geom.Up)).Kind())
}

// standingIn adds its offsets in float32, as vanilla does.
func standingIn(pos geom.BlockPos) geom.Vec {
	return geom.Vec{X: float64(float32(pos.X) + 0.5), Y: float64(float32(pos.Y) + 0.1), Z: float64(float32(pos.Z) + 0.5)}
}
