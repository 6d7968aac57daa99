package entity

import (
	"mc47/internal/nbt"
)

// CommandStat is a kind of number that a command yields.
type CommandStat uint8

// The numbers that commands yield.
const (
	SuccessCount CommandStat = iota
	AffectedBlocks
	AffectedEntities
	AffectedItems
	QueryResult
)

// CommandStatNames has their names in commands and tags.
var CommandStatNames = [...]string{"SuccessCount", "AffectedBlocks", "AffectedEntities", "AffectedItems", "QueryResult"}

// CommandStats says into which score each of those numbers goes.
type CommandStats [len(CommandStatNames)]ScoreName

// ScoreName names a score. The holder may be a selector. The zero value names none.
type ScoreName struct{ Holder, Objective string }

// LoadCommandStats reads those of an entity or a block entity, or returns nil if it has none.
func LoadCommandStats(saved nbt.Compound) *CommandStats {
	tags, _ := nbt.Get[nbt.Compound](saved, "CommandStats")
	if len(tags) == 0 {
		return nil
	}
	var stats CommandStats
	for i, kind := range CommandStatNames {
		holder, named := nbt.Get[nbt.String](tags, kind+"Name")
		objective, scored := nbt.Get[nbt.String](tags, kind+"Objective")
		if named && scored {
			stats[i] = ScoreName{string(holder), string(objective)}
		}
	}
	return &stats
}

// With returns a copy, even of nil, in which one number goes elsewhere.
func (s *CommandStats) With(stat CommandStat, score ScoreName) *CommandStats {
	var changed CommandStats
	if s != nil {
		changed = *s
	}
	changed[stat] = score
	return &changed
}

// Save writes the stats into a tree. Nil, or stats that name no score, are taken out of it.
func (s *CommandStats) Save(c *nbt.Compound) {
	if s == nil || *s == (CommandStats{}) {
		c.Delete("CommandStats")
		return
	}
	var tags nbt.Compound
	for i, kind := range CommandStatNames {
		if s[i] != (ScoreName{}) {
			tags.Set(kind+"Name", nbt.String(s[i].Holder))
			tags.Set(kind+"Objective", nbt.String(s[i].Objective))
		}
	}
	c.Set("CommandStats", tags)
}
