package wire

// Limits says whose verdict a reading Codec gives.
type Limits uint8

const (
	// Server is for strangers' packets. It bounds NBT by the memory that it takes here,
	// which is tighter than vanilla's count. It leaves to the game what that handles better
	// than by closing: a proxy's long host, a blank name, a sign line that is not JSON, and
	// plain UTF-8 in NBT.
	Server Limits = iota

	// Vanilla accepts exactly what vanilla's decoder does.
	Vanilla
)

// Reader returns a Codec that reads data. What it yields shares no memory with data.
func (l Limits) Reader(data []byte) Codec {
	return Codec{buf: data, size: len(data), field: len(data), reading: true, limits: l}
}

// Reader is Server.Reader.
func Reader(data []byte) Codec { return Server.Reader(data) }

// Skimmer is a Reader that checks NBT, but yields nil for it.
func Skimmer(data []byte) Codec {
	c := Reader(data)
	c.skimming = true
	return c
}

// Strict reports whether the Codec reads with vanilla's limits, and has found no fault so far.
func (c *Codec) Strict() bool { return c.limits == Vanilla && c.err == nil }
