package watchtest

import (
	"bytes"
	"crypto/rand"
	"crypto/rsa"
	"slices"
	"sync"

	"github.com/google/uuid"

	"mc47/internal/conform/watch"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// Step is one packet of a scripted connection.
type Step struct {
	From   packet.Side
	Packet packet.Packet
}

// Bytes is the packet's id and fields, even if they break a limit.
func (s Step) Bytes() []byte {
	c := wire.Writer(nil)
	c.VarInt(new(s.Packet.ID()))
	s.Packet.Fields(&c)
	return c.Bytes()
}

// FromClient makes steps of a client's packets.
func FromClient(packets ...packet.Packet) []Step { return stepsOf(packet.Client, packets) }

// FromServer makes steps of a server's packets.
func FromServer(packets ...packet.Packet) []Step { return stepsOf(packet.Server, packets) }

func stepsOf(from packet.Side, packets []packet.Packet) (steps []Step) {
	for _, p := range packets {
		steps = append(steps, Step{From: from, Packet: p})
	}
	return steps
}

// Stage is how far a connection has come.
type Stage uint8

// The stages.
const (
	Connected Stage = iota
	Pinging         // after a handshake for the status
	LoggingIn       // after Login Start
	LoggedIn        // before S01
	Playing
)

// The entities of the stage Playing.
const (
	Self packet.EntityID = 1 + iota
	Pig
	Dropped // an item
)

// Spawn is where the player of the stage Playing stands, on a floor of stone in chunk 0, 0.
var Spawn = geom.Vec{X: 8, Y: 1, Z: 8}

// Opening is harmless packets that take a connection to a stage, without compression.
func Opening(stage Stage) []Step {
	switch stage {
	case Pinging:
		return FromClient(&packet.Handshake{Protocol: packet.Protocol, Next: packet.NextStatus})
	case LoggingIn:
		return FromClient(&packet.Handshake{Protocol: packet.Protocol, Next: packet.NextLogin}, &packet.LoginStart{Name: "A"})
	case LoggedIn:
		return append(Opening(LoggingIn), FromServer(&packet.LoginSuccess{UUID: uuid.Nil.String(), Name: "A"})...)
	case Playing:
		ground := make([]byte, packet.ColumnSize(1, true, true))
		copy(ground, bytes.Repeat([]byte{1 << 4, 0}, 16*16))
		return slices.Concat(Opening(LoggedIn), FromServer(
			&packet.JoinGame{Entity: Self},
			&packet.Chunks{SkyLight: true, Columns: []packet.Column{{Sections: 1}}, Data: ground},
			&packet.SpawnMob{Entity: Pig, Type: 90},
			&packet.SpawnObject{Entity: Dropped, Type: 2},
			&packet.Teleport{Vec: Spawn},
		), FromClient(&packet.Move{Vec: Spawn, HasPos: true, HasLook: true}))
	}
	return nil
}

// Key is the server's, in the faults that have encryption.
var Key = sync.OnceValue(func() *rsa.PrivateKey {
	key, _ := rsa.GenerateKey(rand.Reader, 1024) // it fails only on a smaller size
	return key
})

// Fault is a broken rule to plant. The last of its steps breaks it.
type Fault struct {
	About  string
	Rule   watch.Rule
	Effect watch.Effect
	Stage  Stage // at which its steps begin
	Steps  []Step
}

// From is the side that breaks the rule.
func (f Fault) From() packet.Side { return f.Steps[len(f.Steps)-1].From }

// Faults has every known way to break each rule of the watcher.
func Faults() []Fault {
	return slices.Concat(openingFaults(), entityFaults(), worldFaults(), windowFaults(), boardFaults(), textFaults(), clientFaults())
}

// at plants a fault at a stage.
func at(stage Stage, about string, rule watch.Rule, effect watch.Effect, steps ...[]Step) Fault {
	return Fault{About: about, Rule: rule, Effect: effect, Stage: stage, Steps: slices.Concat(steps...)}
}

// sent plants a fault in a server's packets in play.
func sent(about string, rule watch.Rule, effect watch.Effect, packets ...packet.Packet) Fault {
	return at(Playing, about, rule, effect, FromServer(packets...))
}
