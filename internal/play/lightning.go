package play

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// boltSight is how far lightning is seen, in blocks.
const boltSight = 512

func (a audience) Lightning(id entity.ID, at geom.Vec) {
	a.sendNear(at, boltSight, nil, &packet.SpawnLightning{Entity: packet.EntityID(id), Type: 1, Fixed: packet.FixedOf(at)})
}
