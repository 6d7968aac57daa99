package play

import "mc47/internal/entity"

// playerIDs gives out the id that has been free the longest, so that nothing still refers to its last holder.
type playerIDs struct {
	used  entity.ID   // all above it have always been free
	freed []entity.ID // oldest first
}

func (ids *playerIDs) exhausted() bool { return ids.used == entity.MaxPlayerID && len(ids.freed) == 0 }

func (ids *playerIDs) take() entity.ID {
	if ids.used < entity.MaxPlayerID {
		ids.used++
		return ids.used
	}
	id := ids.freed[0]
	ids.freed = ids.freed[1:]
	return id
}

func (ids *playerIDs) free(id entity.ID) { ids.freed = append(ids.freed, id) }
