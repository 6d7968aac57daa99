// Package locate finds where a seed puts the nearest structure or biome of a kind.
package locate

import (
	"fmt"
	"slices"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/structure"
)

// Radius is how many blocks far a search looks. One in vain takes about a second.
const Radius = 8192

// spelling makes "Extreme Hills+ M" extreme_hills_plus_m, and "DesertHills" desert_hills.
func spelling(name string) string {
	var spelt strings.Builder
	var last rune
	for _, letter := range strings.NewReplacer("+", " plus", "(", "", ")", "", " ", "_").Replace(name) {
		if letter >= 'A' && letter <= 'Z' && last >= 'a' && last <= 'z' {
			spelt.WriteByte('_')
		}
		spelt.WriteRune(letter)
		last = letter
	}
	return strings.ToLower(strings.ReplaceAll(spelt.String(), " ", "_"))
}

var biomesByName = func() map[string]biome.ID {
	byName := map[string]biome.ID{}
	for i := range 256 {
		id := biome.ID(i)
		if id.Known() && id != biome.Hell && id != biome.End {
			byName[spelling(id.Biome().Name)] = id
		}
	}
	return byName
}()

// Names lists what can be found, in order.
func Names() (names []string) {
	for _, kind := range structure.Kinds {
		names = append(names, string(kind))
	}
	for name := range biomesByName {
		names = append(names, name)
	}
	slices.Sort(names[len(structure.Kinds):])
	return names
}

// Nearest gives a column, at the height of from. Any goroutine may call it.
func Nearest(g gen.Generator, name string, from geom.BlockPos) (geom.BlockPos, error) {
	var pos geom.BlockPos
	var found bool
	id, isBiome := biomesByName[name]
	switch {
	case isBiome:
		pos, found = nearestBiome(g, id, from)
	case slices.Contains(structure.Kinds, structure.Kind(name)):
		pos, found = nearestStructure(g, structure.Kind(name), from)
	default:
		return from, fmt.Errorf("%.40q is no kind of structure or biome", name)
	}
	if !found {
		return from, fmt.Errorf("there is no %s within %d blocks", name, Radius)
	}
	return geom.BlockPos{X: pos.X, Y: from.Y, Z: pos.Z}, nil
}

// nearestStructure gives the middle of the first piece, such as a village's well.
func nearestStructure(g gen.Generator, kind structure.Kind, from geom.BlockPos) (geom.BlockPos, bool) {
	builder, builds := g.(interface{ Structures() *structure.Set })
	if !builds {
		return from, false
	}
	plan, found := builder.Structures().Nearest(kind, from.Chunk(), Radius/16)
	if !found {
		return from, false
	}
	box := plan.Pieces[0].Box
	return geom.BlockPos{X: (box.Min.X + box.Max.X) >> 1, Z: (box.Min.Z + box.Max.Z) >> 1}, true
}

func nearestBiome(g gen.Generator, id biome.ID, from geom.BlockPos) (geom.BlockPos, bool) {
	mapper, varies := g.(interface{ Biomes() *layer.Map })
	if !varies {
		return from, g.Shape(from.Chunk()).Biomes()[0] == byte(id)
	}
	s := search{biomes: mapper.Biomes(), wanted: id, from: from, least: Radius*Radius + 1}
	// Tiles are scanned ring by ring, until a ring lies beyond what has been found.
	const tile = 512
	for ring := int32(0); ring == 0 || square(int(ring)*tile-tile/2) < s.least; ring++ {
		for at := range (geom.ChunkPos{}).Around(ring) {
			if !at.Within(geom.ChunkPos{}, ring-1) {
				s.scan(s.biomes.Near(from.X+int(at.X)*tile, from.Z+int(at.Z)*tile, tile/2))
			}
		}
	}
	return s.best, s.least <= Radius*Radius
}

type search struct {
	biomes     *layer.Map
	wanted     biome.ID
	from, best geom.BlockPos
	least      int // the square of the distance to best
}

func square(n int) int { return n * n }

func (s *search) scan(coarse layer.Grid) {
	for i, id := range coarse.Cells {
		pos := geom.BlockPos{X: 4*(coarse.X+i%coarse.Width) + 2, Z: 4*(coarse.Z+i/coarse.Width) + 2}
		distance := square(pos.X-s.from.X) + square(pos.Z-s.from.Z)
		if biome.ID(id) == s.wanted && distance < s.least && s.biomes.At(pos.X, pos.Z) == s.wanted {
			s.best, s.least = pos, distance
		}
	}
}
