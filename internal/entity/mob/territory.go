package mob

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/world"
	"mc47/internal/world/gen/structure"
)

const (
	// territoryRadius is in chunks around a player. Mobs spawn in all but the outermost ring.
	territoryRadius = 8
	onePlayersSize  = (2*territoryRadius + 1) * (2*territoryRadius + 1)
)

// territory is the chunks around players. It keeps them loaded whatever the view distance, as vanilla does.
type territory struct {
	world    *world.World
	anchors  []anchor
	plots    map[geom.ChunkPos]*plot
	eligible []*plot
	size     int // what the caps grow with
}

type anchor struct {
	player *entity.Player
	chunk  geom.ChunkPos
}

// plot is a chunk of the territory.
type plot struct {
	pos             geom.ChunkPos
	players, nearby int // that it is around, and of those, not in whose outermost ring
	index           int // among the eligible

	foothold world.Foothold

	biomesSeen, ocelots bool
	asked, surveyed     bool
	haunts              []structure.Haunt
}

func (p *plot) size() int {
	if p.nearby > 0 {
		return 1
	}
	return p.players
}

// follow moves the territory to where some players are.
func (t *territory) follow(players []*entity.Player) {
	same := 0
	for _, p := range players {
		if p.Mode == entity.Spectator {
			continue
		}
		known := slices.IndexFunc(t.anchors[same:], func(a anchor) bool { return a.player == p })
		if known < 0 {
			t.anchors, known = append(t.anchors, anchor{p, p.Chunk}), len(t.anchors)-same
			t.cover(p.Chunk, 1)
		}
		t.anchors[same], t.anchors[same+known] = t.anchors[same+known], t.anchors[same]
		a := &t.anchors[same]
		if a.chunk != p.Chunk {
			t.coverBeyond(p.Chunk, a.chunk, 1)
			t.coverBeyond(a.chunk, p.Chunk, -1)
			a.chunk = p.Chunk
		}
		same++
	}
	for _, gone := range t.anchors[same:] {
		t.cover(gone.chunk, -1)
	}
	t.anchors = slices.Delete(t.anchors, same, len(t.anchors))
}

// cover adds a player's square of chunks, or with -1 takes it away.
func (t *territory) cover(centre geom.ChunkPos, change int) {
	for pos := range centre.Around(territoryRadius) {
		t.count(pos, centre, change)
	}
}

// coverBeyond is cover for one half of a move. It leaves out the chunks to which that makes no difference.
func (t *territory) coverBeyond(centre, other geom.ChunkPos, change int) {
	for pos := range centre.Around(territoryRadius) {
		if !pos.Within(centre, territoryRadius-1) || !pos.Within(other, territoryRadius-1) {
			t.count(pos, centre, change)
		}
	}
}

func (t *territory) count(pos, centre geom.ChunkPos, change int) {
	p := t.plots[pos]
	if p == nil {
		p = &plot{pos: pos}
		t.plots[pos] = p
		t.world.HoldMany(pos)
	}
	t.size -= p.size()
	p.players += change
	if pos.Within(centre, territoryRadius-1) {
		t.countNearby(p, change)
	}
	t.size += p.size()
	if p.players == 0 {
		delete(t.plots, pos)
		t.world.Release(pos)
	}
}

func (t *territory) countNearby(p *plot, change int) {
	if p.nearby == 0 {
		p.index, t.eligible = len(t.eligible), append(t.eligible, p)
	}
	p.nearby += change
	if p.nearby == 0 {
		last := len(t.eligible) - 1
		t.eligible[p.index] = t.eligible[last]
		t.eligible[p.index].index = p.index
		t.eligible = slices.Delete(t.eligible, last, last+1)
	}
}
