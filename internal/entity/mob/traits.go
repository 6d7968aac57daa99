package mob

import (
	_ "embed"
	"encoding/json"
	"fmt"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/item"
)

// family groups the species that share rules.
type family string

const (
	monsterFamily family = "monster" // hostile, and at home in the dark
	hostileFamily family = "hostile"
	animalFamily  family = "animal"
)

// traits is a species' row of data/mobs.json. Drops that have a condition are in the species' own file.
type traits struct {
	Family     family
	Counts     category
	PackLimit  int
	Path       ai.Habits
	Sounds     Sounds
	Stepless   bool
	XP         [2]int
	Drops      []Loot
	Rare       []Loot
	DropHeight float64
	Food       []item.ID
}

//go:embed data/mobs.json
var mobsJSON []byte

var traitsOf = func() map[*entity.Kind]*traits {
	var byName map[string]*traits
	err := json.Unmarshal(mobsJSON, &byName)
	if err != nil {
		panic(fmt.Sprintf("mob: the built-in table is broken: %v", err))
	}
	byKind := map[*entity.Kind]*traits{}
	for name, row := range byName {
		byKind[entity.KindNamed(name)] = row
	}
	return byKind
}()

// Hostile reports whether a kind is a mob that is removed on peaceful.
func Hostile(kind *entity.Kind) bool {
	row := traitsOf[kind]
	return row != nil && row.hostile()
}

// Monster is Hostile without slimes, ghasts and the dragon.
func Monster(kind *entity.Kind) bool {
	row := traitsOf[kind]
	return row != nil && row.Family == monsterFamily
}

func (t *traits) hostile() bool { return t.Family == monsterFamily || t.Family == hostileFamily }
