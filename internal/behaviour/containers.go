package behaviour

import (
	"cmp"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const windowReachSq = 8 * 8

// Container is a block entity with slots.
type Container interface {
	world.BlockEntity
	Contents() *inventory.Container
}

// ContainerBlock is the row of a block whose block entity is a Container.
func ContainerBlock(revive func(*Set, geom.BlockPos, nbt.Compound) world.BlockEntity, open func(*Set, Click)) Block {
	activate := func(s *Set, c Click) bool {
		open(s, c)
		return true
	}
	removed := func(s *Set, pos geom.BlockPos, state block.State) {
		s.spillContainer(pos)
		s.World.NotifyComparators(pos, state.ID())
	}
	return Block{Revive: revive, Activate: activate, Placed: (*Set).NameBlockEntity, Removed: removed, Signal: (*Set).containerSignal}
}

// Spectate lets a spectator look into a container.
func (s *Set) Spectate(c Click) {
	_, ok := s.World.BlockEntity(c.Pos).(Container)
	if ok {
		s.Row(c.State).Activate(s, c)
	}
}

// BlockEntityAt is the block entity of a clicked block. One that a save lacks is made anew.
func BlockEntityAt[T world.BlockEntity](s *Set, pos geom.BlockPos) T {
	_, ok := s.World.BlockEntity(pos).(T)
	if !ok {
		s.LoadData(pos, s.DataAt(pos))
	}
	return s.World.BlockEntity(pos).(T)
}

// OpenContainer completes the screen of one or two containers, and opens it
// unless they are locked.
func (s *Set) OpenContainer(p *entity.Player, screen inventory.Screen, places ...geom.BlockPos) {
	parts, key := make([]Container, len(places)), ""
	for i, pos := range places {
		parts[i] = BlockEntityAt[Container](s, pos)
		contents := parts[i].Contents()
		screen.Slots += len(contents.Slots)
		screen.Name, key = cmp.Or(screen.Name, contents.Name()), cmp.Or(key, contents.Key())
	}
	screen.Clicked = func() {
		for _, pos := range places {
			s.ContentsChanged(pos)
		}
	}
	screen.Usable = func() bool {
		for i, pos := range places {
			now, _ := s.World.BlockEntity(pos).(Container)
			if now != parts[i] || !withinReach(p, pos) {
				return false
			}
		}
		return true
	}
	held, _ := p.Inventory.Held().CustomName()
	switch {
	case p.Mode == entity.Spectator:
		screen.Viewers = nil
	case key != "" && key != held:
		p.Client.ShowLocked(screen)
		return
	}
	p.Client.OpenWindow(screen)
}

func withinReach(p *entity.Player, pos geom.BlockPos) bool {
	return p.Pos.DistSq(pos.Centre()) <= windowReachSq
}

// StillThere is Usable for a block that keeps nothing.
func (s *Set) StillThere(c Click) func() bool {
	return func() bool { return s.World.Block(c.Pos).Is(c.State.ID()) && withinReach(c.Player, c.Pos) }
}

// NameBlockEntity passes the name of a renamed item on to the block that it has become.
func (s *Set) NameBlockEntity(_ *entity.Player, pos geom.BlockPos, stack item.Stack) {
	name, named := stack.CustomName()
	if named {
		s.AmendData(pos, nbt.Field{Name: "CustomName", Tag: nbt.String(name)})
	}
}

func (s *Set) spillContainer(pos geom.BlockPos) {
	container, ok := s.World.BlockEntity(pos).(Container)
	if ok {
		s.Level.Scatter(pos.Corner(), container.Contents().TakeAll())
	}
}

// StorageWindow is the window of slots that only keep things.
func StorageWindow(parts ...[]item.Stack) func(*inventory.Player, inventory.User) *inventory.Window {
	return func(p *inventory.Player, user inventory.User) *inventory.Window {
		return inventory.Storage(p, user, parts...)
	}
}
