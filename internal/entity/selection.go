package entity

import (
	"errors"
	"slices"

	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// What follows is what commands need of entities.

// AppendAll adds the level's entities to a list, in the order they were added. Some may be Removed.
func (l *Level) AppendAll(list []*Entity) []*Entity { return append(list, l.entities...) }

// Arrivals grows whenever an entity comes into the level, or into another part of it.
func (l *Level) Arrivals() uint64 { return l.arrivals }

// AppendNear is AppendAll that may leave out those which do not overlap a region, of any size.
func (l *Level) AppendNear(list []*Entity, region geom.Box) []*Entity {
	const entitiesPerLookup = 4 // that could be tested in the same time
	size := region.Max.Sub(region.Min)
	chunks := (size.X/16 + 2) * (size.Z/16 + 2)
	if chunks*entitiesPerLookup > float64(len(l.entities)) {
		return l.AppendAll(list)
	}
	for _, g := range [...]*grid{&l.playerGrid, &l.residents} {
		lo, hi := g.squaresNear(region)
		for x := lo.x; x <= hi.x; x++ {
			for z := lo.z; z <= hi.z; z++ {
				list = append(list, g.list(square{x: x, z: z})...)
			}
		}
	}
	return list
}

// CompareChunks is the order in which vanilla finds entities in a region.
func CompareChunks(a, b *Entity) int { return vanillaOrder(a, b) }

// CustomName is the name that the entity was given, or "".
func (e *Entity) CustomName() string {
	cart, hides := e.Actor.(interface{ HiddenName() string })
	if hides {
		return cart.HiddenName()
	}
	return e.Metadata.String(metadata.CustomName)
}

// Tags is the entity as data tags in commands see it: as vanilla would save it, without its id.
func (e *Entity) Tags() (tags nbt.Compound) {
	if e.Player != nil {
		e.Player.Save(&tags)
		held := e.Player.Inventory.Held()
		if !held.Empty() {
			tags.Set("SelectedItem", held.Saved())
		}
	} else {
		tags = e.Saved()
		tags.Delete("id")
		e.normaliseLabel(&tags)
	}
	tags.Set("Invulnerable", nbt.Bool(e.invulnerable))
	return tags
}

// normaliseLabel gives some tags the types that vanilla saves, whichever they were loaded in.
func (e *Entity) normaliseLabel(tags *nbt.Compound) {
	if e.CustomName() != "" {
		tags.Set("CustomNameVisible", nbt.Byte(e.Metadata.Int(metadata.NameVisible)))
	}
	if tags.Has("Silent") {
		tags.Set("Silent", nbt.Byte(e.Metadata.Int(metadata.Silent)))
	}
}

// Reload gives an entity that is not a player other tags. On an error it stays as it was.
func (e *Entity) Reload(tags nbt.Compound) error {
	l := e.Level
	pos, placed := tag.Pos(tags)
	if !placed || !l.World.Keeps(pos, geom.Box{Min: pos, Max: pos}) {
		return errors.New("its position is not loaded")
	}
	before := e.Saved()
	err := e.reload(tags)
	if err != nil {
		_ = e.reload(before) // it has just saved them
	}
	return err
}

func (e *Entity) reload(tags nbt.Compound) error {
	l, shown := e.Level, slices.Clone(e.Metadata.All())
	pos, _ := tag.Pos(tags)
	e.stored = tags
	e.Place(pos)
	e.loadBody(tags)
	e.loadLabel(tags)
	err := e.Actor.Load(tags)
	e.Metadata.MarkChangesSince(shown)
	e.listings[bySolidity].leave()
	l.gridOf(e).enter(e, 0)
	l.follow(e)
	return err
}

// gridOf is where an entity is listed by its solidity.
func (l *Level) gridOf(e *Entity) *grid {
	if e.Solid {
		return &l.solid
	}
	return &l.loose
}
