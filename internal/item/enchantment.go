package item

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/nbt"
)

// Enchantment is an enchantment's number.
type Enchantment int16

// The enchantments.
const (
	Protection           Enchantment = 0
	FireProtection       Enchantment = 1
	FeatherFalling       Enchantment = 2
	BlastProtection      Enchantment = 3
	ProjectileProtection Enchantment = 4
	Respiration          Enchantment = 5
	AquaAffinity         Enchantment = 6
	Thorns               Enchantment = 7
	DepthStrider         Enchantment = 8
	Sharpness            Enchantment = 16
	Smite                Enchantment = 17
	BaneOfArthropods     Enchantment = 18
	Knockback            Enchantment = 19
	FireAspect           Enchantment = 20
	Looting              Enchantment = 21
	Efficiency           Enchantment = 32
	SilkTouch            Enchantment = 33
	Unbreaking           Enchantment = 34
	Fortune              Enchantment = 35
	Power                Enchantment = 48
	Punch                Enchantment = 49
	Flame                Enchantment = 50
	Infinity             Enchantment = 51
	LuckOfTheSea         Enchantment = 61
	Lure                 Enchantment = 62
)

// EnchantmentKind is an enchantment's row of the measured table.
type EnchantmentKind struct {
	ID         Enchantment
	Name       string
	MaxLevel   int
	Weight     int
	Cost       [][2]int      // by level from 1: the least and the most power that gives it
	Conflicts  []Enchantment // not always mutual
	TableItems []ID
	AnvilItems []ID
}

//go:embed data/enchantments.json
var enchantmentsJSON []byte

// EnchantmentKinds lists every enchantment, by number.
var EnchantmentKinds = mustParse[[]*EnchantmentKind](enchantmentsJSON)

// Kind describes the enchantment. It is nil if 1.8 lacks it.
func (e Enchantment) Kind() *EnchantmentKind {
	for _, k := range EnchantmentKinds {
		if k.ID == e {
			return k
		}
	}
	return nil
}

// Allows reports whether the enchantment can join another on an item.
func (k *EnchantmentKind) Allows(other Enchantment) bool {
	return other != k.ID && !slices.Contains(k.Conflicts, other)
}

// EnchantmentNamed finds an enchantment by its name, with or without "minecraft:", or its number.
func EnchantmentNamed(name string) (*EnchantmentKind, bool) {
	name = strings.TrimPrefix(name, "minecraft:")
	for _, k := range EnchantmentKinds {
		if k.Name == name || strconv.Itoa(int(k.ID)) == name {
			return k, true
		}
	}
	return nil, false
}

// Enchanted is an enchantment at a level.
type Enchanted struct {
	ID    Enchantment
	Level int
}

// Enchantment is the level at which an enchantment works on the stack, or 0.
func (s Stack) Enchantment(e Enchantment) int {
	list, _ := nbt.Get[nbt.List](s.Tag.Tree(), "ench")
	for _, tag := range list.Items {
		if entry, ok := tag.(nbt.Compound); ok && readEnchanted(entry).ID == e {
			return readEnchanted(entry).Level
		}
	}
	return 0
}

// Enchantments lists those on the stack, or those that an enchanted book stores.
func (s Stack) Enchantments() (all []Enchanted) {
	for _, entry := range nbt.Items[nbt.Compound](s.Tag.Tree(), s.enchantmentsTag()) {
		all = append(all, readEnchanted(entry))
	}
	return all
}

// WithEnchantments returns the stack with just these enchantments.
func (s Stack) WithEnchantments(all []Enchanted) Stack {
	if len(all) == 0 {
		return s.With(nil, s.enchantmentsTag())
	}
	entries := make([]nbt.Compound, len(all))
	for i, e := range all {
		entries[i] = nbt.Compound{{Name: "lvl", Tag: nbt.Short(e.Level)}, {Name: "id", Tag: nbt.Short(e.ID)}}
	}
	return s.With(nbt.ListOf(entries...), s.enchantmentsTag())
}

func (s Stack) enchantmentsTag() string {
	if s.ID == EnchantedBook {
		return "StoredEnchantments"
	}
	return "ench"
}

func readEnchanted(entry nbt.Compound) Enchanted {
	id, _ := nbt.Number[Enchantment](entry, "id")
	level, _ := nbt.Number[int16](entry, "lvl")
	return Enchanted{id, int(level)}
}
