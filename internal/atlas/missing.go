package atlas

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	// ticksToLoadSpawn is ample for a new world's spawn to have been generated.
	ticksToLoadSpawn = 100
	// holeSides is how many of a region's sides the saved terrain has to reach for it to be a hole.
	holeSides = 3
	// cutLength is how many chunks along a border are more than chance.
	cutLength = 4
)

type regionPos struct{ x, z int32 }

func regionOf(pos geom.ChunkPos) regionPos { return regionPos{pos.X >> 5, pos.Z >> 5} }

func (p regionPos) file() string { return fmt.Sprintf("r.%d.%d.mca", p.x, p.z) }

// survey gathers the signs that a region once had chunks, since a save has no list of its regions.
type survey struct {
	chunks  map[geom.ChunkPos]bool // each that is saved, and whether it is lit
	regions map[regionPos]bool     // those with a chunk
	players []geom.ChunkPos

	dimension world.Dimension
}

func newSurvey(dimension world.Dimension, players []nbt.Compound) *survey {
	s := &survey{dimension: dimension, chunks: map[geom.ChunkPos]bool{}, regions: map[regionPos]bool{}}
	for _, player := range players {
		s.addPlayer(player)
	}
	return s
}

func (s *survey) addChunk(pos geom.ChunkPos, lit bool) {
	s.chunks[pos] = lit
	s.regions[regionOf(pos)] = true
}

func (s *survey) addPlayer(player nbt.Compound) {
	dimension, _ := nbt.Number[int](player, "Dimension")
	place, _ := nbt.Get[nbt.List](player, "Pos")
	if dimension != s.dimension.ID || len(place.Items) != 3 {
		return
	}
	x, _ := place.Items[0].(nbt.Double)
	z, _ := place.Items[2].(nbt.Double)
	s.players = append(s.players, geom.Vec{X: float64(x), Z: float64(z)}.Chunk())
}

// flat terrain is saved only where it was changed.
func (r *Report) flat() bool { return strings.EqualFold(r.Level.Generator, "flat") }

// noteLostRegions reports the regions whose file is empty, or evidently missing.
func (r *Report) noteLostRegions(dir string, s *survey) {
	signs, isOverworld := s.signsInTerrain(), s.dimension == world.Overworld
	for _, pos := range s.players {
		if !isOverworld || !r.flat() {
			signs[regionOf(pos)] = "a player was saved there"
		}
	}
	if isOverworld && !r.flat() && (len(s.chunks) > 0 || r.Level.Time >= ticksToLoadSpawn) {
		signs[regionOf(r.Level.Spawn.Chunk())] = "the spawn is there"
	}
	inOrder := func(a, b regionPos) int { return cmp.Or(cmp.Compare(a.x, b.x), cmp.Compare(a.z, b.z)) }
	for _, pos := range slices.SortedFunc(maps.Keys(signs), inOrder) {
		path := filepath.Join(dir, "region", pos.file())
		info, err := os.Stat(path)
		switch {
		case s.regions[pos]:
		case err != nil:
			r.note(fmt.Errorf("%s is missing, although %s", path, signs[pos]))
		case info.Size() == regionHeaderBytes:
			r.note(fmt.Errorf("%s has no chunks, although %s", path, signs[pos]))
		}
	}
	for _, name := range find(dir, "region/r.*.mca") {
		path := filepath.Join(dir, name)
		info, err := os.Stat(path)
		if err == nil && info.Size() == 0 {
			r.note(fmt.Errorf("%s is empty; restore it, or delete it if no backup has it", path))
		}
	}
}

// regionHeaderBytes is the size of the regions that vanilla makes by only looking for a chunk.
const regionHeaderBytes = 8192

// sides counts the lit chunks along each side of a region that saved chunks reach, by the neighbouring region.
type sides map[regionPos]int

func (s sides) withLitChunks(atLeast int) (count int) {
	for _, lit := range s {
		if lit >= atLeast {
			count++
		}
	}
	return count
}

// signsInTerrain looks at where the saved chunks end. Play leaves a rim of chunks
// that are not lit, since light takes all of a chunk's neighbours. Pregenerating
// leaves none, but it makes a rectangle, which meets a region on one side at most.
func (s *survey) signsInTerrain() map[regionPos]string {
	reached := map[regionPos]sides{}
	hasRim, litEndsElsewhere := false, false
	for pos, lit := range s.chunks {
		hasRim = hasRim || !lit
		for _, next := range beside(pos) {
			_, saved := s.chunks[next]
			region := regionOf(next)
			if s.regions[region] {
				litEndsElsewhere = litEndsElsewhere || lit && !saved
				continue
			}
			if reached[region] == nil {
				reached[region] = sides{}
			}
			count := reached[region][regionOf(pos)]
			if lit {
				count++
			}
			reached[region][regionOf(pos)] = count
		}
	}
	signs := map[regionPos]string{}
	for region, around := range reached {
		switch {
		case len(around) >= holeSides:
			signs[region] = "saved terrain surrounds it"
		case around.withLitChunks(1) > 0 && hasRim && !litEndsElsewhere:
			signs[region] = "the terrain beside it was lit together with it"
		case around.withLitChunks(cutLength) >= 2:
			signs[region] = "saved terrain ends exactly at two of its borders"
		}
	}
	return signs
}

func beside(pos geom.ChunkPos) [4]geom.ChunkPos {
	return [...]geom.ChunkPos{{X: pos.X - 1, Z: pos.Z}, {X: pos.X + 1, Z: pos.Z}, {X: pos.X, Z: pos.Z - 1}, {X: pos.X, Z: pos.Z + 1}}
}
