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

func (p *Player) placeNearWorldSpawn() {
	w := p.Level.World
	if p.Level.DefaultMode == Adventure { // a map's maker has chosen the very spot
		p.placeInTheOpen(w.Spawn.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}))
		return
	}
	radius := max(minSpawnRadius, p.Level.SpawnProtection-spawnMargin)
	radius = max(1, min(radius, geom.Floor(w.Border.Margin(w.Spawn.Corner()))))
	offset := func() int { return p.Level.Rand.IntN(2*radius) - radius }
	ground := w.Surface(w.Spawn.X+offset(), w.Spawn.Z+offset())
	p.placeInTheOpen(ground.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}))
}

// placeInTheOpen raises a position by whole blocks until the player fits.
func (p *Player) placeInTheOpen(pos geom.Vec) {
	p.Level.World.Load(pos.Chunk())
	for p.Place(pos); !p.Level.Space.Clear(&p.Body, p.Box) && p.Pos.Y < chunk.Height; {
		p.Place(p.Pos.Up(1))
	}
	p.detour.unplaced = p.InStandIn()
}

// CanRespawn loads the places where the player may be reborn, and reports whether
// the disk has given them. Missing ground would pass for a lost bed, or for open air.
func (p *Player) CanRespawn() bool {
	w := p.Level.World
	return w.Load(w.Spawn.Chunk()) != nil && (p.HomeAt == nil || w.Load(p.HomeAt.Chunk()) != nil)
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
	next.withheld = p.withheld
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
	for pos := range geom.Chunks(home.Add(-2, 0, -2).Chunk(), home.Add(2, 0, 2).Chunk()) {
		w.Load(pos)
	}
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
