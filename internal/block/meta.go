package block

// WithMeta is the same block with other metadata.
func (s State) WithMeta(meta int) State { return s.ID().With(meta) }

// HasBit reports whether a bit of the metadata is set.
func (s State) HasBit(bit int) bool { return s.Meta()&bit != 0 }

// FlipBit is the same block with a bit of its metadata inverted.
func (s State) FlipBit(bit int) State { return s.WithMeta(s.Meta() ^ bit) }

// IsSolid reports whether the block's material is solid.
func (s State) IsSolid() bool { return s.Kind().Solid }

// Matches is State.Is, for use as a predicate of states.
func (id ID) Matches(s State) bool { return s.Is(id) }
