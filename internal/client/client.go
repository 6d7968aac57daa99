// Package client is a model of the vanilla 1.8.9 client: the same packets and
// keys give the same positions and the same packets, to the bit.
//
// A Client does no I/O and reads no clock. Packets go in through Receive, time
// passes in Tick, and both return what the client sends:
//
//	c := client.New()
//	answers, err := c.Receive(p)
//	sent := c.Tick(client.Input{Keys: physics.Keys{Forward: true}})
//
// Play does that over a connection, by a clock.
package client

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// The loading screen sends a keep-alive of its own this often.
const loadingKeepAliveTicks = 20

// GameMode is numbered as on the wire.
type GameMode uint8

// The game modes.
const (
	Survival GameMode = iota
	Creative
	Adventure
	Spectator
)

// flies reports whether the mode brings flight, and with it invulnerability.
func (m GameMode) flies() bool { return m == Creative || m == Spectator }

// Client is the state of one connection in play. One goroutine may use it at a time.
type Client struct {
	// These are sent on joining.
	Settings packet.Settings
	Brand    string
	// Reconciles asks the server to number its corrections, and replays the later
	// inputs after each. A vanilla client snaps back and loses them.
	Reconciles bool

	Entity packet.EntityID
	Mode   GameMode
	// Player is the prediction, and Reported what the server has been told of
	// it. Both are plain values: to roll back, assign an earlier copy.
	Player   physics.Player
	Reported Reported
	// HeadYaw is the yaw as of the last tick, which is the one that the crosshair has.
	HeadYaw   float32
	Inventory Inventory
	World     *World
	Others    Others

	joined       bool
	placed       bool // the first teleport has ended the loading screen
	loadingTicks int
	window       int8 // the open one, or 0
	hands        hands
	vehicles     vehicles
	history      history
	out          []packet.Packet
}

// Input is what the person does in one tick.
type Input struct {
	physics.Keys
	// Attack and Use are the mouse buttons. Each clicks when it goes down.
	Attack, Use bool
	// Look is where the mouse has turned to. If nil, the look stays as it is.
	Look *geom.Look
	// Changes is what a right click on a block in this tick does to the world.
	// The real client works that out; without it the model waits for the server.
	Changes []packet.BlockChange
}

// New returns a client that has just logged in.
func New() *Client {
	return &Client{
		Settings: packet.Settings{Locale: "en_US", ViewDistance: 8, ChatColors: true, SkinParts: 0x7F},
		Brand:    "mc47",
		Player:   physics.NewPlayer(),
		World:    newWorld(overworld),
	}
}

// InWorld reports whether the server has placed the player. Until then Tick moves nothing.
func (c *Client) InWorld() bool { return c.placed }

// Tick runs one tick and returns what it sends. Clicks come before the move
// and the report after it, so a server judges an attack by the tick before.
func (c *Client) Tick(in Input) []packet.Packet {
	if !c.placed {
		return c.load()
	}
	if in.Look != nil {
		c.Player.Look = *in.Look
	}
	c.click(in)
	if c.Rides() {
		c.steer(in.Keys)
	} else {
		c.move(in.Keys)
	}
	return c.endTick()
}

func (c *Client) move(keys physics.Keys) {
	wasFlying := c.Player.Flying
	c.Player.Tick(&c.World.Space, keys)
	if c.Player.Flying != wasFlying {
		c.send(c.abilities())
	}
	c.report()
	c.remember(keys)
}

// TickAt runs a tick in which a script, and not physics, says where the player is.
func (c *Client) TickAt(pos geom.Vec, onGround bool) []packet.Packet {
	if !c.placed {
		return c.load()
	}
	c.Player.Place(pos)
	c.Player.Motion, c.Player.OnGround = geom.Vec{}, onGround
	c.report()
	return c.endTick()
}

func (c *Client) endTick() []packet.Packet {
	c.HeadYaw = c.Player.Yaw
	c.Others.tick()
	c.World.tickPistons(&c.Player.Body)
	return c.flush()
}

func (c *Client) load() []packet.Packet {
	c.loadingTicks++
	if c.joined && c.loadingTicks%loadingKeepAliveTicks == 0 {
		c.send(&packet.KeepAlive{})
	}
	return c.flush()
}

func (c *Client) send(packets ...packet.Packet) { c.out = append(c.out, packets...) }

func (c *Client) sendMove(move *packet.Move) {
	c.history.moves++
	c.send(move)
}

func (c *Client) flush() (sent []packet.Packet) {
	sent, c.out = c.out, nil
	return sent
}
