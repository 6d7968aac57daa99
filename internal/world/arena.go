package world

import (
	"cmp"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
)

var emptiness = sync.OnceValue(func() gen.Generator {
	generator, _ := gen.Flat(voidPreset) // fails only for a preset that does not parse
	return generator
})

// NewArena returns a world that shares the template's sections until it changes them.
// All of it is in memory, so a chunk arrives as soon as it is held.
func (t *Template) NewArena(queue *jobs.Queue, log *zap.Logger) *World {
	source := arenaSource{template: t, edited: map[geom.ChunkPos]*anvil.Chunk{}}
	return New(NewShared(t.level.Clone(), Options{}), Overworld, source, emptiness(), queue, log)
}

// arenaSource is used only on its realm's goroutine.
type arenaSource struct {
	template *Template
	edited   map[geom.ChunkPos]*anvil.Chunk
}

func (s arenaSource) Chunk(pos geom.ChunkPos) (*anvil.Chunk, error) {
	c := cmp.Or(s.edited[pos], s.template.chunks[pos])
	if c == nil {
		return nil, anvil.ErrAbsent
	}
	return c.Clone(), nil
}

func (s arenaSource) Put(snapshot *anvil.Chunk, _ bool) { s.edited[snapshot.Pos] = snapshot }

// InMemory reports whether the world is an arena's, whose chunks nobody has to wait for.
func (w *World) InMemory() bool {
	_, isArena := w.source.(arenaSource)
	return isArena
}
