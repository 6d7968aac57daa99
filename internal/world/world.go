// Package world holds the loaded chunks, what happens to their blocks, and the
// state that all players share: time, weather, spawn point and game rules.
//
// Reading, generating, lighting and saving chunks run on other goroutines, whose
// results the game's goroutine adopts.
package world

import (
	"math/rand/v2"

	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/light"
)

// Difficulty is numbered as on the wire.
type Difficulty uint8

// The difficulties.
const (
	Peaceful Difficulty = iota
	Easy
	Normal
	Hard
)

// Source keeps a world's chunks while they are not loaded.
type Source interface {
	// Chunk may be called on any goroutine. Its error is anvil.ErrAbsent for new ground.
	Chunk(geom.ChunkPos) (*anvil.Chunk, error)
	// Put takes a snapshot. A regenerable one is as the generator gives it.
	Put(snapshot *anvil.Chunk, regenerable bool)
}

// World is one dimension. Only the game's goroutine may use it.
type World struct {
	Created        bool // by Open, which found none
	Seed           int64
	Flat           bool
	GameMode       int   // of new players
	Age, TimeOfDay int64 // in ticks
	Spawn          geom.BlockPos
	Border         geom.Border
	Difficulty     Difficulty
	Rules          Rules
	Weather        Weather

	Behaviours [256]Behaviour      // by block id
	Resent     func(geom.BlockPos) // if set, is told of each cell that Resend takes
	Residents  Residents
	Rand       *rand.Rand // for blocks

	Jobs *Jobs

	log       *zap.Logger
	source    Source
	level     anvil.Level // as it was on opening
	generator gen.Generator
	lighting  *light.Updater
	inBulk    bool
	dimming   uint8 // of sky light, by night and weather

	chunks  map[geom.ChunkPos]*loaded
	recent  *loaded // the last one looked up; most look-ups repeat it
	idle    []*loaded
	watched []watch
	changed []*loaded

	retries   retries
	metDamage bool // some chunk has been a stand-in

	schedule schedule
	tickers  []*blockEntity
}

// Tick is the world's phase of a tick, up to sending the block changes.
func (w *World) Tick() {
	w.Weather.tick()
	w.unloadIdle(idleTicks)
	w.dimming = w.skyDimming()
	w.Age++
	if w.Rules.On(DoDaylightCycle) {
		w.TimeOfDay++
	}
	w.retryReads(w.Age)
	w.runScheduledTicks()
	w.runRandomTicks()
}
