package world

import (
	"cmp"
	"slices"

	"mc47/internal/geom"
)

const (
	// spawnReach is how far from the spawn, in blocks, the middle of a chunk that stays loaded can be.
	spawnReach = 128
	// spawnPatience is for how many ticks a start's scheduled ticks wait for those chunks.
	spawnPatience = 200
)

// spawnChunks is the chunks that stay loaded with nobody near. Maps keep their machines there.
type spawnChunks struct {
	held     []geom.ChunkPos // nearest first
	arrived  int             // how many of the first of them have
	patience int             // ticks left
}

// HoldSpawn keeps the chunks around the spawn point loaded, in place of those that it kept before.
// They come in the background, after any that somebody is waiting to stand on.
func (w *World) HoldSpawn() {
	before := w.spawnChunks.held
	var held []geom.ChunkPos
	lo, hi := w.Spawn.Add(7-spawnReach, 0, 7-spawnReach), w.Spawn.Add(spawnReach-8, 0, spawnReach-8)
	held = slices.AppendSeq(held, geom.Chunks(lo.Chunk(), hi.Chunk()))
	centre := w.Spawn.Chunk()
	distanceSq := func(pos geom.ChunkPos) int32 {
		dx, dz := pos.X-centre.X, pos.Z-centre.Z
		return dx*dx + dz*dz
	}
	slices.SortStableFunc(held, func(a, b geom.ChunkPos) int { return cmp.Compare(distanceSq(a), distanceSq(b)) })
	for _, pos := range held {
		w.HoldMany(pos)
	}
	for _, pos := range before {
		w.Release(pos)
	}
	w.spawnChunks = spawnChunks{held: held}
	if before == nil {
		w.spawnChunks.patience = spawnPatience
	}
}

// awaitsSpawn reports whether scheduled ticks are to wait. Vanilla loads all the spawn chunks
// before its first tick, and a map's clock would otherwise run while half its machine is missing.
func (w *World) awaitsSpawn() bool {
	s := &w.spawnChunks
	if s.patience == 0 {
		return false
	}
	for s.arrived < len(s.held) && w.find(s.held[s.arrived]) != nil {
		s.arrived++
	}
	s.patience--
	if s.arrived == len(s.held) {
		s.patience = 0
	}
	return s.patience > 0
}
