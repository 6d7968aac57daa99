package inventory

import (
	"slices"

	"mc47/internal/item"
)

// The bits of a potion's damage.
const (
	effectBits   = 15
	awkwardBit   = 16
	strongBit    = 32
	longBit      = 64
	strengthBits = strongBit | longBit | 128
	drinkableBit = 8192
	splashBit    = 16384
)

// reagent is what an ingredient does to the bits of a potion.
type reagent struct {
	clears, sets int16
	needs        int16 // without these bits,
	otherwise    int16 // this is the result
}

// effectReagent gives an awkward potion an effect.
func effectReagent(effect, otherwise int16) reagent {
	return reagent{clears: effectBits | awkwardBit, sets: effect | drinkableBit, needs: awkwardBit, otherwise: otherwise}
}

var reagents = map[item.ID]reagent{
	item.NetherWart:         {sets: awkwardBit},
	item.Redstone:           {clears: strengthBits, sets: longBit},
	item.GlowstoneDust:      {clears: strengthBits, sets: strongBit},
	item.FermentedSpiderEye: {clears: 1 | awkwardBit, sets: 8 | drinkableBit},
	item.Gunpowder:          {clears: drinkableBit, sets: splashBit, needs: drinkableBit},
	item.GhastTear:          effectReagent(1, drinkableBit),
	item.Sugar:              effectReagent(2, drinkableBit),
	item.MagmaCream:         effectReagent(3, drinkableBit),
	item.SpiderEye:          effectReagent(4, drinkableBit),
	item.SpeckledMelon:      effectReagent(5, drinkableBit),
	item.GoldenCarrot:       effectReagent(6, 0),
	item.BlazePowder:        effectReagent(9, drinkableBit),
	item.RabbitFoot:         effectReagent(11, drinkableBit),
	item.Fish:               effectReagent(13, 0),
}

func isBrewingIngredient(s item.Stack) bool {
	const pufferfish = 3
	_, listed := reagents[s.ID]
	return listed && (s.ID != item.Fish || s.Damage == pufferfish)
}

// brew is what an ingredient makes of a potion of any damage, and whether a stand counts that as a change.
func brew(damage int16, ingredient item.ID) (result int16, changes bool) {
	r := reagents[ingredient]
	result = r.otherwise
	if damage&r.needs == r.needs {
		result = damage&^r.clears | r.sets
	}
	before, after := item.Stack{ID: item.Potion, Damage: damage}, item.Stack{ID: item.Potion, Damage: result}
	switch {
	case after.Splashes() && !before.Splashes():
		return result, true
	case damage == 0: // water
		return result, result != 0
	}
	effects := after.PotionEffects()
	return result, len(effects) > 0 && !slices.Equal(effects, before.PotionEffects())
}
