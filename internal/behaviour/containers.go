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

// ContainerHost shows players windows and books.
type ContainerHost interface {
	OpenWindow(p *entity.Player, screen Screen)
	ShowLocked(p *entity.Player, screen Screen)
	ShowLid(pos geom.BlockPos, id block.ID, viewers int)
	// OpenBook shows the held book. If it has changed, the client gets it first.
	OpenBook(p *entity.Player, changed bool)
}

// Screen is a window that a block offers a player.
type Screen struct {
	Type  string // as the protocol names it
	Title string // a translation key
	Name  string // shown instead, if the block has one
	Slots int    // 0 for a block that keeps nothing

	Window  func(*inventory.Player, inventory.User) *inventory.Window
	Usable  func() bool
	Viewers func(change int) // told of the opening and the closing; may be nil
}

// Container is a block entity with slots.
type Container interface {
	world.BlockEntity
	Contents() *inventory.Container
}

func (b *Set) installContainers() {
	b.installChests()
	b.installEnderChest()
	b.installFurnace()
	b.installBrewingStand()
	b.installStorage()
	b.installEnchantingTable()
	b.installAnvil()
	b.installBook()
	b.blocks[block.CraftingTable].Activate = func(c Click) bool {
		b.host.OpenWindow(c.Player, Screen{
			Type: "minecraft:crafting_table", Title: "tile.workbench.name", Window: inventory.Workbench, Usable: b.stillThere(c),
		})
		return true
	}
}

// installContainer fills in the row of a block whose block entity is a Container.
func (b *Set) installContainer(id block.ID, revive func(geom.BlockPos, nbt.Compound) world.BlockEntity, open func(Click)) {
	row := &b.blocks[id]
	row.Revive, row.Placed, row.Removed = revive, b.nameBlockEntity, b.spillContainer
	row.Activate = func(c Click) bool {
		open(c)
		return true
	}
}

// Spectate lets a spectator look into a container.
func (b *Set) Spectate(c Click) {
	if _, ok := b.world.BlockEntity(c.Pos).(Container); ok {
		b.blocks[c.State.ID()].Activate(c)
	}
}

// blockEntityAt is the block entity of a clicked block. One that a save lacks is made anew.
func blockEntityAt[T world.BlockEntity](b *Set, pos geom.BlockPos) T {
	if _, ok := b.world.BlockEntity(pos).(T); !ok {
		b.LoadData(pos, b.dataAt(pos))
	}
	return b.world.BlockEntity(pos).(T)
}

// openContainer completes the screen of one or two containers, and opens it
// unless they are locked.
func (b *Set) openContainer(p *entity.Player, screen Screen, places ...geom.BlockPos) {
	parts, key := make([]Container, len(places)), ""
	for i, pos := range places {
		parts[i] = blockEntityAt[Container](b, pos)
		contents := parts[i].Contents()
		screen.Slots += len(contents.Slots)
		screen.Name, key = cmp.Or(screen.Name, contents.Name()), cmp.Or(key, contents.Key())
	}
	screen.Usable = func() bool {
		for i, pos := range places {
			if now, _ := b.world.BlockEntity(pos).(Container); now != parts[i] || !withinReach(p, pos) {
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
		b.host.ShowLocked(p, screen)
		return
	}
	b.host.OpenWindow(p, screen)
}

func withinReach(p *entity.Player, pos geom.BlockPos) bool {
	return p.Pos.DistSq(pos.Centre()) <= windowReachSq
}

// stillThere is Usable for a block that keeps nothing.
func (b *Set) stillThere(c Click) func() bool {
	return func() bool { return b.world.Block(c.Pos).Is(c.State.ID()) && withinReach(c.Player, c.Pos) }
}

// nameBlockEntity passes the name of a renamed item on to the block that it has become.
func (b *Set) nameBlockEntity(_ *entity.Player, pos geom.BlockPos, stack item.Stack) {
	if name, named := stack.CustomName(); named {
		b.amendData(pos, nbt.Field{Name: "CustomName", Tag: nbt.String(name)})
	}
}

// spillContainer scatters the contents of a container that is gone, in heaps of
// 10 to 30. The rule doTileDrops does not stop it.
func (b *Set) spillContainer(pos geom.BlockPos, _ block.State) {
	container, ok := b.world.BlockEntity(pos).(Container)
	if !ok {
		return
	}
	random := b.world.Rand
	inset := func() float64 { return 0.1 + 0.8*random.Float64() }
	drift := func() float64 { return 0.05 * random.NormFloat64() }
	for _, stack := range container.Contents().TakeAll() {
		at := pos.Corner().Add(geom.Vec{X: inset(), Y: inset(), Z: inset()})
		for !stack.Empty() {
			motion := geom.Vec{X: drift(), Y: drift() + 0.2, Z: drift()}
			heap := 10 + random.IntN(21)
			if stack.Tag.Heavy() { // each heap would be sent and saved with a copy of it
				heap = stack.Size()
			}
			b.level.SpawnItem(at, motion, stack.Take(heap))
		}
	}
}
