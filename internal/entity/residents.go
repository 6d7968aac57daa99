package entity

import (
	"errors"
	"fmt"
	"slices"

	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// load makes an entity of a saved tree, with the vehicles below it. None is in the level yet.
func (l *Level) load(saved nbt.Compound) (*Entity, error) {
	name := tag.Text(saved, "id")
	kind := KindNamed(name)
	pos, placed := tag.Pos(saved)
	switch {
	case kind == nil:
		return nil, fmt.Errorf("there is no entity named %q", name)
	case l.Makers[kind] == nil:
		return nil, fmt.Errorf("%s is not simulated", name)
	case !placed:
		return nil, errors.New("its position is outside the world")
	}
	e := l.Makers[kind](l, kind).Base()
	if size := kind.Variants.LoadedFromSave; size != nil {
		e.Width, e.Height = size.Width, size.Height
	}
	e.stored = saved
	e.Place(pos)
	e.loadBody(saved)
	e.loadLabel(saved)
	err := e.Actor.Load(saved)
	if err != nil {
		return nil, err
	}
	return e, l.loadVehicle(e, saved)
}

func (l *Level) loadVehicle(rider *Entity, saved nbt.Compound) error {
	riding, rides := nbt.Get[nbt.Compound](saved, "Riding")
	if !rides {
		return nil
	}
	vehicle, err := l.load(riding)
	if err != nil {
		return fmt.Errorf("what it is riding: %w", err)
	}
	if !rider.Mount(vehicle) {
		return fmt.Errorf("%s cannot be riding this %s", rider.Kind.Name, vehicle.Kind.Name)
	}
	return nil
}

// addSaved adds a saved entity and then its vehicles, or none of them.
func (l *Level) addSaved(saved nbt.Compound) error {
	top, err := l.load(saved)
	if err != nil {
		return err
	}
	return l.addStack(top)
}

func (l *Level) addStack(top *Entity) error {
	if l.World.Column(top.Pos.Chunk()) == nil { // no chunk would save it again
		return errors.New("its position is not loaded")
	}
	// As in vanilla, clients are shown them apart, and told who rides afterwards.
	for e := top; e != nil; {
		vehicle := e.Vehicle
		e.Vehicle = nil
		l.admit(e)
		e.Vehicle, e = vehicle, vehicle
	}
	return nil
}

// Summon adds an entity of a kind, by vanilla's name for it, with some saved tags.
// With nil for those, a mob makes its birth rolls.
func (l *Level) Summon(name string, at geom.Vec, tags nbt.Compound) error {
	_, err := l.SummonEntity(name, at, tags)
	return err
}

// SummonEntity is Summon, and gives the entity.
func (l *Level) SummonEntity(name string, at geom.Vec, tags nbt.Compound) (*Entity, error) {
	saved := placedAt(tags, at)
	saved.Set("id", nbt.String(name))
	top, err := l.load(saved)
	if err != nil {
		return nil, err
	}
	if top.Kind.SpawnPacket == SpawnMob && l.CountIn(at.Chunk()) >= MaxPerChunk {
		return nil, fmt.Errorf("its chunk already has %d entities", MaxPerChunk)
	}
	newborn, rolls := top.Actor.(Newborn)
	if rolls && tags == nil {
		newborn.Summoned()
	}
	hanger, hangs := top.Actor.(Hanger)
	if hangs {
		hanger.Summoned(at)
	}
	for e := top; e != nil; e = e.Vehicle {
		if l.Offers.Spawn.Fire(SpawnEvent{Entity: e}).Cancelled {
			return nil, errors.New("a plugin has refused it")
		}
	}
	err = l.addStack(top)
	if err != nil {
		return nil, err
	}
	return top, nil
}

// placedAt copies a saved entity, with a new position for it and its vehicles.
func placedAt(saved nbt.Compound, at geom.Vec) nbt.Compound {
	saved = slices.Clone(saved)
	saved.Set("Pos", tag.Vec(at))
	riding, rides := nbt.Get[nbt.Compound](saved, "Riding")
	if rides {
		saved.Set("Riding", placedAt(riding, at))
	}
	return saved
}

// Teleport moves an entity that is not a player and does not hang. It reports
// false, and does nothing, if no chunk would save it there.
func (l *Level) Teleport(e *Entity, pos geom.Vec, look geom.Look) bool {
	if !l.World.Keeps(pos, geom.Box{Min: pos, Max: pos}) {
		return false
	}
	e.Dismount()
	e.EndTransit()
	e.Place(pos)
	e.Look = look
	l.follow(e)
	for rider := e.Rider; rider != nil; rider = rider.Rider {
		rider.TakeSeat()
	}
	return true
}

// Revive adds those of a chunk's saved entities that the game simulates or shows. It returns
// the rest: kinds without a maker, whatever is damaged, and each stack with one of those in it.
func (l *Level) Revive(saved []nbt.Compound) (dormant []nbt.Compound) {
	for _, c := range saved {
		err := l.addSaved(c)
		if err != nil {
			dormant = append(dormant, c)
		}
	}
	return dormant
}

func (l *Level) residentsOf(pos geom.ChunkPos) []*Entity {
	all := slices.Clone(l.residents.list(square{x: pos.X, z: pos.Z}))
	slices.SortFunc(all, vanillaOrder)
	for _, e := range all {
		e.memory.Fetch()
	}
	return all
}

// saves reports whether a chunk keeps the entity. Players and fishing hooks have no maker.
func (l *Level) saves(e *Entity) bool { return !e.Removed && l.Makers[e.Kind] != nil }

// Saved returns the entities of a chunk. A stack belongs to the chunk of its top rider.
func (l *Level) Saved(pos geom.ChunkPos) (all []nbt.Compound) {
	for _, e := range l.residentsOf(pos) {
		if l.saves(e) && !e.savedByRider() {
			all = append(all, e.Saved())
		}
	}
	return all
}

// Saved is the tree of an entity that is not a player, with its vehicles inside.
func (e *Entity) Saved() nbt.Compound {
	const usualTags = 32
	c := make(nbt.Compound, len(e.stored), max(len(e.stored), usualTags))
	copy(c, e.stored) // Set replaces whole tags, so those below can be shared
	c.Set("id", nbt.String(e.Kind.Name))
	e.saveBody(&c)
	e.Actor.Save(&c)
	if e.Vehicle != nil && e.Level.saves(e.Vehicle) {
		c.Set("Riding", e.Vehicle.Saved())
	} else {
		c.Delete("Riding")
	}
	return c
}

// Evict takes what a chunk saves out of the level, and its fishing hooks, as it is unloaded.
func (l *Level) Evict(pos geom.ChunkPos) {
	for _, top := range l.residentsOf(pos) {
		if !top.savedByRider() || top.Removed {
			l.unloadStack(top)
		}
	}
}

// unloadStack takes out an entity and those that are saved inside it.
func (l *Level) unloadStack(top *Entity) {
	for e := top; e != nil; {
		vehicle := e.Vehicle
		if !l.saves(e) || vehicle != nil && !l.saves(vehicle) {
			vehicle = nil
		}
		if l.saves(e) {
			l.unload(e)
		} else {
			l.Remove(e)
		}
		e = vehicle
	}
}
