package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/object"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
)

const (
	drinkingIndex metadata.Index = 21
	statusSparkle entity.Status  = 15
	drinkingTicks                = 33
)

// The damage values of its potions.
const (
	waterBreathingPotion = 8237
	fireResistancePotion = 16307
	healingPotion        = 16341
	speedPotion          = 16274
	slownessSplash       = 32698
	poisonSplash         = 32660
	weaknessSplash       = 32696
	harmingSplash        = 32732
)

var witchLoot = [...]item.ID{
	item.GlowstoneDust, item.Sugar, item.Redstone, item.SpiderEye, item.GlassBottle, item.Gunpowder, item.Stick, item.Stick,
}

type witch struct {
	Mob
	drinkLeft int // ticks
}

func makeWitch(l *entity.Level, kind *entity.Kind) entity.Actor {
	w := &witch{}
	w.init(w, l, kind)
	w.Goals.Add(1, &ai.Float{})
	w.Goals.Add(2, &ai.Ranged{Speed: 1, MinGap: 60, MaxGap: 60, Range: 10, Shoot: w.throw})
	w.Goals.Add(2, &ai.Wander{Speed: 1})
	w.Goals.Add(3, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	w.Goals.Add(3, &ai.LookAround{})
	w.Targets.Add(1, &ai.Revenge{})
	w.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	return w
}

func potionOf(damage int16) item.Stack { return item.Stack{ID: item.Potion, Count: 1, Damage: damage} }

func (w *witch) Update() {
	w.Mob.Update()
	if w.drinkLeft > 0 {
		w.sip()
	} else {
		w.considerDrink()
	}
	if w.Chance(0.00075) {
		w.Show(statusSparkle)
	}
}

func (w *witch) considerDrink() {
	lacks := func(effect item.EffectID) bool { return w.EffectLevel(effect) == 0 }
	switch {
	case w.Chance(0.15) && lacks(item.WaterBreathing) && w.Level.Space.UnderWater(w.Eyes()):
		w.uncork(waterBreathingPotion)
	case w.Fire > 0 && lacks(item.FireResistance) && w.Chance(0.15):
		w.uncork(fireResistancePotion)
	case w.Health() < w.MaxHealth() && w.Chance(0.05):
		w.uncork(healingPotion)
	case w.Target != nil && !w.Near(w.Target, 11) && lacks(item.Speed) && w.Chance(0.4375):
		w.uncork(speedPotion)
	}
}

func (w *witch) uncork(potion int16) {
	*w.Held(), w.drinkLeft = potionOf(potion), drinkingTicks
	w.switchTo(drinkingIndex, true)
	w.Attribute(entity.SpeedKey).Apply(entity.DrinkingDrag)
}

func (w *witch) sip() {
	w.drinkLeft--
	if w.drinkLeft > 0 {
		return
	}
	potion := *w.Held()
	*w.Held() = item.Stack{}
	w.switchTo(drinkingIndex, false)
	w.Attribute(entity.SpeedKey).Remove(entity.DrinkingDrag.UUID)
	for _, effect := range potion.PotionEffects() {
		w.Splash(effect, 1, nil, nil)
	}
}

func (w *witch) throw(target *entity.Entity, _ float32) {
	if w.drinkLeft > 0 {
		return
	}
	aim := target.Eyes().Add(geom.Vec{X: target.Motion.X, Y: -1.1, Z: target.Motion.Z}).Sub(w.Pos)
	distance := math.Sqrt(aim.FlatLenSq())
	potion := potionOf(w.potionFor(target.Living, distance))
	object.ThrowAt(&w.Entity, entity.PotionKind, potion, aim.Up(float64(0.2*distance)), 0.75, 8)
}

func (w *witch) potionFor(target *entity.Living, distance float64) int16 {
	switch {
	case distance >= 8 && target.EffectLevel(item.Slowness) == 0:
		return slownessSplash
	case target.Health() >= 8 && target.EffectLevel(item.Poison) == 0:
		return poisonSplash
	case distance <= 3 && target.EffectLevel(item.Weakness) == 0 && w.OneIn(4):
		return weaknessSplash
	}
	return harmingSplash
}

// ShareSuffered shrugs off most magic, and all of its own.
func (w *witch) ShareSuffered(d entity.Damage) float32 {
	switch {
	case d.By == &w.Entity:
		return 0
	case d.Cause.Magical():
		return 0.15
	}
	return 1
}

func (w *witch) DropLoot(looting int) {
	for range w.Between(1, 3) {
		w.Drop(Loot{Item: witchLoot[w.Level.Rand.IntN(len(witchLoot))], Max: 2, Looting: Extra}, looting)
	}
}
