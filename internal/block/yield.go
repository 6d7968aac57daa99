package block

import (
	"math/rand/v2"
	"slices"
)

// Yields is what a state drops, by how it is broken. A nil list other than Drops
// means that the way makes no difference.
type Yields struct {
	Drops, SilkTouch, Shears, NoPlayer []Drop
	Fortune                            [][]Drop // from level 1
}

// Drop is an item, experience or an entity that a broken block may leave.
type Drop struct {
	Item, Meta int16
	XP         bool
	Entity     string
	Chance     float32 // of getting any
	Min, Max   int
	Odds       []float32 // of each count from Min to Max
}

// Mined lists the drops for a tool that can harvest the block. Fortune above
// the levels that vanilla's tables give counts as the highest of them.
func (y *Yields) Mined(shears, silkTouch bool, fortune int) []Drop {
	switch {
	case shears && y.Shears != nil:
		return y.Shears
	case silkTouch && y.SilkTouch != nil:
		return y.SilkTouch
	case fortune > 0 && y.Fortune != nil:
		return y.Fortune[min(fortune, len(y.Fortune))-1]
	}
	return y.Drops
}

// Destroyed lists the drops when no player mines the block.
func (y *Yields) Destroyed() []Drop {
	if y.NoPlayer != nil {
		return y.NoPlayer
	}
	return y.Drops
}

// Count is how many there are for a roll from 0 to 1.
func (d *Drop) Count(roll float32) int {
	if roll >= d.Chance {
		return 0
	}
	for i, odds := range d.Odds {
		roll -= odds
		if roll < 0 {
			return d.Min + i
		}
	}
	return d.Max
}

// Roll draws the count of each of a state's drops, and visits those above 0.
func (s State) Roll(drops []Drop, random *rand.Rand, visit func(d *Drop, count int)) {
	if s.Is(Gravel) && len(drops) == 2 { // gravel or flint: always one, never both
		if drops[0].Count(random.Float32()) == 0 {
			drops = drops[1:]
		}
		visit(&drops[0], 1)
		return
	}
	for i := range drops {
		if n := drops[i].Count(random.Float32()); n > 0 {
			visit(&drops[i], n)
		}
	}
}

// HarvestedBy reports whether digging with an item, or 0 for the hand, gets drops.
func (k *Kind) HarvestedBy(item int16) bool {
	return k.HarvestTools == nil || slices.Contains(k.HarvestTools, item)
}
