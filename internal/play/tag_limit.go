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

// tagCount is a realm's memory in tags when it was last counted, plus all that has been let in since.
type tagCount struct {
	tick   int
	chunks map[zoneChunk]int // nil before the first count
	total  int

	elsewhere int // the other realms' totals as the tick began
}

type zoneChunk struct {
	zone *Zone
	pos  geom.ChunkPos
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
	return s.zone.admit(tag, s.Player.Pos.Chunk())
}

func (a audience) AdmitsTag(tag *item.Tag, at geom.ChunkPos) bool { return a.admit(tag, at) == nil }

func (z *Zone) admit(tag *item.Tag, centre geom.ChunkPos) error {
	if tag == nil {
		return nil
	}
	r := z.Realm
	age := r.Game.ticks - r.tags.tick
	if r.tags.chunks == nil || age >= tagCountLasts || age >= tagRefusalLasts && z.roomFor(tag, centre) != nil {
		r.countTags()
	}
	err := z.roomFor(tag, centre)
	if err != nil {
		return err
	}
	r.tags.total += tag.Memory()
	for pos := range centre.Around(1) {
		r.tags.chunks[zoneChunk{z, pos}] += tag.Memory()
	}
	return nil
}

// AdmitFromMap reports whether a command block or a sign may add to the memory in tags.
// Maps mostly replace what is there, so nothing is counted until the sum says no.
func (r *Realm) AdmitFromMap(bytes int) bool {
	fits := func() bool { return r.tags.total+r.tags.elsewhere+bytes <= 2*maxServerTags }
	if !fits() && (r.tags.chunks == nil || r.Game.ticks-r.tags.tick >= tagRefusalLasts) {
		r.countTags()
	}
	if !fits() {
		return false
	}
	r.tags.total += bytes
	return true
}

func (z *Zone) roomFor(tag *item.Tag, centre geom.ChunkPos) error {
	for pos := range centre.Around(1) {
		if !tagFits(tag, z.tagsIn(pos), maxChunkTags) {
			return errChunkTags
		}
	}
	if !tagFits(tag, z.Realm.tags.total+z.Realm.tags.elsewhere, maxServerTags) {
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

// shareTagCounts tells each realm what the others hold, since it may not look while they tick.
func (g *Game) shareTagCounts() {
	if len(g.realms) == 1 {
		g.Main().tags.elsewhere = 0
		return
	}
	total := 0
	for _, r := range g.realms {
		if r.tags.chunks == nil || g.ticks-r.tags.tick >= tagCountLasts {
			r.countTags()
		}
		total += r.tags.total
	}
	for _, r := range g.realms {
		r.tags.elsewhere = total - r.tags.total
	}
}

func (r *Realm) countTags() {
	if r.tags.chunks == nil {
		r.tags.chunks = map[zoneChunk]int{}
	}
	clear(r.tags.chunks)
	r.tags.tick, r.tags.total = r.Game.ticks, 0
	for _, s := range r.sessions {
		r.tags.total += s.Player.Inventory.TagMemory()
	}
	for _, z := range r.zones {
		for pos := range z.World.Arrived() {
			z.tagsIn(pos)
		}
	}
}

// tagsIn counts a chunk if the last count did not meet it.
func (z *Zone) tagsIn(pos geom.ChunkPos) int {
	r := z.Realm
	memory, counted := r.tags.chunks[zoneChunk{z, pos}]
	if !counted {
		memory = z.World.TagMemory(pos) + z.Level.TagMemory(pos)
		r.tags.total += memory
	}
	if memory > 0 {
		r.tags.chunks[zoneChunk{z, pos}] = memory
	}
	return memory
}

func (c client) MayShow(tag *item.Tag) bool {
	err := c.admitNearby(tag)
	if err != nil {
		c.windows.Refuse("The item is not placed: ", err)
		return false
	}
	c.Realm().meter.noteShown(tag)
	return true
}
