package api

import (
	"errors"
	"fmt"

	"mc47/internal/geom"
	"mc47/internal/nbt"
)

var errNoEntity = errors.New("the entity was refused: the place is crowded, or a listener has cancelled it")

// Entities lists those in the loaded part of the world, players included, oldest first.
func (w *World) Entities() (entities []*Entity) {
	if !w.Exists() {
		return nil
	}
	for _, e := range w.zone.Level.Entities() {
		if !e.Removed {
			entities = append(entities, w.server.entity(e))
		}
	}
	return entities
}

// Summon adds an entity as the summon command does. Tags may be empty, or such as {NoAI:1,CustomName:Shop}.
func (w *World) Summon(kind string, at Vec, tags string) (*Entity, error) {
	err := w.reachPoint(at)
	if err != nil {
		return nil, err
	}
	var tree nbt.Compound
	if tags != "" {
		tree, err = nbt.Parse(tags)
	}
	if err != nil {
		return nil, fmt.Errorf("the tags of %s: %w", kind, err)
	}
	e, err := w.zone.Level.SummonEntity(kind, geom.Vec(at), tree)
	if err != nil {
		return nil, fmt.Errorf("summoning %s: %w", kind, err)
	}
	if e == nil || e.Removed {
		return nil, errNoEntity
	}
	return w.server.entity(e), nil
}

// DropItem puts a stack on the ground, at rest.
func (w *World) DropItem(at Vec, it Item) (*Entity, error) {
	stack, err := it.stack()
	if err != nil {
		return nil, err
	}
	if stack.Empty() {
		return nil, errors.New("an empty item cannot be dropped")
	}
	err = w.reachPoint(at)
	if err != nil {
		return nil, err
	}
	dropped := w.zone.Level.SpawnItem(geom.Vec(at), geom.Vec{}, stack)
	if dropped == nil || dropped.Removed {
		return nil, errNoEntity
	}
	return w.server.entity(dropped.Base()), nil
}

func (w *World) reachPoint(at Vec) error {
	err := at.check()
	if err != nil {
		return err
	}
	column := Vec{X: at.X, Z: at.Z}.Block()
	_, err = w.reach(column, column)
	return err
}
