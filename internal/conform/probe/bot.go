package probe

import (
	"fmt"
	"strconv"

	"github.com/google/uuid"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

// maxRemembered bounds each thing that a server can make a bot remember.
const maxRemembered = 1 << 16

// bot is one connection: where it stands, and what it has been told.
type bot struct {
	name   string
	online bool
	joins  int
	id     packet.EntityID
	model  *client.Client // keeps the blocks and the game mode; the bot's moves are scripted
	health float32
	kick   error

	placed    bool // by an S08
	placedAt  moment
	holding   bool // it leaves teleports unconfirmed
	teleports int
	pos       geom.Vec
	look      geom.Look
	onGround  bool
	route     []waypoint      // one for each tick to come
	before    []packet.Packet // to send before this tick's move
	after     []packet.Packet

	asking  bool // for statistics
	answers int
	time    *packet.Time // the last
	clock   int          // ticks by the S03s so far

	opening []string // the kinds of the join sequence, as each first came
	sight
}

type waypoint struct {
	pos      geom.Vec
	onGround bool
}

func (b *bot) reset(holding bool) {
	*b = bot{
		name: b.name, online: true, joins: b.joins, holding: holding, health: 20, model: client.New(),
		sight: sight{entities: map[packet.EntityID]*entity{}, listed: map[uuid.UUID]bool{}},
	}
}

// outgoing is this tick's packets, in a client's order: actions, then the move.
func (b *bot) outgoing() []packet.Packet {
	packets := b.before
	if b.placed {
		packets = append(packets, b.nextMove())
	}
	packets = append(packets, b.after...)
	b.before, b.after = nil, nil
	return packets
}

func (b *bot) nextMove() *packet.Move {
	if len(b.route) == 0 {
		return &packet.Move{OnGround: b.onGround}
	}
	next := b.route[0]
	b.route, b.onGround = b.route[1:], next.onGround
	if !b.holding {
		b.pos = next.pos
	}
	return &packet.Move{Vec: next.pos, OnGround: next.onGround, HasPos: true}
}

// confirm is a client's answer to S08, which never claims the ground.
func (b *bot) confirm() {
	b.before = append(b.before, &packet.Move{Vec: b.pos, Look: b.look, HasPos: true, HasLook: true})
}

func (b *bot) act(action packet.Action) {
	b.before = append(b.before, &packet.EntityAction{Entity: b.id, Action: action})
}

func (b *bot) receive(p packet.Packet, partner *bot) error {
	if kick, ok := p.(*packet.Disconnect); ok {
		b.kick = fmt.Errorf("%.120q", dial.PlainText(kick.Reason))
		return nil
	}
	answers, err := b.model.Receive(p)
	if _, isTeleport := p.(*packet.Teleport); !isTeleport { // which the bot may choose not to answer
		b.before = append(b.before, answers...)
	}
	b.noteOpening(p)
	b.follow(p)
	b.see(p, b.clock, b.id, partner.id)
	return err
}

func (b *bot) follow(p packet.Packet) {
	switch p := p.(type) {
	case *packet.JoinGame:
		b.id = p.Entity
	case *packet.Health:
		b.health = p.Health
		if p.Health <= 0 {
			b.before = append(b.before, &packet.Request{Action: packet.RequestRespawn})
		}
	case *packet.Teleport:
		b.teleport(p)
	case *packet.Statistics:
		if b.asking {
			b.asking = false
			b.answers++
		}
	case *packet.Time:
		b.clock += ticksBetween(b.time, p)
		b.time = p
	}
}

func (b *bot) teleport(p *packet.Teleport) {
	b.pos, b.look = p.From(b.pos, b.look)
	b.placed, b.route = true, nil
	b.teleports++
	if !b.holding {
		b.confirm()
	}
}

// ticksBetween goes by the time of day on a server whose world never ages. A
// leap is someone setting the time, and counts for nothing.
func ticksBetween(earlier, later *packet.Time) int {
	const leap = 200
	if earlier == nil {
		return 0
	}
	ticks := later.Age - earlier.Age
	if ticks == 0 {
		ticks = later.TimeOfDay - earlier.TimeOfDay
	}
	if ticks < 0 || ticks > leap {
		return 0
	}
	return int(ticks)
}

func kindOf(p packet.Packet) string { return fmt.Sprintf("S%02X", p.ID()) }

func spellVec(v geom.Vec) string {
	spell := func(f float64) string { return strconv.FormatFloat(f, 'g', 10, 64) }
	return "(" + spell(v.X) + ", " + spell(v.Y) + ", " + spell(v.Z) + ")"
}

func spellFixed(f packet.Fixed) string { return fmt.Sprintf("(%d, %d, %d)", f.X, f.Y, f.Z) }
