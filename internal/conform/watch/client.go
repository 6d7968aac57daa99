package watch

import (
	"strings"
	"time"

	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/text"
)

// Each chat line takes a second to wear off, and a server kicks when over ten seconds' worth remain.
const (
	lineWeight = time.Second
	spamLimit  = 10 * lineWeight
)

type chat struct {
	hidden   bool          // the server then drops the client's lines unread
	clearsAt time.Duration // when all lines so far will have worn off
}

func (w *Watcher) fromClient(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Settings:
		w.chat.hidden = p.ChatMode%packet.ChatModes == packet.ChatHidden
	case *packet.Say:
		w.say(p.Message)
	case *packet.Move:
		w.move(p)
	case *packet.SelectSlot:
		if p.Slot < 0 || p.Slot >= hotbarSlots {
			w.find(HeldSlot, Ignores, "slot %d", p.Slot)
		}
	case *packet.EditSign:
		for i, line := range [...]string{p.Line1, p.Line2, p.Line3, p.Line4} {
			w.checkSignLine(i+1, line)
		}
	case *packet.ClientPayload:
		w.checkPayload(p.Payload)
	default:
		if w.game != nil {
			w.act(p)
		}
	}
}

func (w *Watcher) act(p packet.Packet) {
	g := w.game
	switch p := p.(type) {
	case *packet.UseEntity:
		target := g.entities[p.Target]
		illegal := p.Target == g.self || target == itemKind || target == orbKind || target == arrowKind
		if p.Action == packet.Attack && illegal {
			w.find(IllegalAttack, Kicks, "entity %d, of the kind %s, where the client is entity %d", p.Target, target.Name, g.self)
		}
	case *packet.Request:
		if p.Action == packet.RequestRespawn && g.hardcore && !g.dead && !g.inCredits {
			w.find(HardcoreRespawn, Kicks, "the player is alive")
		}
	case *packet.Click:
		open := g.window
		if int(p.Window) == open.id && int(p.Slot) >= open.slots {
			w.find(ClickSlot, Throws, "slot %d, where window %d has %d", p.Slot, open.id, open.slots)
		}
	case *packet.ClientCloseWindow:
		// With another id it was sent before the client heard of the window now open.
		if int(p.Window) == g.window.id {
			g.window = inventory
		}
	}
}

func (w *Watcher) say(line string) {
	if w.chat.hidden {
		return
	}
	const collapsed = "\t\n\v\f\r" // into spaces, before the server looks
	for _, r := range strings.TrimFunc(line, func(r rune) bool { return r <= ' ' }) {
		if r == '§' || r == '\x7F' || r < ' ' && !strings.ContainsRune(collapsed, r) {
			w.find(IllegalChat, Kicks, "%q in %q", r, line)
		}
	}
	now := w.clock()
	w.chat.clearsAt = max(w.chat.clearsAt, now) + lineWeight
	if w.chat.clearsAt-now > spamLimit {
		w.find(Spam, Kicks, "%q is one line too many for a player who is no operator", line)
		w.chat.clearsAt = now
	}
}

func (w *Watcher) checkSignLine(number int, line string) {
	component, err := text.Parse(line)
	if err == nil {
		err = component.CheckFormats()
	}
	if err != nil {
		w.find(SignText, Throws, "line %d: %v", number, err)
	}
}

func (w *Watcher) checkPayload(p packet.Payload) {
	c := wire.Vanilla.Reader(p.Data)
	switch p.Channel {
	case "MC|BEdit", "MC|BSign":
		c.Item(new(item.Stack))
	case "MC|TrSel":
		c.I32(new(int32))
	case "MC|Beacon":
		c.I32(new(int32))
		c.I32(new(int32))
	case "MC|ItemName":
		if len(p.Data) > 0 {
			c.String(new(string), wire.MaxString)
		}
	case "MC|AdvCdm":
		readCommandBlockEdit(&c)
	}
	if c.Err() != nil {
		w.find(BadPayload, Throws, "%s: %v, at byte %d of the data", p.Channel, c.Err(), c.ErrOffset())
	}
}

func readCommandBlockEdit(c *wire.Codec) {
	const inBlock, inCart = 0, 1
	var place uint8
	c.U8(&place)
	switch place {
	case inBlock:
		c.Raw(new([]byte), 3*4) // x, y and z
	case inCart:
		c.I32(new(int32))
	}
	c.String(new(string), wire.MaxString)
	c.Bool(new(bool))
}
