package play

import (
	"errors"

	"mc47/internal/geom"
	"mc47/internal/item"
)

// The memory in tags past which players may add no heavy one. Light ones are taken
// up to twice that, so that whoever fills a place does not stop ordinary play in it.
// Nothing is ever removed for these limits.
const (
	maxPlayerTags = 4 << 20
	maxChunkTags  = 16 << 20
	maxServerTags = 96 << 20
)

// Counting takes a walk over all chunks, so a count is kept for some ticks.
const (
	tagCountLasts   = 200
	tagRefusalLasts = 20
)

var (
	errPlayerTags = errors.New("your items hold too much data already")
	errChunkTags  = errors.New("the items and blocks around here hold too much data already")
	errServerTags = errors.New("the server's items and blocks hold too much data already")
)

// tagCount is the memory in tags when it was last counted, plus all that has been let in since.
type tagCount struct {
	tick   int
	chunks map[geom.ChunkPos]int // nil before the first count
	server int
}

// admitToInventory tells why a player may not be given a new tag.
func (s *Session) admitToInventory(tag *item.Tag) error {
	if tag != nil && !tagFits(tag, s.Player.Inventory.TagMemory(), maxPlayerTags) {
		return errPlayerTags
	}
	return s.admitNearby(tag)
}

// admitNearby tells why a player may not put a tag into the world. Its reach and
// its throws end within the chunks around its own.
func (s *Session) admitNearby(tag *item.Tag) error {
	if tag == nil {
		return nil
	}
	g, centre := s.game, s.Player.Pos.Chunk()
	age := g.ticks - g.tags.tick
	if g.tags.chunks == nil || age >= tagCountLasts || age >= tagRefusalLasts && g.roomFor(tag, centre) != nil {
		g.countTags()
	}
	err := g.roomFor(tag, centre)
	if err != nil {
		return err
	}
	g.tags.server += tag.Memory()
	for pos := range centre.Around(1) {
		g.tags.chunks[pos] += tag.Memory()
	}
	return nil
}

func (g *Game) roomFor(tag *item.Tag, centre geom.ChunkPos) error {
	for pos := range centre.Around(1) {
		if !tagFits(tag, g.tagsIn(pos), maxChunkTags) {
			return errChunkTags
		}
	}
	if !tagFits(tag, g.tags.server, maxServerTags) {
		return errServerTags
	}
	return nil
}

func tagFits(tag *item.Tag, held, limit int) bool {
	if !tag.Heavy() {
		limit *= 2
	}
	return held+tag.Memory() <= limit
}

func (g *Game) countTags() {
	g.tags = tagCount{tick: g.ticks, chunks: map[geom.ChunkPos]int{}}
	for _, s := range g.sessions {
		g.tags.server += s.Player.Inventory.TagMemory()
	}
	for pos := range g.World.Arrived() {
		g.tagsIn(pos)
	}
}

// tagsIn counts a chunk if the last count did not meet it.
func (g *Game) tagsIn(pos geom.ChunkPos) int {
	memory, counted := g.tags.chunks[pos]
	if !counted {
		memory = g.World.TagMemory(pos) + g.Level.TagMemory(pos)
		g.tags.server += memory
	}
	if memory > 0 {
		g.tags.chunks[pos] = memory
	}
	return memory
}
