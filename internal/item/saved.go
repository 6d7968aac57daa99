package item

import "mc47/internal/nbt"

// Load reads a stack as saves and commands hold it. Saves from before 1.8 give
// the item as a number. If ok is false, the item is unknown or there is none of
// it, and whoever holds the saved form keeps that instead.
func Load(saved nbt.Compound) (s Stack, ok bool) {
	if name, named := nbt.Get[nbt.String](saved, "id"); named {
		s.ID, _ = Named(string(name))
	} else {
		s.ID, _ = nbt.Number[ID](saved, "id")
	}
	s.Count, _ = nbt.Number[int8](saved, "Count")
	if !s.ID.Known() || s.Count <= 0 {
		return Stack{}, false
	}
	s.Damage, _ = nbt.Number[int16](saved, "Damage")
	s.Damage = max(s.Damage, 0)
	tree, _ := nbt.Get[nbt.Compound](saved, "tag")
	s.Tag = NewTag(tree)
	return s, true
}

// Saved is the stack as a save holds it. An empty slot is an empty compound.
func (s Stack) Saved() nbt.Compound {
	if s.Empty() {
		return nbt.Compound{}
	}
	saved := nbt.Compound{
		{Name: "id", Tag: nbt.String("minecraft:" + s.Kind().Name)},
		{Name: "Count", Tag: nbt.Byte(s.Count)},
		{Name: "Damage", Tag: nbt.Short(s.Damage)},
	}
	if s.Tag != nil {
		saved.Set("tag", s.Tag.Tree())
	}
	return saved
}
