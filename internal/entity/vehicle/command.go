package vehicle

import (
	"cmp"
	"math"

	"mc47/internal/entity"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	shownCommand metadata.Index = 23
	shownOutput  metadata.Index = 24

	commandPeriod = 4 // ticks
)

// CommandCart is a cart with a command block.
type CommandCart struct {
	cart
	command entity.StoredCommand
	ranAt   int // its age then
}

// MakeCommandCart is the maker of command carts.
func MakeCommandCart(l *entity.Level, kind *entity.Kind) entity.Actor {
	c := &CommandCart{command: entity.LoadStoredCommand(nil)}
	c.build(l, c, kind)
	return c
}

// Command is what it holds. After a change, call Show.
func (c *CommandCart) Command() *entity.StoredCommand { return &c.command }

// Show tells clients the command and its output, for their editors.
func (c *CommandCart) Show() {
	c.Metadata.SetString(shownCommand, ifSendable(c.command.Line))
	c.Metadata.SetString(shownOutput, ifSendable(c.command.LastOutput))
}

// ifSendable drops a text that would disconnect whoever is sent it.
func ifSendable(s string) string {
	if len(s) > math.MaxInt16 {
		return ""
	}
	return s
}

func (c *CommandCart) activate(on bool) {
	if !on || c.Age-c.ranAt < commandPeriod {
		return
	}
	c.ranAt = c.Age
	sender := c.Level.SenderAt(entity.BlockSender, c.command.Name, c.SenderBlock())
	sender.Pos, sender.Entity = c.Pos, &c.Entity
	if c.command.Run(sender) {
		c.Show()
	}
}

func (c *CommandCart) Load(saved nbt.Compound) error {
	c.command = entity.LoadStoredCommand(saved)
	c.Show()
	return c.cart.Load(saved)
}

func (c *CommandCart) Save(saved *nbt.Compound) {
	c.command.Save(saved)
	saved.Set("CustomName", nbt.String(cmp.Or(c.name, c.command.Name)))
}
