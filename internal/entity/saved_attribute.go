package entity

import (
	"slices"

	"mc47/internal/entity/tag"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// loadAttributes reads the bases, and the modifiers that no effect accounts for.
func (lv *Living) loadAttributes(saved nbt.Compound) {
	for _, c := range nbt.Items[nbt.Compound](saved, "Attributes") {
		a := lv.Attribute(tag.Text(c, "Name"))
		if a == nil {
			continue
		}
		base := tag.NumberOr(c, "Base", a.Base)
		if base != a.Base {
			a.SetBase(base)
		}
		for _, saved := range nbt.Items[nbt.Compound](c, "Modifiers") {
			m, ok := loadModifier(saved)
			if ok && !comesOfEffect(m) {
				a.Apply(m)
			}
		}
	}
}

func comesOfEffect(m Modifier) bool {
	for id := item.Speed; id.Kind() != nil; id++ {
		own := id.Kind().Modifier
		if own != nil && own.UUID == m.UUID {
			return true
		}
	}
	return false
}

// saveAttributes writes the effects' modifiers too: vanilla does not derive them
// as it loads. Those of sprinting and of items are left out, as there.
func (lv *Living) saveAttributes(c *nbt.Compound) {
	all := slices.Grow(nbt.Items[nbt.Compound](*c, "Attributes"), len(lv.attributes))
	for _, a := range lv.attributes {
		saved := append(make(nbt.Compound, 0, 2), nbt.Field{Name: "Name", Tag: nbt.String(a.Key)})
		i := slices.IndexFunc(all, func(old nbt.Compound) bool { return tag.Text(old, "Name") == a.Key })
		if i >= 0 {
			saved = append(saved[:0], all[i]...)
		} else {
			i, all = len(all), append(all, nil)
		}
		saved.Set("Base", nbt.Double(a.Base))
		modifiers := lv.savedModifiers(a, nbt.Items[nbt.Compound](saved, "Modifiers"))
		if len(modifiers) > 0 {
			saved.Set("Modifiers", nbt.ListOf(modifiers...))
		} else {
			saved.Delete("Modifiers")
		}
		all[i] = saved
	}
	c.Set("Attributes", nbt.ListOf(all...))
}

// savedModifiers keeps the saved form of each modifier that has not changed.
func (lv *Living) savedModifiers(a Attribute, before []nbt.Compound) (all []nbt.Compound) {
	for _, m := range a.Modifiers {
		same := func(saved nbt.Compound) bool {
			old, _ := loadModifier(saved)
			return old == m
		}
		i := slices.IndexFunc(before, same)
		if i >= 0 {
			all = append(all, before[i])
		} else if !m.passing() && !lv.comesOfEquipment(m) {
			saved := nbt.Compound{
				{Name: "Name", Tag: nbt.String(a.Key)},
				{Name: "Amount", Tag: nbt.Double(m.Amount)},
				{Name: "Operation", Tag: nbt.Int(m.Operation)},
			}
			tag.SetUUID(&saved, m.UUID)
			all = append(all, saved)
		}
	}
	return all
}

func (lv *Living) comesOfEquipment(m Modifier) bool {
	return slices.ContainsFunc(lv.shown[:], func(stack item.Stack) bool {
		return slices.ContainsFunc(modifiersOf(stack), func(own keyedModifier) bool { return own.UUID == m.UUID })
	})
}
