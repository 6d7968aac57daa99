package trace

import (
	"encoding/hex"
	"fmt"
	"strconv"

	"github.com/google/uuid"

	"mc47/internal/net/packet"
)

// Names holds what one trace calls the entity ids and UUIDs of one run, which
// differ from run to run. The zero value knows no names.
type Names struct {
	entities directory[packet.EntityID]
	players  directory[uuid.UUID]
	spawned  int // entities named e1, e2...

	acceptAll bool // parse any name, to check a trace before its run
}

// AddPlayer names a player's entity and UUID. The name's earlier ids keep it
// too, but it now stands for these.
func (n *Names) AddPlayer(name string, entity packet.EntityID, id uuid.UUID) {
	n.entities.add(entity, name)
	n.players.add(id, name)
}

// noteSpawn names an entity other than a player at its first spawn packet.
func (n *Names) noteSpawn(p packet.Packet) {
	var id packet.EntityID
	switch p := p.(type) {
	case *packet.SpawnObject:
		id = p.Entity
	case *packet.SpawnMob:
		id = p.Entity
	case *packet.SpawnPainting:
		id = p.Entity
	case *packet.SpawnOrb:
		id = p.Entity
	case *packet.SpawnLightning:
		id = p.Entity
	default:
		return
	}
	_, named := n.entities.names[id]
	if !named {
		n.spawned++
		n.entities.add(id, "e"+strconv.Itoa(n.spawned))
	}
}

func (n *Names) spellEntity(id packet.EntityID) Value {
	name, named := n.entities.names[id]
	if named {
		return name
	}
	return float64(id)
}

func (n *Names) parseEntity(v Value) (packet.EntityID, error) {
	name, isName := v.(string)
	if !isName {
		return parseInt[packet.EntityID](v)
	}
	id, known := n.entities.ids[name]
	if !known && !n.acceptAll {
		return 0, fmt.Errorf("no entity named %s has appeared", name)
	}
	return id, nil
}

func (n *Names) spellPlayer(id uuid.UUID) string {
	name, named := n.players.names[id]
	if named {
		return name
	}
	return hex.EncodeToString(id[:])
}

func (n *Names) parsePlayer(v Value) (uuid.UUID, error) {
	name, err := as[string](v, "a player's name")
	id, known := n.players.ids[name]
	if known || n.acceptAll || err != nil {
		return id, err
	}
	id, err = uuid.Parse(name)
	if err == nil {
		return id, nil
	}
	return uuid.Nil, fmt.Errorf("no player named %s has appeared", name)
}

// directory maps both ways.
type directory[ID comparable] struct {
	names map[ID]string
	ids   map[string]ID
}

func (d *directory[ID]) add(id ID, name string) {
	if d.names == nil {
		d.names, d.ids = map[ID]string{}, map[string]ID{}
	}
	d.names[id], d.ids[name] = name, id
}
