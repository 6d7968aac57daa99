package conn

// A connection's Load decides what it is sent now, and what waits until it has
// read more. The less a thing matters, the sooner it waits. So no place in the
// world, however full, brings a client that reads near MaxBacklog.
const (
	// SceneryLoad is where block entities, and entities other than players, wait.
	SceneryLoad = 512 << 10
	// TerrainLoad is where chunks and players wait.
	TerrainLoad = 1 << 20
	// Overload is where a client no longer gets news of the world around it. It is
	// brought up to date once it has caught up.
	Overload = 3 << 20
)

// Load is the bytes that were added to the batch, plus for an outbox those that
// its peer had yet to accept before the last Flush. Packets count uncompressed,
// since that is what they cost to encode and to read. Spliced and quoted ones,
// which were encoded for all, count only once they wait for the peer.
func (b *Batch) Load() int { return b.unaccepted + b.load }

// LoadSince is the load of the packets between an earlier mark and this one.
func (m Mark) LoadSince(earlier Mark) int { return m.load - earlier.load }

// CountCompressed has the packets so far count as the bytes of their frames. It is
// for blocks, which compress so well that an ordinary fill would pass for a burden.
func (b *Batch) CountCompressed() { b.load = len(b.Frames()) }
