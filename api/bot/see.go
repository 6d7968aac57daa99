package bot

import (
	"slices"

	"mc47/api"
	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/plugin"
)

// Name is the bot's own.
func (b *Bot) Name() string { return b.name }

// Pos is where the bot's feet are.
func (b *Bot) Pos() api.Vec { return api.Vec(b.model.Player.Pos) }

// Health is from 0 to 20.
func (b *Bot) Health() float64 { return float64(b.screen.health) }

// Mode is survival, creative, adventure or spectator.
func (b *Bot) Mode() string {
	return [...]string{"survival", "creative", "adventure", "spectator"}[b.model.Mode%4]
}

// Kicked is the reason for which the server has sent the bot away, or empty.
func (b *Bot) Kicked() string { return b.kicked }

// Block is what the bot sees in a cell. It is air where no chunk has come.
func (b *Bot) Block(pos api.BlockPos) api.Block {
	state := b.model.World.Block(geom.BlockPos(pos))
	return api.Block{Type: state.Kind().Name, Data: state.Meta()}
}

// Sees lists the names of the players in view.
func (b *Bot) Sees() (names []string) {
	for _, other := range b.model.Others.All() {
		names = append(names, other.Name)
	}
	return names
}

// Find is where the bot sees another player, if it does.
func (b *Bot) Find(name string) (pos api.Vec, seen bool) {
	other := b.other(name)
	if other == nil {
		return api.Vec{}, false
	}
	return api.Vec(other.Pos), true
}

func (b *Bot) other(name string) *client.Other {
	for _, other := range b.model.Others.All() {
		if other.Name == name {
			return other
		}
	}
	return nil
}

// Inventory has the hotbar at 0 to 8, the rest up to 35, and then the armour from the boots up.
func (b *Bot) Inventory() []api.Item {
	slots := b.model.Inventory.Slots[:]
	armour := slices.Clone(slots[client.BootsSlot-3 : client.BootsSlot+1])
	slices.Reverse(armour)
	return itemsOf(slices.Concat(slots[client.HotbarSlot:], slots[client.BootsSlot+1:client.HotbarSlot], armour))
}

// Window is a chest or a menu on the screen.
type Window struct {
	// Title has no colour codes.
	Title string
	// Items leaves out the player's own.
	Items []api.Item
}

// Window is the one that is open, if any is.
func (b *Bot) Window() (window Window, open bool) {
	s := &b.screen
	return Window{Title: s.windowTitle, Items: itemsOf(s.slots[:max(len(s.slots)-ownSlots, 0)])}, s.window != 0
}

func itemsOf(stacks []item.Stack) []api.Item {
	items := make([]api.Item, len(stacks))
	for i, stack := range stacks {
		items[i] = plugin.Item(stack).(api.Item)
	}
	return items
}

// Chat returns the messages that have come since the last call, without colours, but at most the last 1,000.
// One that a client would translate comes as its key and arguments: multiplayer.player.joined(Steve).
func (b *Bot) Chat() (lines []string) {
	lines, b.screen.chat = b.screen.chat, nil
	return lines
}

// Completions is the last answer to Complete.
func (b *Bot) Completions() []string { return b.screen.completions }

// Title is the last large text in the middle of the screen, without colours.
func (b *Bot) Title() string { return b.screen.title }

// Subtitle is the last text below the title.
func (b *Bot) Subtitle() string { return b.screen.subtitle }

// ActionBar is the last text above the hotbar.
func (b *Bot) ActionBar() string { return b.screen.actionBar }

// Sidebar is its title and then its lines from the top, without colours and scores. It is empty if none is shown.
func (b *Bot) Sidebar() []string { return b.screen.scores.sidebar() }
