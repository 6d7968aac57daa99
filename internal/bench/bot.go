package bench

import (
	"math/rand/v2"
	"time"

	"mc47/internal/block"
	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const (
	maxColumns   = 1 << 14
	landingTicks = 10 // of standing still after a teleport, while the server loads the ground
	allSkinParts = 0x7F
)

// stage is how far a bot has got.
type stage int

const (
	unborn     stage = iota
	loggingIn        // in a goroutine of its own
	loading          // waiting for a position and the chunks around it
	travelling       // to its station
	stationed        // playing the scene
	dropped
	stages
)

// plain is all that a bot knows of the world: solid ground below this height.
type plain struct{ height int }

func (p *plain) Block(pos geom.BlockPos) block.State {
	if pos.Y < p.height {
		return block.Stone.With(0)
	}
	return 0
}

// bot is one player. It moves by the client's own physics.
type bot struct {
	swarm *swarm
	name  string
	group int
	stage stage
	rand  *rand.Rand

	everStationed   bool
	inLobby, queued bool // in the practice scene

	link    *link
	wanted  interest
	dialled time.Duration
	columns map[geom.ChunkPos]bool // while loading

	entity   packet.EntityID
	placed   bool // this life's first S08 has come
	player   physics.Player
	reported client.Reported
	ground   plain
	space    physics.Space
	ticks    int
	landing  int // ticks left

	journey journey
	duel    duel
	trail   trail
	sight   sight  // of probes and duellists
	probe   *probe // of a few bots
}

func (b *bot) playing() bool { return b.stage >= loading && b.stage < dropped }

func (b *bot) reach(next stage) {
	b.swarm.inStage[b.stage]--
	b.swarm.inStage[next]++
	b.stage, b.everStationed = next, b.everStationed || next == stationed
	b.chooseInterests()
}

// begin takes over from the login.
func (b *bot) begin(l *link) {
	b.link, b.columns = l, map[geom.ChunkPos]bool{}
	b.space = physics.Space{Source: &b.ground, Border: new(geom.DefaultBorder())}
	b.player = physics.NewPlayer()
	b.reach(loading)
}

func (b *bot) leave() {
	if b.playing() {
		b.link.socket.close()
		delete(b.swarm.byEntity, b.entity)
	}
	b.reach(dropped)
}

// serve reads once, plays a tick if one is due, and writes once.
func (b *bot) serve(tick bool) {
	if !b.playing() {
		return
	}
	err := b.receive()
	if err == nil {
		if tick && b.placed {
			b.tick()
		}
		var sent int
		sent, err = b.link.flush()
		b.swarm.skimmer.sent += sent
	}
	if err != nil {
		b.swarm.lose(b, err)
	}
}

func (b *bot) enter(entity packet.EntityID) {
	b.entity, b.swarm.byEntity[entity] = entity, b
	b.link.send(&packet.Settings{Locale: "en_US", ViewDistance: int8(b.swarm.View), ChatColors: true, SkinParts: allSkinParts})
}

// checkLoaded ends the join once the columns within the view have come. Servers
// disagree about the outermost ring, so that is not waited for.
func (b *bot) checkLoaded() {
	if !b.placed || b.stage != loading {
		return
	}
	for pos := range b.player.Pos.Chunk().Around(int32(b.swarm.View - 1)) {
		if !b.columns[pos] {
			return
		}
	}
	b.columns = nil
	b.reach(travelling)
	b.swarm.joined(b)
}

func (b *bot) teleported(p *packet.Teleport) error {
	if err := client.Affect(&b.player, b.entity, p); err != nil {
		return err
	}
	b.sendMove(packet.Move{Vec: b.player.Pos, Look: b.player.Look, HasPos: true, HasLook: true})
	switch {
	case !b.placed:
		b.placed, b.ground.height = true, geom.Floor(b.player.Pos.Y)
		b.checkLoaded()
	case b.journey.ends(b.player.Pos):
		b.landing = landingTicks
	case b.stage != loading:
		b.swarm.deeds.rollbacks++
	}
	return nil
}

func (b *bot) feel(h *packet.Health) {
	if h.Health <= 0 && !b.player.Dead {
		b.link.send(&packet.Request{Action: packet.RequestRespawn})
		b.swarm.deeds.deaths++
	}
	b.player.Food, b.player.Dead = int(h.Food), h.Health <= 0
}

func (b *bot) newLife() {
	b.player, b.reported, b.placed = physics.NewPlayer(), client.Reported{}, false
	b.journey, b.duel = journey{}, duel{}
	clear(b.sight)
	if b.swarm.Scene == Practice {
		b.landing = landingTicks
	}
	if b.stage == stationed {
		b.reach(travelling)
	}
}

func (b *bot) tick() {
	b.ticks++
	b.swarm.deeds.ticks++
	keys := b.steer()
	wasFlying := b.player.Flying
	b.player.Tick(&b.space, keys)
	if b.player.Flying != wasFlying {
		b.reportFlight()
	}
	b.report()
}

// steer turns the head, clicks, and returns the keys to hold.
func (b *bot) steer() physics.Keys {
	switch scene := b.swarm.Scene; {
	case b.landing > 0:
		b.landing--
		return physics.Keys{}
	case b.stage == loading || scene == Join || b.player.Dead:
		return physics.Keys{}
	case scene == Flight:
		return b.fly()
	case scene == Practice && b.stage == travelling:
		return b.queue()
	case scene == Practice:
		return b.spar()
	case scene == Survival && b.stage == travelling:
		return b.settle()
	case b.stage == travelling:
		return b.travel()
	case scene == Duels:
		return b.fight()
	}
	return b.wander()
}

// report ends a tick as a client does, with exactly one move.
func (b *bot) report() {
	p, told := &b.player, &b.reported
	if told.Sprinting != p.Sprinting {
		action := &b.swarm.packets.action
		*action = packet.EntityAction{Entity: b.entity, Action: packet.StopSprinting}
		told.Sprinting = p.Sprinting
		if p.Sprinting {
			action.Action = packet.StartSprinting
		}
		b.link.send(action)
	}
	// Only a position confirms a teleport, and only once the server has the ground there.
	hasPos := told.Far(p.Pos) || told.ReminderDue() || b.landing > 0
	b.sendMove(packet.Move{Vec: p.Pos, Look: p.Look, OnGround: p.OnGround, HasPos: hasPos, HasLook: p.Look != told.Look})
	told.Note(&b.swarm.packets.move)
}

func (b *bot) sendMove(move packet.Move) {
	b.swarm.packets.move = move
	b.link.send(&b.swarm.packets.move)
	if move.HasPos {
		b.trail.add(packet.FixedOf(move.Vec), b.swarm.clock())
	}
}
