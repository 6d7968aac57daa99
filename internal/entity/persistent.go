package entity

// Persistent reports whether it is a mob that never despawns, and counts toward no cap on spawning.
func (e *Entity) Persistent() bool { return e.persistent }

// SetPersistent makes it so, or not.
func (e *Entity) SetPersistent(on bool) {
	e.countAsMob(-1)
	e.persistent = on
	e.countAsMob(1)
}

// mobCount is the number of a kind's mobs in a level.
type mobCount struct{ all, persistent int32 }

// countAsMob does nothing unless it is listed as one.
func (e *Entity) countAsMob(change int32) {
	if e.listings[byKind].grid == nil {
		return
	}
	count := &e.Level.mobCounts[e.Kind.ID]
	count.all += change
	if e.persistent {
		count.persistent += change
	}
}

// PersistentCount is the number of a kind's mobs in the level that are persistent.
func (l *Level) PersistentCount(kind *Kind) int { return int(l.mobCounts[kind.ID].persistent) }
