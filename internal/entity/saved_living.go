package entity

import (
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// Load reads the tags that all mobs have. A kind with more calls it first.
func (lv *Living) Load(saved nbt.Compound) error {
	lv.loadLife(saved)
	lv.deadSteps = min(lv.deadSteps, corpseSteps-1) // or the body would lie for ever
	lv.looksStale = true
	if lv.isMob() {
		lv.Metadata.SetInt(metadata.NoAI, int32(nbt.Bool(nbt.Flag(saved, "NoAI"))))
	}
	var err error
	lv.gear, err = LoadEquipment(saved)
	return err
}

// LoadEquipment fails on an item that 1.8 lacks, which saving would lose. It
// returns the others even then.
func LoadEquipment(saved nbt.Compound) (worn Equipment, err error) {
	stacks := nbt.Items[nbt.Compound](saved, "Equipment")
	for slot, stack := range stacks[:min(len(stacks), len(worn))] {
		var known bool
		worn[slot], known = tag.Carried(stack)
		if !known && stack.Has("id") {
			err = errUnknownItem
		}
	}
	return worn, err
}

// Save writes the tags that Load reads.
func (lv *Living) Save(c *nbt.Compound) {
	lv.saveLife(c)
	stacks := make([]nbt.Compound, len(lv.gear))
	for slot, stack := range lv.gear {
		if !stack.Empty() {
			stacks[slot] = stack.Saved()
		}
	}
	c.Set("Equipment", nbt.ListOf(stacks...))
	if lv.NoAI() {
		c.Set("NoAI", nbt.Bool(true))
	} else {
		c.Delete("NoAI")
	}
}

// loadLife reads what mobs and players save alike. The attributes bound the health.
func (lv *Living) loadLife(saved nbt.Compound) {
	lv.HeadYaw = lv.Yaw
	lv.loadAttributes(saved)
	lv.loadEffects(saved)
	lv.SetHealth(tag.NumberOr(saved, "HealF", tag.NumberOr(saved, "Health", lv.MaxHealth())))
	if !lv.Alive() { // a body that had gone has dropped its experience
		lv.deadSteps = int(max(tag.Number[int16](saved, "DeathTime"), 0))
	}
}

func (lv *Living) saveLife(c *nbt.Compound) {
	lv.saveAttributes(c)
	lv.saveEffects(c)
	c.Set("HealF", nbt.Float(lv.Health()))
	c.Set("Health", nbt.Short(geom.Ceil(float64(lv.Health()))))
	c.Set("DeathTime", nbt.Short(min(lv.deadSteps, corpseSteps)))
}

func (lv *Living) loadEffects(saved nbt.Compound) {
	for _, e := range item.LoadEffects(saved, "ActiveEffects") {
		if lv.effectIndex(e.ID) < 0 {
			lv.listEffect(e)
			lv.applyModifier(e)
		}
	}
	lv.setAbsorption(tag.Number[float32](saved, "AbsorptionAmount"))
}

func (lv *Living) saveEffects(c *nbt.Compound) {
	c.Set("AbsorptionAmount", nbt.Float(lv.absorption))
	if len(lv.effects) == 0 {
		c.Delete("ActiveEffects")
		return
	}
	var effects []nbt.Compound
	for _, e := range lv.effects {
		effects = append(effects, e.Saved())
	}
	c.Set("ActiveEffects", nbt.ListOf(effects...))
}
