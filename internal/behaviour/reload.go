package behaviour

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// WithoutPosition is a block entity's tags apart from where it stands.
func WithoutPosition(tags nbt.Compound) nbt.Compound {
	return without(tags, "x", "y", "z")
}

func without(tags nbt.Compound, names ...string) nbt.Compound {
	return slices.DeleteFunc(slices.Clone(tags), func(f nbt.Field) bool { return slices.Contains(names, f.Name) })
}

// ReloadData gives a block entity other tags, and tells the clients. If only a container's
// contents, name or lock change, it stays the same one, so that its windows stay open.
func (s *Set) ReloadData(pos geom.BlockPos, tags nbt.Compound) {
	others := func(c nbt.Compound) nbt.Compound { return without(c, "Items", "CustomName", "Lock") }
	old := s.World.BlockEntity(pos)
	container, isContainer := old.(Container)
	if isContainer && nbt.Equal(others(old.Saved()), others(tags)) {
		container.Contents().Reload(tags)
		s.ContentsChanged(pos)
	} else {
		s.LoadData(pos, tags)
	}
	s.World.Resend(pos)
}
