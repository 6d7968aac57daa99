package server_test

import (
	"slices"
	"testing"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
	"mc47/internal/world"
)

// A hero acts only by a client's packets. Commands take it to places and hand it raw materials.
// It looks at the game where a person would look at the screen.
type hero struct {
	*servertest.Player
	t   *testing.T
	env *servertest.Env

	window uint8
	slots  int // of the open window, before the player's own
}

func (h *hero) body() (p *entity.Player) {
	h.env.Server.Between(func(g *play.Game) { p = g.Sessions()[0].Player })
	return p
}

func (h *hero) world() *world.World { return h.body().Level.World }

func (h *hero) all(kind *entity.Kind) []*entity.Entity {
	return slices.DeleteFunc(h.body().Level.Entities(), func(e *entity.Entity) bool { return e.Kind != kind })
}

func (h *hero) do(packets ...packet.Packet) {
	h.Send(packets...)
	h.env.Tick()
}

func (h *hero) wait(ticks int) {
	h.env.Command("tick step %d", ticks)
	h.env.Tick()
}

// until repeats a step, and fails the test after too many.
func (h *hero) until(what string, most int, done func() bool, step func()) {
	h.t.Helper()
	for i := 0; !done(); i++ {
		if i == most || !h.body().Alive() {
			h.t.Fatalf("%s has not happened after %d tries; the hero is at %v with health %v", what, i, h.Pos, h.body().Health())
		}
		step()
	}
}

func (h *hero) goTo(pos geom.Vec) {
	h.env.Command("tp %s %.6f %.6f %.6f", h.Name, pos.X, pos.Y, pos.Z)
	h.env.Tick()
	h.Confirm()
	h.env.Ticks(2)
}

func (h *hero) receive(materials ...string) {
	for _, stack := range materials {
		h.env.Command("give %s %s", h.Name, stack)
	}
	h.env.Tick()
}

// restart stops the server, and joins the next one.
func (h *hero) restart(in world.Dimension) {
	h.t.Helper()
	pos := h.body().Pos
	h.env.Restart()
	h.Player = h.env.Connect(h.Name)
	dimension := servertest.One[*packet.JoinGame](h.Player).Dimension
	if int(dimension) != in.ID || h.Pos != pos {
		h.t.Fatalf("it left the %s at %v, and is back in dimension %d at %v", in.Name, pos, dimension, h.Pos)
	}
	h.Settle()
}

// standUntilIn stays in a portal.
func (h *hero) standUntilIn(dimension world.Dimension) {
	h.t.Helper()
	h.until("the crossing", 120, func() bool { return h.world().Dimension == dimension }, func() { h.do(&packet.Move{OnGround: true}) })
	h.Settle()
}

func (h *hero) index(id item.ID) int {
	return slices.IndexFunc(h.body().Inventory.Main[:], func(s item.Stack) bool { return !s.Empty() && s.ID == id })
}

func (h *hero) has(id item.ID) bool { return h.index(id) >= 0 }

// slotOf is where the open window has an item of the player's.
func (h *hero) slotOf(id item.ID) int {
	h.t.Helper()
	const hotbar, rows = 9, 27
	i := h.index(id)
	switch {
	case i < 0:
		h.t.Fatalf("the hero has no item %d, but %v", id, servertest.Tally(h.body().Inventory.Main[:]))
	case i < hotbar:
		return h.slots + rows + i
	}
	return h.slots + i - hotbar
}

// The modes of a click.
const (
	plainClick = iota
	shiftClick
	numberKey
)

// click predicts nothing, and so accepts the server's correction.
func (h *hero) click(slot int, button, mode int8) {
	h.do(&packet.Click{Window: h.window, Slot: int16(slot), Button: button, Mode: mode},
		&packet.ClientTransaction{Transaction: packet.Transaction{Window: int8(h.window), Accepted: true}})
}

func (h *hero) open(pos geom.BlockPos) {
	shown := h.Open(pos)
	h.window, h.slots = shown.Window, len(shown.Items)-36
}

func (h *hero) closeWindow() {
	h.do(&packet.ClientCloseWindow{Window: h.window})
	h.window, h.slots = 0, 9
}

func (h *hero) hold(id item.ID) {
	h.t.Helper()
	h.click(h.slotOf(id), 0, numberKey)
}

// put lays one of an item into each of some slots.
func (h *hero) put(id item.ID, slots ...int) {
	h.t.Helper()
	for _, slot := range slots {
		from := h.slotOf(id)
		h.click(from, 0, plainClick)
		h.click(slot, 1, plainClick)
		h.click(from, 0, plainClick)
	}
}

func (h *hero) takeCrafted() { h.click(0, 0, shiftClick) }

func (h *hero) useOn(id item.ID, pos geom.BlockPos, face geom.Face) {
	h.t.Helper()
	h.hold(id)
	h.do(&packet.Place{Pos: pos, Face: uint8(face)})
}

func (h *hero) use(id item.ID, look geom.Look) {
	h.t.Helper()
	h.hold(id)
	h.do(&packet.Move{Look: look, HasLook: true, OnGround: true}, servertest.UseHeld)
}
