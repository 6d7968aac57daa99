package entity

import (
	"slices"

	"github.com/google/uuid"

	"mc47/internal/entity/tag"
	"mc47/internal/nbt"
)

// Attribute is a number that modifiers act on, such as the walking speed.
type Attribute struct {
	Key       string
	Base      float64
	Modifiers []Modifier
	Changed   bool // since clients were told
	Owner     *Entity
	limit     float64
}

// Modifier changes an attribute. Its operation is numbered as on the wire.
type Modifier struct {
	UUID      uuid.UUID
	Amount    float64
	Operation int8
}

// The operations.
const (
	AddAmount = iota
	AddShare
	Multiply
)

// maxModifiers keeps an attribute within the packet that carries it.
const maxModifiers = 64

// The keys of the attributes.
const (
	MaxHealthKey           = "generic.maxHealth"
	SpeedKey               = "generic.movementSpeed"
	AttackKey              = "generic.attackDamage"
	KnockbackResistanceKey = "generic.knockbackResistance"
	FollowRangeKey         = "generic.followRange"
	JumpStrengthKey        = "horse.jumpStrength"
	ReinforcementsKey      = "zombie.spawnReinforcements"
)

type attributeRule struct {
	key     string
	limit   float64
	shown   bool    // to clients
	assumed float64 // by them, until they are told
}

var attributeRules = [...]attributeRule{
	{key: MaxHealthKey, limit: 1024, shown: true, assumed: MaxHealth},
	{key: SpeedKey, limit: 1024, shown: true, assumed: float64(float32(0.7))},
	{key: AttackKey, limit: 2048},
	{key: KnockbackResistanceKey, limit: 1},
	{key: FollowRangeKey, limit: 2048},
	{key: JumpStrengthKey, limit: 2, shown: true, assumed: 0.7},
	{key: ReinforcementsKey, limit: 1},
}

func (lv *Living) defineAttributes() {
	lv.attributes = make([]Attribute, 0, len(attributeRules)) // so that pointers into it last
	for _, rule := range attributeRules {
		base, has := lv.Kind.Attributes[rule.key]
		if !has && (rule.key != ReinforcementsKey || !lv.Kind.zombie()) { // the table lacks it, since each zombie rolls its own
			continue
		}
		lv.attributes = append(lv.attributes, Attribute{Key: rule.key, Base: base, limit: rule.limit, Owner: &lv.Entity})
		if base != rule.assumed {
			lv.Attribute(rule.key).noteChange()
		}
		if rule.shown {
			lv.Attributes = append(lv.Attributes, lv.Attribute(rule.key))
		}
	}
}

// Attribute is nil for one that the kind lacks.
func (lv *Living) Attribute(key string) *Attribute {
	for i := range lv.attributes {
		if lv.attributes[i].Key == key {
			return &lv.attributes[i]
		}
	}
	return nil
}

// modify applies a modifier, if the kind has its attribute.
func (lv *Living) modify(key string, m Modifier) {
	a := lv.Attribute(key)
	if a != nil {
		a.Apply(m)
	}
}

func (lv *Living) unmodify(key string, modifier uuid.UUID) {
	a := lv.Attribute(key)
	if a != nil {
		a.Remove(modifier)
	}
}

// Value is the base with the modifiers applied, within the attribute's limits.
func (a *Attribute) Value() float64 {
	sum := a.Base
	for _, m := range a.Modifiers {
		if m.Operation == AddAmount {
			sum += m.Amount
		}
	}
	value := sum
	for _, m := range a.Modifiers {
		if m.Operation == AddShare {
			value += float64(sum * m.Amount)
		}
	}
	for _, m := range a.Modifiers {
		if m.Operation == Multiply {
			value *= 1 + m.Amount
		}
	}
	return tag.Finite(max(0, min(value, a.limit)))
}

// The passing modifiers of speed, which are never saved.
var (
	SprintBoost  = Modifier{uuid.MustParse("662A6B8D-DA3E-4C1C-8813-96EA6097278D"), float64(float32(0.3)), Multiply}
	AngerBoost   = Modifier{uuid.MustParse("49455A49-7EC5-45BA-B886-3B90B23A1718"), 0.05, AddAmount}
	StareBoost   = Modifier{uuid.MustParse("020E0DFB-87AE-4653-9556-831010E291A0"), float64(float32(0.15)), AddAmount}
	DrinkingDrag = Modifier{uuid.MustParse("5CD17E52-A79A-43D3-A529-90FDE04B181E"), -0.25, AddAmount}
)

func (m Modifier) passing() bool {
	return m.UUID == SprintBoost.UUID || m == AngerBoost || m == StareBoost || m == DrinkingDrag
}

// SetBase changes the value that the modifiers act on.
func (a *Attribute) SetBase(base float64) {
	a.Base = base
	a.noteChange()
}

func (a *Attribute) noteChange() { a.Changed, a.Owner.AttributeChanged = true, true }

// Apply adds a modifier in place of any with its UUID.
func (a *Attribute) Apply(m Modifier) {
	a.Remove(m.UUID)
	if len(a.Modifiers) < maxModifiers {
		a.Modifiers = append(a.Modifiers, m)
		a.noteChange()
	}
}

// Remove takes a modifier away if it is there.
func (a *Attribute) Remove(id uuid.UUID) {
	i := slices.IndexFunc(a.Modifiers, func(m Modifier) bool { return m.UUID == id })
	if i >= 0 {
		a.Modifiers = slices.Delete(a.Modifiers, i, i+1)
		a.noteChange()
	}
}

func loadModifier(saved nbt.Compound) (m Modifier, ok bool) {
	m.UUID = tag.UUID(saved)
	m.Amount, m.Operation = tag.Number[float64](saved, "Amount"), tag.Number[int8](saved, "Operation")
	return m, m.UUID != uuid.Nil && m.Operation >= AddAmount && m.Operation <= Multiply
}

func (k *Kind) zombie() bool { return k.Name == "Zombie" || k.Name == "PigZombie" }
