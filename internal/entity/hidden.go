package entity

// Hidden is the players whom one player neither sees nor hears, with the number of reasons for each.
type Hidden map[ID]int

// Has costs next to nothing where nobody is hidden.
func (h Hidden) Has(id ID) bool { return len(h) > 0 && h[id] > 0 }

// Apart reports whether two entities are players of whom one is hidden from the other.
// They cannot touch each other. The other may be nil.
func (e *Entity) Apart(other *Entity) bool {
	if e.Player == nil || other == nil || other.Player == nil {
		return false
	}
	return e.Player.Hidden.Has(other.ID) || other.Player.Hidden.Has(e.ID)
}
