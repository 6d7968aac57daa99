package block

// Mobility is what a piston does to a block. Most are simply moved.
type Mobility uint8

// The mobilities, numbered as in the table.
const (
	BreaksWhenPushed Mobility = 1
	Immovable        Mobility = 2
)

// WithBit is the same block with a bit of its metadata set or cleared.
func (s State) WithBit(bit int, on bool) State {
	if s.HasBit(bit) == on {
		return s
	}
	return s.FlipBit(bit)
}
