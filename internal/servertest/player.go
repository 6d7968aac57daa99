package servertest

import (
	"slices"
	"strconv"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// Player is a client that does only what its test says, but answers keep-alives.
type Player struct {
	Name string
	ID   packet.EntityID

	// Got is what the last Tick or Ticks brought, in order.
	Got []packet.Packet
	// Pos and Look follow the moves sent and the teleports received.
	Pos  geom.Vec
	Look geom.Look
	// Chunks holds the columns that the client has.
	Chunks map[geom.ChunkPos]bool

	env *Env
}

// Connect logs a player in and runs the one tick in which it joins.
func (e *Env) Connect(name string) *Player {
	e.t.Helper()
	e.must(e.session.Join(name))
	p := &Player{Name: name, Chunks: map[geom.ChunkPos]bool{}, env: e}
	e.players = append(slices.DeleteFunc(e.players, func(old *Player) bool { return old.Name == name }), p)
	e.Tick()
	return p
}

// Join brings in a player who stands at a place, as after Teleport. It cannot
// be hurt before EndInvulnerability.
func (e *Env) Join(name string, at geom.Vec) *Player {
	e.t.Helper()
	p := e.Connect(name)
	p.Teleport(at)
	return p
}

// Teleport takes the player to a place, facing +Z, and settles it there.
func (p *Player) Teleport(to geom.Vec) {
	p.env.t.Helper()
	reply := p.env.Command("tp %s %s %s %s 0 0", p.Name, exact(to.X), exact(to.Y), exact(to.Z))
	p.env.Tick()
	if p.Pos != to {
		p.env.t.Fatalf("%s is at %v after a teleport to %v: %s", p.Name, p.Pos, to, reply)
	}
	p.Settle()
}

// exact spells a coordinate with a point, since commands centre a whole number on its block.
func exact(v float64) string {
	text := strconv.FormatFloat(v, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// Settle confirms the last teleport and runs ticks until the view is whole.
// It leaves every player's Got empty.
func (p *Player) Settle() {
	p.env.t.Helper()
	p.Confirm()
	side := 2*p.env.Config.ViewDistance + 1
	for ticks := 0; ticks == 0 || len(p.Chunks) < side*side; ticks++ {
		if ticks > side*side {
			p.env.t.Fatalf("%s has %d of %d chunks after %d ticks", p.Name, len(p.Chunks), side*side, ticks)
		}
		p.env.Tick()
	}
	p.env.forget()
}

// Send delivers packets, which the next tick handles.
func (p *Player) Send(packets ...packet.Packet) {
	p.env.t.Helper()
	p.env.must(p.env.session.Send(p.Name, packets...))
	for _, move := range Pick[*packet.Move](packets) {
		if move.HasPos {
			p.Pos = move.Vec
		}
		if move.HasLook {
			p.Look = move.Look
		}
	}
}

// Post sends without waiting, which is quicker for many players. Env.AwaitPosted must follow before the tick.
func (p *Player) Post(packets ...packet.Packet) {
	p.env.t.Helper()
	p.env.must(p.env.session.Post(p.Name, packets...))
}

// AwaitPosted waits until all that was posted has arrived.
func (e *Env) AwaitPosted() {
	e.t.Helper()
	e.must(e.session.AwaitPosted())
}

// Confirm answers a teleport as a client does.
func (p *Player) Confirm() {
	p.env.t.Helper()
	p.Send(&packet.Move{Vec: p.Pos, Look: p.Look, HasPos: true, HasLook: true})
}

// Move sends a position.
func (p *Player) Move(to geom.Vec, onGround bool) {
	p.env.t.Helper()
	p.Send(&packet.Move{Vec: to, OnGround: onGround, HasPos: true})
}

// Stand sends n bare moves on the ground. Each is one player step, which is what
// makes a player burn, drown, heal and hear of its health.
func (p *Player) Stand(n int) {
	p.env.t.Helper()
	p.Send(slices.Repeat([]packet.Packet{&packet.Move{OnGround: true}}, n)...)
}

// Leave closes the connection. The player quits in the next tick.
func (p *Player) Leave() {
	p.env.t.Helper()
	p.env.must(p.env.session.Leave(p.Name))
}

// Kicked returns the reason for which the player was kicked, or "".
func (p *Player) Kicked() string {
	reason, _ := p.env.session.Kicked(p.Name)
	return reason
}

func (p *Player) receive(packets []packet.Packet) {
	p.Got = append(p.Got, packets...)
	for _, received := range packets {
		switch received := received.(type) {
		case *packet.JoinGame:
			p.ID = received.Entity
		case *packet.Teleport:
			p.Pos, p.Look = received.From(p.Pos, p.Look)
		case *packet.Chunks:
			for _, column := range received.Columns {
				p.Chunks[column.ChunkPos] = true
			}
		case *packet.Chunk:
			if received.Full && received.Sections == 0 {
				delete(p.Chunks, received.ChunkPos)
			} else if received.Full {
				p.Chunks[received.ChunkPos] = true
			}
		}
	}
}

// JoinOperator brings in a player and makes it an operator.
func (e *Env) JoinOperator(name string, at geom.Vec) *Player {
	p := e.Join(name, at)
	e.Command("op %s", name)
	e.Tick()
	return p
}
