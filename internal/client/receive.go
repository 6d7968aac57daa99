package client

import (
	"fmt"

	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// KickedError is the end of a connection by S40.
type KickedError struct {
	Reason string // as plain text
}

func (e KickedError) Error() string { return fmt.Sprintf("kicked by the server: %q", e.Reason) }

// Receive applies a packet between two ticks and returns the answers. An
// error is a KickedError or a packet that cannot be used; either ends the connection.
func (c *Client) Receive(p packet.Packet) ([]packet.Packet, error) {
	if kick, ok := p.(*packet.Disconnect); ok {
		return nil, KickedError{dial.PlainText(kick.Reason)}
	}
	err := Affect(&c.Player, c.Entity, p)
	if err == nil {
		err = c.World.receive(p)
	}
	if err != nil {
		return nil, fmt.Errorf("S%02X: %w", p.ID(), err)
	}
	c.Others.receive(p)
	c.vehicles.receive(p, c.Entity)
	if c.Inventory.receive(p) {
		c.hands.itemReplaced = c.Player.UsingItem
	}
	c.Player.DepthStrider = c.Inventory.depthStrider
	c.follow(p)
	c.answer(p)
	if c.Reconciles {
		c.reconcile(p)
	}
	return c.flush(), nil
}

// follow keeps track of the game that the player is in.
func (c *Client) follow(p packet.Packet) {
	const hardcore = 8
	switch p := p.(type) {
	case *packet.JoinGame:
		c.Entity, c.joined = p.Entity, true
		c.changeWorld(int32(p.Dimension))
		c.newPlayer(GameMode(p.Gamemode &^ hardcore))
	case *packet.Respawn:
		if p.Dimension != c.World.dimension {
			c.changeWorld(p.Dimension)
		}
		c.newPlayer(GameMode(p.Gamemode))
	case *packet.GameState:
		if p.Reason == packet.GameModeChanged {
			c.setMode(GameMode(p.Value))
		}
	case *packet.Teleport:
		c.placed = true
	case *packet.OpenWindow:
		c.window = int8(p.Window)
	case *packet.CloseWindow:
		c.window = 0
	}
}

func (c *Client) answer(p packet.Packet) {
	switch p := p.(type) {
	case *packet.JoinGame:
		c.send(new(c.Settings), &packet.ClientPayload{Payload: packet.Brand(c.Brand)})
	case *packet.KeepAlive:
		c.send(&packet.KeepAlive{Token: p.Token})
	case *packet.Teleport:
		// The answer never claims the ground, and leaves Reported as it is.
		c.sendMove(&packet.Move{Vec: c.Player.Pos, Look: c.Player.Look, HasPos: true, HasLook: true})
	case *packet.ServerTransaction:
		if !p.Accepted && (p.Window == 0 || p.Window == c.window) {
			c.send(&packet.ClientTransaction{Transaction: packet.Transaction{Window: p.Window, Action: p.Action, Accepted: true}})
		}
	}
}

func (c *Client) changeWorld(dimension int32) {
	c.World, c.Others.players, c.vehicles = newWorld(dimension), nil, vehicles{}
	c.World.Space.Bodies = &c.vehicles
}

func (c *Client) newPlayer(mode GameMode) {
	c.Player, c.Reported, c.Inventory, c.hands = physics.NewPlayer(), Reported{}, Inventory{}, hands{}
	c.placed, c.loadingTicks, c.window, c.HeadYaw = false, 0, 0, 0
	c.setMode(mode)
}

func (c *Client) setMode(mode GameMode) {
	p := &c.Player
	c.Mode, p.MayFly, p.NoClip = mode, mode.flies(), mode == Spectator
	p.Flying = p.NoClip || p.Flying && p.MayFly
}

// abilities tells the server that flight has begun or ended.
func (c *Client) abilities() *packet.ClientAbilities {
	a := packet.Abilities{FlySpeed: c.Player.FlySpeed, WalkSpeed: 0.1}
	set := func(flag uint8, on bool) {
		if on {
			a.Flags |= flag
		}
	}
	set(packet.AbilityInvulnerable, c.Mode.flies())
	set(packet.AbilityFlying, c.Player.Flying)
	set(packet.AbilityMayFly, c.Player.MayFly)
	set(packet.AbilityCreative, c.Mode == Creative)
	return &packet.ClientAbilities{Abilities: a}
}
