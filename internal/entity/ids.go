package entity

import "math"

// MaxPlayerID is the last id that players take. They keep theirs from realm to realm.
const MaxPlayerID ID = 65535

// IDs numbers all other entities of the levels that share it. The zero value is ready.
type IDs struct{ last ID }

func (ids *IDs) next() ID {
	if ids.last < MaxPlayerID || ids.last == math.MaxInt32 {
		ids.last = MaxPlayerID
	}
	ids.last++
	return ids.last
}

// newID passes over the ids that are still in use when the count has wrapped around.
func (l *Level) newID() ID {
	id := l.IDs.next()
	for l.byID[id] != nil {
		id = l.IDs.next()
	}
	return id
}

// ReserveID is an id for something that clients are shown, though it is not in the level.
func (l *Level) ReserveID() ID { return l.newID() }
