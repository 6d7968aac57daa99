package trace

import (
	"fmt"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

// receivedLine has the fields of every clientbound packet that a course may hold.
type receivedLine struct {
	ID    string
	Cause string
	Flags int32
	geom.Vec
	geom.Look
	packet.Health
	packet.Speed
	Effect
	Base      float64
	Modifiers []struct {
		UUID   uuid.UUID
		Amount float64
		Op     int8
	}
	Blocks []changeList
	Window int8
	Slot   int16
	Item   courseItem
}

func (l *receivedLine) packets(runner packet.EntityID) (packets []packet.Packet, _ error) {
	var p packet.Packet
	switch l.ID {
	case "S06":
		p = new(l.Health)
	case "S08":
		p = &packet.Teleport{Vec: l.Vec, Look: l.Look, Flags: packet.Relative(l.Flags)}
	case "S12":
		p = &packet.Velocity{Entity: runner, Speed: l.Speed}
	case "S1C":
		p = &packet.Metadata{Entity: runner, Metadata: []metadata.Entry{{Index: metadata.Flags, Int: l.Flags}}}
	case "S1D":
		p = &packet.AddEffect{Entity: runner, Effect: l.Effect.Effect, Amplifier: l.Amplifier, Duration: l.Duration}
	case "S1E":
		p = &packet.RemoveEffect{Entity: runner, Effect: l.Effect.Effect}
	case "S20":
		p = &packet.Attributes{Entity: runner, Attributes: []packet.Attribute{l.movementSpeed()}}
	case "S2F":
		p = &packet.SetSlot{Window: l.Window, Slot: l.Slot, Item: l.Item.stack()}
	case "S23":
		for _, change := range l.Blocks {
			packets = append(packets, new(packet.BlockChange(change)))
		}
		return packets, nil
	default:
		return nil, fmt.Errorf(`a course has no %q in "recv"`, l.ID)
	}
	return []packet.Packet{p}, nil
}

func (l *receivedLine) movementSpeed() packet.Attribute {
	speed := packet.Attribute{Key: "generic.movementSpeed", Base: l.Base}
	for _, m := range l.Modifiers {
		speed.Modifiers = append(speed.Modifiers, packet.Modifier{UUID: m.UUID, Amount: m.Amount, Operation: m.Op})
	}
	return speed
}

// sentLine has the fields of every serverbound packet that a course may hold.
type sentLine struct {
	ID string
	geom.Vec
	geom.Look
	OnGround, Reply bool
	Key, Aux        int32
	Entity, Target  packet.EntityID
	Action, Status  string
	Hit             [3]float32
	Face            uint8
	Item            courseItem
	Cursor          [3]uint8

	Invulnerable, Flying, AllowFlying, Creative bool
	FlySpeed, WalkSpeed                         float32
}

// The names of choices, in the order of their numbers.
var (
	useActions    = []string{"INTERACT", "ATTACK", "INTERACT_AT"}
	digStatuses   = []string{"START_DESTROY_BLOCK", "ABORT_DESTROY_BLOCK", "STOP_DESTROY_BLOCK", "DROP_ALL_ITEMS", "DROP_ITEM", "RELEASE_USE_ITEM"}
	entityActions = []string{"START_SNEAKING", "STOP_SNEAKING", "STOP_SLEEPING", "START_SPRINTING", "STOP_SPRINTING", "RIDING_JUMP", "OPEN_INVENTORY"}
)

func choice[T ~int32](names []string, name string) (T, error) {
	i := slices.Index(names, name)
	if i >= 0 {
		return T(i), nil
	}
	return 0, fmt.Errorf("%q is not one of %v", name, names)
}

func (l *sentLine) packet() (packet.Packet, error) {
	switch l.ID {
	case "C00":
		return &packet.KeepAlive{Token: l.Key}, nil
	case "C02":
		action, err := choice[packet.UseAction](useActions, l.Action)
		return &packet.UseEntity{Target: l.Target, Action: action, X: l.Hit[0], Y: l.Hit[1], Z: l.Hit[2]}, err
	case "C03", "C04", "C05", "C06":
		hasPos, hasLook := l.ID == "C04" || l.ID == "C06", l.ID == "C05" || l.ID == "C06"
		return &packet.Move{Vec: l.Vec, Look: l.Look, OnGround: l.OnGround, HasPos: hasPos, HasLook: hasLook}, nil
	case "C07":
		status, err := choice[packet.DigStatus](digStatuses, l.Status)
		return &packet.Dig{Status: status, Pos: l.Block(), Face: l.Face}, err
	case "C08":
		x, y, z := l.Cursor[0], l.Cursor[1], l.Cursor[2]
		return &packet.Place{Pos: l.Block(), Face: l.Face, Item: l.Item.stack(), CursorX: x, CursorY: y, CursorZ: z}, nil
	case "C0A":
		return &packet.Swing{}, nil
	case "C0B":
		action, err := choice[packet.Action](entityActions, l.Action)
		return &packet.EntityAction{Entity: l.Entity, Action: action, Param: l.Aux}, err
	case "C13":
		return &packet.ClientAbilities{Abilities: l.abilities()}, nil
	default:
		return nil, fmt.Errorf(`a course has no %q in "sent"`, l.ID)
	}
}

func (l *sentLine) abilities() packet.Abilities {
	a := packet.Abilities{FlySpeed: l.FlySpeed, WalkSpeed: l.WalkSpeed}
	for bit, set := range [...]bool{l.Invulnerable, l.Flying, l.AllowFlying, l.Creative} {
		if set {
			a.Flags |= 1 << bit
		}
	}
	return a
}
