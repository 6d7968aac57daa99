package inventory

import (
	"slices"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

// Container is the slots of a block, with the rest of its saved tags.
type Container struct {
	Slots []item.Stack

	tags        nbt.Compound
	foreign     []nbt.Compound
	fixedMemory int // of those two
}

// LoadContainer reads a block entity that has a number of slots.
func LoadContainer(saved nbt.Compound, size int) Container {
	c := Container{Slots: make([]item.Stack, size), tags: slices.Clone(saved)}
	c.foreign = loadSlots(saved, "Items", numbered{0, c.Slots})
	c.tags.Delete("Items")
	c.fixedMemory = nbt.Measure(c.tags).Memory() + nbt.Measure(nbt.ListOf(c.foreign...)).Memory()
	return c
}

// Reload takes other tags. The slots stay the same ones, which open windows refer to.
func (c *Container) Reload(saved nbt.Compound) {
	slots := c.Slots
	*c = LoadContainer(saved, len(slots))
	copy(slots, c.Slots)
	c.Slots = slots
}

// Saved returns the block entity, with every tag that it was loaded with.
func (c *Container) Saved() nbt.Compound {
	saved := slices.Clone(c.tags)
	saved.Set("Items", saveSlots(c.foreign, numbered{0, c.Slots}))
	return saved
}

// Contents returns the container itself, also where another type embeds it.
func (c *Container) Contents() *Container { return c }

// TakeAll empties the container.
func (c *Container) TakeAll() []item.Stack { return takeAll(c.Slots) }

// Name is the name that the container was given, or "".
func (c *Container) Name() string {
	name, _ := nbt.Get[nbt.String](c.tags, "CustomName")
	return string(name)
}

// Key is the name of the item that a player must hold to open the container, or "".
func (c *Container) Key() string {
	key, _ := nbt.Get[nbt.String](c.tags, "Lock")
	return string(key)
}

// Storage returns a window on plain slots. A double chest has two parts.
func Storage(p *Player, user User, parts ...[]item.Stack) *Window {
	w := newWindow(p, user)
	for _, part := range parts {
		w.addPlain(part, nil)
	}
	w.route = func(from int, _ item.Stack) span {
		if from < w.main {
			return w.carried().reversed()
		}
		return span{from: 0, to: w.main}
	}
	return w.finish()
}

// watch makes a window show some numbers as its properties. Changes are shown in
// the given order of properties.
func (w *Window) watch(values []*int, order ...int) {
	shown := make([]int, len(values))
	w.properties = func(all bool) {
		for i, property := range order {
			if all {
				property = i
			}
			if value := *values[property]; all || value != shown[property] {
				shown[property] = value
				w.user.ShowProperty(property, value)
			}
		}
	}
}
