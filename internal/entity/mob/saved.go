package mob

import (
	"mc47/internal/entity/tag"
	"mc47/internal/nbt"
)

// Load reads the tags that all mobs have. A species with more calls it first.
func (m *Mob) Load(saved nbt.Compound) error {
	if saved.Has("CanPickUpLoot") {
		m.PicksUpLoot = nbt.Flag(saved, "CanPickUpLoot")
	}
	m.SetPersistent(nbt.Flag(saved, "PersistenceRequired"))
	m.BodyYaw = m.Yaw
	if saved.Has("DropChances") {
		chances, _ := nbt.Get[nbt.List](saved, "DropChances")
		for slot, chance := range chances.Items[:min(len(chances.Items), len(m.DropChances))] {
			number, _ := nbt.AsNumber[float32](chance)
			m.DropChances[slot] = tag.Finite(number)
		}
	}
	m.loadLead(saved)
	return m.Living.Load(saved)
}

// unsimulatedTags are what vanilla saves for every mob, with the values of a new one.
var unsimulatedTags = nbt.Compound{
	{Name: "Invulnerable", Tag: nbt.Byte(0)}, {Name: "PortalCooldown", Tag: nbt.Int(0)},
	{Name: "HurtTime", Tag: nbt.Short(0)}, {Name: "HurtByTimestamp", Tag: nbt.Int(0)},
}

// Save writes the tags that Load reads.
func (m *Mob) Save(c *nbt.Compound) {
	m.Living.Save(c)
	m.saveLead(c)
	c.Set("CanPickUpLoot", nbt.Bool(m.PicksUpLoot))
	c.Set("PersistenceRequired", nbt.Bool(m.Persistent()))
	chances := make([]nbt.Float, len(m.DropChances))
	for slot, chance := range m.DropChances {
		chances[slot] = nbt.Float(chance)
	}
	c.Set("DropChances", nbt.ListOf(chances...))
	for _, field := range unsimulatedTags {
		if !c.Has(field.Name) {
			c.Set(field.Name, field.Tag)
		}
	}
}
