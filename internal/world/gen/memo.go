package gen

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"mc47/internal/geom"
)

// A Memo remembers a value for each of the chunks that were last asked for.
type Memo[V any] struct {
	recent *lru.Cache[geom.ChunkPos, func() V]
}

// NewMemo remembers so many.
func NewMemo[V any](size int) *Memo[V] {
	recent, _ := lru.New[geom.ChunkPos, func() V](size) // fails only for a size below 1
	return &Memo[V]{recent}
}

// Get computes a value that it lacks. Others who ask for it meanwhile wait for that.
func (m *Memo[V]) Get(pos geom.ChunkPos, compute func() V) V {
	value, found := m.recent.Get(pos)
	if found {
		return value()
	}
	value = sync.OnceValue(compute)
	earlier, overtaken, _ := m.recent.PeekOrAdd(pos, value)
	if overtaken {
		return earlier()
	}
	return value()
}

// Clear forgets all values.
func (m *Memo[V]) Clear() { m.recent.Purge() }

// Resize changes how many it remembers.
func (m *Memo[V]) Resize(size int) { m.recent.Resize(size) }
