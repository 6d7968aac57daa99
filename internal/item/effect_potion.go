package item

import "mc47/internal/nbt"

const splashBit = 0x4000

// Splashes reports whether a potion is thrown, not drunk.
func (s Stack) Splashes() bool { return s.Damage&splashBit != 0 }

// PotionEffects is what a potion does, for reading only.
func (s Stack) PotionEffects() []Effect {
	if _, custom := nbt.Get[nbt.List](s.Tag.Tree(), "CustomPotionEffects"); custom {
		return LoadEffects(s.Tag.Tree(), "CustomPotionEffects")
	}
	for _, potion := range effectTable.Potions {
		if potion.Damage == s.Damage&effectTable.PotionMask {
			return potion.Effects
		}
	}
	return nil
}

// LoadEffects reads a saved list of effects, but for those that 1.8 lacks.
func LoadEffects(saved nbt.Compound, list string) (effects []Effect) {
	for _, c := range nbt.Items[nbt.Compound](saved, list) {
		id, _ := nbt.Number[EffectID](c, "Id")
		amplifier, _ := nbt.Number[uint8](c, "Amplifier")
		ticks, _ := nbt.Number[int32](c, "Duration")
		if id.Kind() != nil {
			effects = append(effects, Effect{
				ID: id, Amplifier: int(amplifier), Ticks: int(ticks),
				Ambient: nbt.Flag(c, "Ambient"), Hidden: c.Has("ShowParticles") && !nbt.Flag(c, "ShowParticles"),
			})
		}
	}
	return effects
}

// Saved is the effect as a save holds it.
func (e Effect) Saved() nbt.Compound {
	return nbt.Compound{
		{Name: "Id", Tag: nbt.Byte(e.ID)},
		{Name: "Amplifier", Tag: nbt.Byte(e.Amplifier)},
		{Name: "Duration", Tag: nbt.Int(e.Ticks)},
		{Name: "Ambient", Tag: nbt.Bool(e.Ambient)},
		{Name: "ShowParticles", Tag: nbt.Bool(!e.Hidden)},
	}
}
