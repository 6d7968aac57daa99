package command

import (
	"cmp"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/play"
	"mc47/internal/text"
)

// englishNames has the kinds that vanilla's server has a name for, where that is not their id.
var englishNames = map[string]string{
	"ArmorStand": "Armor Stand", "CaveSpider": "Cave Spider", "EnderDragon": "Ender Dragon", "EntityHorse": "Horse",
	"FallingSand": "Falling Block", "LavaSlime": "Magma Cube", "MushroomCow": "Mooshroom", "Ozelot": "Ocelot",
	"PigZombie": "Zombie Pigman", "PrimedTnt": "Block of TNT", "SmallFireball": "Small Fireball", "SnowMan": "Snow Golem",
	"ThrownPotion": "Potion", "VillagerGolem": "Iron Golem", "WitherBoss": "Wither", "XPOrb": "Experience Orb",
}

// NameOf is an entity's name, as selectors and replies have it.
func NameOf(e *entity.Entity) string {
	if e.Player != nil {
		return e.Player.Name
	}
	custom := e.CustomName()
	if custom != "" {
		return custom
	}
	return cmp.Or(englishNames[e.Kind.Name], e.Kind.Name)
}

// DisplayName is an entity's name in a message. A shift-click types what commands know it by.
func DisplayName(e *entity.Entity) text.Component {
	if e.Player != nil {
		return play.DisplayName(e.Player)
	}
	name := text.Of(NameOf(e))
	name.Insertion = e.UUID.String()
	return name
}

// separator is what stands before an item of a list that reads "a, b and c".
func separator(index, length int) string {
	switch index {
	case 0:
		return ""
	case length - 1:
		return " and "
	}
	return ", "
}

// JoinNames makes a list that reads "a, b and c".
func JoinNames(names []string) string {
	var out strings.Builder
	for i, name := range names {
		out.WriteString(separator(i, len(names)) + name)
	}
	return out.String()
}

// displayNames is JoinNames for entities.
func (c *Call) displayNames(entities []*entity.Entity) (list text.Component) {
	c.Spend(len(entities) * workPerName)
	for i, e := range entities {
		if i > 0 {
			list.Extra = append(list.Extra, text.Of(separator(i, len(entities))))
		}
		list.Extra = append(list.Extra, DisplayName(e))
	}
	return list
}
