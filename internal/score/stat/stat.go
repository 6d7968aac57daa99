// Package stat is the table of statistics and achievements, and one player's counts of them.
package stat

import (
	_ "embed"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
)

// ID is a statistic or an achievement. Counting None does nothing.
type ID uint16

// None stands for a deed that has no statistic.
const None ID = 0

// Family is the statistics of one deed, by the number of its block or item.
type Family map[int]ID

type row struct {
	name        string
	achievement bool
	special     bool
	parent      ID
}

type table struct {
	rows         []row
	byName       map[string]ID
	byNumber     map[string]ID // the families' other names, such as stat.useItem.280
	achievements []ID
	biomes       []string

	mined, used, crafted, broken Family
}

//go:embed data/statistics.json
var statisticsJSON []byte

var all = loadTable()

// The families.
var (
	MineBlock = all.mined
	UseItem   = all.used
	CraftItem = all.crafted
	BreakItem = all.broken
)

const (
	killPrefix     = "stat.killEntity."
	killedByPrefix = "stat.entityKilledBy."
)

func loadTable() *table {
	var file struct {
		General, Achievements []struct {
			ID, Parent string
			Special    bool
		}
		NeverRaised, Entities, Biomes            []string
		MineBlock, UseItem, CraftItem, BreakItem map[int]string
	}
	err := json.Unmarshal(statisticsJSON, &file)
	if err != nil {
		panic(err)
	}
	t := &table{rows: make([]row, 1), byName: map[string]ID{}, byNumber: map[string]ID{}, biomes: file.Biomes}
	for _, general := range file.General {
		t.add(row{name: general.ID})
	}
	for _, a := range file.Achievements {
		id := t.add(row{name: a.ID, achievement: true, special: a.Special, parent: t.byName[a.Parent]})
		t.achievements = append(t.achievements, id)
	}
	for _, kind := range file.Entities {
		t.add(row{name: killPrefix + kind})
		t.add(row{name: killedByPrefix + kind})
	}
	t.mined = t.addFamily("stat.mineBlock.", file.MineBlock)
	t.used = t.addFamily("stat.useItem.", file.UseItem)
	t.crafted = t.addFamily("stat.craftItem.", file.CraftItem)
	t.broken = t.addFamily("stat.breakItem.", file.BreakItem)
	for _, name := range file.NeverRaised {
		t.add(row{name: name})
	}
	return t
}

func (t *table) add(r row) ID {
	if t.byName[r.name] == None {
		t.byName[r.name] = ID(len(t.rows))
		t.rows = append(t.rows, r)
	}
	return t.byName[r.name]
}

func (t *table) addFamily(prefix string, names map[int]string) Family {
	family := Family{}
	for _, number := range slices.Sorted(maps.Keys(names)) {
		family[number] = t.add(row{name: names[number]})
		t.byNumber[prefix+strconv.Itoa(number)] = family[number]
	}
	return family
}

// Named finds a statistic by vanilla's id for it, or returns None.
func Named(name string) ID { return all.byName[name] }

// Numbered finds one of a family by the number of its block or item, as in stat.useItem.280.
func Numbered(name string) ID { return all.byNumber[name] }

// Names lists the ids of all statistics and achievements.
func Names() (names []string) {
	for _, r := range all.rows[1:] {
		names = append(names, r.name)
	}
	return names
}

// Achievements lists them with each parent before its children, for reading only.
func Achievements() []ID { return all.achievements }

// KillEntity is the statistic for killing a kind of mob.
func KillEntity(kind string) ID { return Named(killPrefix + kind) }

// EntityKilledBy is the statistic for being killed by a kind of mob.
func EntityKilledBy(kind string) ID { return Named(killedByPrefix + kind) }

func (id ID) String() string { return all.rows[id].name }

// IsAchievement tells those from the other statistics.
func (id ID) IsAchievement() bool { return all.rows[id].achievement }

// Special reports whether an achievement is one of the hard ones, which are shown in purple.
func (id ID) Special() bool { return all.rows[id].special }

// Parent is the achievement that has to be earned before this one, or None.
func (id ID) Parent() ID { return all.rows[id].parent }
