package command

import (
	"cmp"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/score"
)

// scansBeforeIndex is how often an unchanged objective is searched before it is sorted,
// which takes about as long. So one that changes all the time costs little more than its scans.
const scansBeforeIndex = 8

// scoreIndexes spare a map's many selectors by score from each looking at every entity.
type scoreIndexes struct {
	arrivals    uint64 // of the level, when they were last dropped
	byObjective map[*score.Objective]*scoreIndex
	inRange     []scored
}

// scoreIndex is a level's entities that have a score in one objective.
type scoreIndex struct {
	version uint64 // of the objective
	scans   int
	byValue []scored
}

type scored struct {
	value  int32
	order  int // in the level
	entity *entity.Entity
}

// appendByScore is Level.AppendAll that may leave out entities which fail a filter.
func (c *Call) appendByScore(list []*entity.Entity, l *entity.Level, f scoreFilter) []*entity.Entity {
	indexes := &commandsOf(l).scores
	var fewest []scored
	indexed := false
	for _, r := range f {
		index := c.indexOf(l, r.objective)
		if index == nil {
			continue
		}
		within := index.between(r.least, r.most)
		if !indexed || len(within) < len(fewest) {
			fewest, indexed = within, true
		}
	}
	const sortCost = 4 // of a match, in looks at an entity
	if !indexed || len(fewest)*sortCost > l.Count() {
		return l.AppendAll(list)
	}
	indexes.inRange = append(indexes.inRange[:0], fewest...)
	slices.SortFunc(indexes.inRange, func(a, b scored) int { return cmp.Compare(a.order, b.order) })
	for _, s := range indexes.inRange {
		list = append(list, s.entity)
	}
	clear(indexes.inRange)
	return list
}

// indexOf returns nil unless the objective has been searched often since it or the level changed.
func (c *Call) indexOf(l *entity.Level, o *score.Objective) *scoreIndex {
	if o == nil {
		return nil
	}
	indexes := &commandsOf(l).scores
	if indexes.byObjective == nil || indexes.arrivals != l.Arrivals() || len(indexes.byObjective) > score.MaxObjectives {
		indexes.arrivals, indexes.byObjective = l.Arrivals(), map[*score.Objective]*scoreIndex{}
	}
	index := indexes.byObjective[o]
	if index == nil {
		index = &scoreIndex{}
		indexes.byObjective[o] = index
	}
	if index.version != o.Version() {
		*index = scoreIndex{version: o.Version()}
	}
	index.scans++
	if index.scans < scansBeforeIndex {
		return nil
	}
	if index.scans == scansBeforeIndex {
		index.fill(l, o)
		c.Spend(l.Count() + len(index.byValue)*scansBeforeIndex)
	}
	return index
}

func (index *scoreIndex) fill(l *entity.Level, o *score.Objective) {
	for order, e := range l.Entities() {
		value, has := e.Holder().Score(o)
		if has {
			index.byValue = append(index.byValue, scored{value, order, e})
		}
	}
	slices.SortFunc(index.byValue, func(a, b scored) int { return cmp.Compare(a.value, b.value) })
}

func (index *scoreIndex) between(least, most int32) []scored {
	compare := func(s scored, value int64) int { return cmp.Compare(int64(s.value), value) }
	from, _ := slices.BinarySearchFunc(index.byValue, int64(least), compare)
	to, _ := slices.BinarySearchFunc(index.byValue, int64(most)+1, compare)
	return index.byValue[from:max(from, to)]
}
