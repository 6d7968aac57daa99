// Package world holds the loaded chunks of a dimension, what happens to their blocks,
// and the state that dimensions share: time, weather, spawn point and game rules.
//
// Reading, generating, lighting and saving chunks run on other goroutines, whose
// results the realm's goroutine adopts.
package world

import (
	"math/rand/v2"

	"go.uber.org/zap"

	"mc47/internal/event"
	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
	"mc47/internal/world/light"
)

// Source keeps a world's chunks while they are not loaded.
type Source interface {
	// Chunk may be called on any goroutine. Its error is anvil.ErrAbsent for new ground.
	Chunk(geom.ChunkPos) (*anvil.Chunk, error)
	// Put takes a snapshot. A regenerable one is as the generator gives it.
	Put(snapshot *anvil.Chunk, regenerable bool)
}

// World is one dimension. Only its realm's goroutine may use it.
type World struct {
	*Shared
	Dimension Dimension
	Border    *geom.Border // the shared one, but in the Nether

	Behaviours [256]Behaviour // by block id
	Written    *event.Hook[Write]
	Moves      *event.Hook[Move]
	Residents  Residents
	Rand       *rand.Rand // for blocks

	Jobs *jobs.Queue

	log      *zap.Logger
	source   Source
	terrain  terrain
	lighting *light.Updater
	inBulk   bool
	byNature bool // a block ticks in a chunk that nobody has changed

	chunks  map[geom.ChunkPos]*loaded
	recent  *loaded // the last one looked up; most look-ups repeat it
	version uint64  // see Version
	idle    []idleChunk
	watched []randomTicking
	plain   plain
	changed []*loaded

	weatherTurn int // which of the watched chunks feel the weather in this tick
	spawnChunks spawnChunks
	waits       []wait
	retries     retries
	metDamage   bool // some chunk has been a stand-in

	storedPortals *storedPortals // nil until the first search
	strongholds   strongholds

	updates     updates
	schedule    schedule
	blockEvents blockEvents

	tickers tickers
}

// New returns a dimension with no chunk loaded. What its source lacks comes from the generator.
func New(shared *Shared, dimension Dimension, source Source, generator gen.Generator, queue *jobs.Queue, log *zap.Logger) *World {
	w := &World{
		Shared:    shared,
		Dimension: dimension,
		Border:    &shared.Border,
		Rand:      rand.New(rand.NewPCG(uint64(shared.Age), uint64(shared.Seed)+uint64(dimension.ID))),
		Written:   event.NewHook[Write](log),
		Moves:     event.NewHook[Move](log),
		Jobs:      queue,
		log:       log,
		source:    source,
		terrain:   newTerrain(source, generator),
		chunks:    map[geom.ChunkPos]*loaded{},
		schedule:  newSchedule(shared.Age),
	}
	if dimension.Scale != 1 {
		w.Border = &geom.Border{}
		w.FollowBorder()
	}
	w.lighting = light.NewUpdater(w.Column)
	return w
}

// Tick is the world's phase of a tick, from Shared.Advance up to sending the block changes.
func (w *World) Tick() {
	w.unloadIdle(idleTicks)
	w.fitCaches()
	w.retryReads(w.Age)
	w.resumeUpdates()
	if !w.awaitsSpawn() {
		w.runScheduledTicks()
	}
	w.runRandomTicks()
}
