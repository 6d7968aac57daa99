package save

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"go.uber.org/zap"

	"mc47/internal/nbt"
	"mc47/internal/world/anvil"
)

// countsFile has the number of the last map. It is the one tree that vanilla does not compress.
const countsFile = "data/idcounts.dat"

// MapFile is the name of a map's file within a save.
func MapFile(number int16) string { return fmt.Sprintf("data/map_%d.dat", number) }

// MapIndex is what a save knows of its maps without reading them.
type MapIndex struct {
	Numbers []int16 // that have a file
	Last    int16   // the last one given; -1 before the first
}

// MapIndex looks at the disk alone, and so is for the start.
func (s *Save) MapIndex() (MapIndex, error) {
	index := MapIndex{Last: -1}
	names, err := s.list("data")
	if err != nil {
		return index, fmt.Errorf("cannot list the maps: %w", err)
	}
	for _, name := range names {
		number, err := strconv.ParseInt(strings.TrimSuffix(strings.TrimPrefix(name, "map_"), datSuffix), 10, 16)
		if err == nil && number >= 0 && MapFile(int16(number)) == "data/"+name {
			index.Numbers = append(index.Numbers, int16(number))
		}
	}
	data, err := s.readFile(countsFile)
	if err != nil {
		return index, fmt.Errorf("cannot read the count of maps: %w", err)
	}
	if data == nil {
		return index, nil
	}
	counts, _, err := nbt.Decode(data, anvil.MaxDatSize)
	if err != nil {
		s.log.Warn("the count of maps is damaged; new maps get numbers that have no file", zap.String("file", s.path(countsFile)), zap.Error(err))
	}
	last, counted := nbt.Number[int](counts, "map")
	if counted {
		index.Last = int16(max(-1, min(last, math.MaxInt16)))
	}
	return index, nil
}

// PutLastMap has the next commit store the number of the last map.
func (s *Save) PutLastMap(number int16) {
	data, _ := nbt.Append(nil, nbt.Compound{{Name: "map", Tag: nbt.Short(number)}}) // only long strings fail
	s.PutFile(countsFile, data)
}
