// Package layout designs the structures: a file for each kind, which draws its
// pieces with sketches and blueprints.
package layout

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/structure"
)

// All has a layout for every kind.
var All = structure.Layouts{
	structure.Village:      village,
	structure.Pyramid:      pyramid,
	structure.JungleTemple: jungleTemple,
	structure.WitchHut:     witchHut,
	structure.Mineshaft:    mineshaft,
	structure.Stronghold:   stronghold,
	structure.Monument:     monument,
	structure.Fortress:     fortress,
}

const (
	north = geom.North
	east  = geom.East
	south = geom.South
	west  = geom.West
)

// alone is the plan of a structure of one piece.
func alone(site structure.Site, s sketch) []*structure.Piece {
	if !site.IsFree(s.piece.Box) {
		return nil
	}
	return []*structure.Piece{s.piece}
}

// between draws from least to most.
func between(site structure.Site, least, most int) int { return least + site.Random.Intn(most-least+1) }

func abs(n int) int { return max(n, -n) }

// A survey measures bare land, and shapes each chunk only once.
type survey struct {
	land    structure.Land
	columns map[geom.ChunkPos]*chunk.Column
}

func newSurvey(land structure.Land) survey { return survey{land, map[geom.ChunkPos]*chunk.Column{}} }

// surface is the y of a column's highest block, which may be liquid.
func (s survey) surface(pos geom.BlockPos) (y int, isLiquid bool) {
	column := s.columns[pos.Chunk()]
	if column == nil {
		column = s.land.Shape(pos.Chunk())
		s.columns[pos.Chunk()] = column
	}
	y = column.Top(pos.X, pos.Z, func(state block.State) bool { return state.IsSolid() || state.Kind().Liquid }) - 1
	return y, column.Block(pos.X, y, pos.Z).Kind().Liquid
}

// onMeanGround sketches a piece in the corner of its start chunk, with its lowest
// layer some way above the mean height of the surface.
func onMeanGround(site structure.Site, size size, above int) sketch {
	heading, land := site.Random.Side(), newSurvey(site.Land)
	box := cornered(site.Chunk.Block(0, 0, 0), heading, size).box(size)
	total := 0
	for pos := range geom.Cells(box.Min, box.Max.Add(0, 1-size.height, 0)) {
		y, _ := land.surface(pos)
		total += y
	}
	corner := site.Chunk.Block(0, max(1, total/(size.width*size.length)+above), 0)
	return newSketch(string(site.Kind), cornered(corner, heading, size), size, site.Random)
}
