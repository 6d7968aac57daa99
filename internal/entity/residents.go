package entity

import (
	"errors"
	"fmt"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// saver is an entity whose state changes, and is saved with its chunk.
type saver interface{ save(c *nbt.Compound) }

// loader finds what reads the tags of a kind, or returns nil if the kind is not
// simulated. A loader returns nil for tags that make no entity.
func loader(kind *Kind) func(*Level, nbt.Compound) *Entity {
	switch kind {
	case itemKind:
		return (*Level).loadItem
	case OrbKind:
		return (*Level).loadOrb
	case fallingBlockKind:
		return (*Level).loadFallingBlock
	case tntKind:
		return (*Level).loadTNT
	case ArrowKind:
		return (*Level).loadArrow
	case SnowballKind, EggKind, PearlKind, PotionKind, BottleKind:
		return func(l *Level, saved nbt.Compound) *Entity { return l.loadThrown(kind, saved) }
	case PaintingKind:
		return (*Level).loadPainting
	case FrameKind:
		return (*Level).loadFrame
	case standKind:
		return (*Level).loadStand
	}
	return nil
}

// KindNames lists the kinds that can be summoned.
func KindNames() (names []string) {
	for i := range kinds {
		if loader(&kinds[i]) != nil {
			names = append(names, kinds[i].Name)
		}
	}
	return names
}

// load makes an entity of a saved tree. It is not in the level yet.
func (l *Level) load(saved nbt.Compound) (*Entity, error) {
	name := text(saved, "id")
	kind := KindNamed(name)
	load := loader(kind)
	pos, placed := savedPos(saved)
	switch {
	case kind == nil:
		return nil, fmt.Errorf("there is no entity named %q", name)
	case load == nil:
		return nil, fmt.Errorf("%s is not simulated", name)
	case saved.Has("Riding"):
		return nil, errors.New("riding is not simulated")
	case !placed:
		return nil, errors.New("its position is outside the world")
	case l.World.Column(pos.Chunk()) == nil: // no chunk would save it again
		return nil, errors.New("its position is not loaded")
	}
	e := load(l, saved)
	if e == nil {
		return nil, errors.New("it holds no item that 1.8 has")
	}
	if size := kind.Variants.LoadedFromSave; size != nil {
		e.Width, e.Height = size.Width, size.Height
	}
	e.stored = saved
	e.Place(pos)
	e.loadBody(saved)
	e.loadLabel(saved)
	if d, still := e.self.(*display); still {
		e.Motion = (geom.Vec{})
		if kind != standKind {
			e.Look = geom.Look{Yaw: 90 * float32(d.hanging.Facing)}
		}
	}
	return e, nil
}

// Summon adds an entity of a kind, by vanilla's name for it, with some saved tags.
func (l *Level) Summon(name string, at geom.Vec, tags nbt.Compound) error {
	saved := slices.Clone(tags)
	saved.Set("id", nbt.String(name))
	saved.Set("Pos", vecTag(at))
	e, err := l.load(saved)
	if err != nil {
		return err
	}
	if e.Hangs() {
		e.self.(*display).saveCell()
	}
	l.Add(e)
	return nil
}

// Hangs reports whether the entity is a painting or a frame, which belongs to its wall.
func (e *Entity) Hangs() bool { return e.Kind == PaintingKind || e.Kind == FrameKind }

// Teleport moves an entity that is not a player and does not hang. It reports
// false, and does nothing, if no chunk would save it there.
func (l *Level) Teleport(e *Entity, pos geom.Vec, look geom.Look) bool {
	l.World.Load(pos.Chunk())
	if !l.World.Keeps(pos, geom.Box{Min: pos, Max: pos}) {
		return false
	}
	e.Place(pos)
	e.Look = look
	l.follow(e)
	if _, still := e.self.(*display); still {
		e.stored = slices.Clone(e.stored) // the store may have the last one
		e.savePlace(&e.stored)
	}
	return true
}

// Revive adds those of a chunk's saved entities that the game simulates or
// shows. It returns the rest: mobs, vehicles, riders and whatever is damaged.
func (l *Level) Revive(saved []nbt.Compound) (dormant []nbt.Compound) {
	for _, c := range saved {
		if e, err := l.load(c); err == nil {
			l.Add(e)
		} else {
			dormant = append(dormant, c)
		}
	}
	return dormant
}

func (l *Level) residentsOf(pos geom.ChunkPos) []*Entity {
	all := slices.Clone(l.residents.squares[square{x: pos.X, z: pos.Z}])
	slices.SortFunc(all, vanillaOrder)
	return all
}

// Saved returns the entities of a chunk, but for players and their fishing hooks.
func (l *Level) Saved(pos geom.ChunkPos) (all []nbt.Compound) {
	for _, e := range l.residentsOf(pos) {
		if e.Removed {
			continue
		}
		switch self := e.self.(type) {
		case *display:
			all = append(all, e.stored)
		case saver:
			c := slices.Clone(e.stored) // Set replaces whole tags, so those below can be shared
			c.Set("id", nbt.String(e.Kind.Name))
			e.saveBody(&c)
			self.save(&c)
			all = append(all, c)
		}
	}
	return all
}

// Evict takes all but players out of a chunk that is being unloaded.
func (l *Level) Evict(pos geom.ChunkPos) {
	for _, e := range l.residentsOf(pos) {
		l.Remove(e)
	}
}
