package judge

import (
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/google/uuid"

	"mc47/internal/client"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/watch"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// The measured packets mostly speak of these.
const (
	chest                   = 1 // a window
	subject packet.EntityID = 300
)

// survivor is the client's own id, which no measured packet has.
const survivor packet.EntityID = 7777

var (
	home     = geom.Vec{X: 100.5, Y: groundLevel, Z: -199.5}
	extraID  = uuid.MustParse("00000000-0000-3000-8000-00000000012c")
	anyoneID = []packet.EntityID{subject, 1, math.MinInt32, math.MaxInt32}
)

// trial is one packet of the survival scene. It stands alone: it brings what it speaks
// of, and clears up after itself, so that a round can go on from any trial.
type trial struct {
	about         string
	data          []byte // its id and fields
	before, after []packet.Packet
	// uncompressed marks a packet that is legal only while compression is off.
	uncompressed bool
}

// aboutAll describes a trial that is sent in one piece.
func (t trial) aboutAll() string {
	if t.before == nil && t.after == nil {
		return t.about
	}
	return t.about + " (with the packets around it)"
}

// opening brings a client into the world of the trials.
func opening() []packet.Packet {
	return slices.Concat([]packet.Packet{
		&packet.JoinGame{Entity: survivor, Gamemode: adventure, MaxPlayers: 1, LevelType: "flat"},
		list(packet.TabAdd, extraID),
	}, settle())
}

func settle() []packet.Packet {
	return append(ground(home.Chunk(), 0), &packet.Teleport{Vec: home}, &packet.Health{Health: fullHealth, Food: fullFood})
}

// afresh gives the client a new world and a new player.
func afresh() []packet.Packet {
	const nether = -1
	return slices.Concat([]packet.Packet{
		&packet.Respawn{Dimension: nether, Gamemode: adventure, LevelType: "flat"},
		&packet.Respawn{Gamemode: adventure, LevelType: "flat"},
	}, settle())
}

func list(action packet.TabAction, ids ...uuid.UUID) *packet.TabList {
	p := &packet.TabList{Action: action}
	for _, id := range ids {
		p.Entries = append(p.Entries, packet.TabEntry{UUID: id, Name: "Extra"})
	}
	return p
}

// trials has each measured packet of play that vanilla decodes and then bears.
var trials = sync.OnceValues(chooseTrials)

func chooseTrials() (all []trial, _ error) {
	cases, err := golden.Cases()
	if err != nil {
		return nil, err
	}
	decoder := packet.Decoder{Limits: wire.Vanilla}
	for _, c := range cases {
		if !c.Valid || packet.SetOf(c.State, c.From) != packet.ServerPlay {
			continue
		}
		p, err := decoder.Decode(packet.ServerPlay, c.Data)
		if err != nil {
			return nil, err
		}
		if !tame(p) {
			continue
		}
		bare := trial{about: c.About, data: c.Data}
		staged := stage(bare, p)
		bare.after = staged.after
		switch {
		case harmless(staged):
			all = append(all, staged)
		case staged.before != nil && harmless(bare): // it is ignored for want of its subject
			all = append(all, bare)
		}
	}
	return append(all, abilityTrials()...), nil
}

// abilityTrials stand in for the measured S39s, whose speeds are all beyond what a client can move at.
func abilityTrials() (all []trial) {
	for _, flags := range []uint8{0, packet.AbilityFlying | packet.AbilityMayFly, 0xFF} {
		p := &packet.ServerAbilities{Abilities: packet.Abilities{Flags: flags, FlySpeed: 0.05, WalkSpeed: 0.1}}
		all = append(all, stage(trial{about: fmt.Sprintf("S39 abilities: flags %d", flags), data: encode(p)}, p))
	}
	return all
}

// tame leaves out what the watcher has no rule for, but no game could go on from: a second
// join, the kick, and numbers that put the player or its drawing beyond all bounds.
func tame(p packet.Packet) bool {
	const most, mostParticles = 3e7, 1000
	within := func(values ...float64) bool {
		return !slices.ContainsFunc(values, func(v float64) bool { return math.IsNaN(v) || math.Abs(v) > most })
	}
	switch p := p.(type) {
	case *packet.JoinGame, *packet.Disconnect:
		return false
	case *packet.PlayCompression:
		return p.Threshold < 0 // any other would change the frames of packets that are on their way
	case *packet.Teleport:
		return within(p.X, p.Y, p.Z, float64(p.Yaw), float64(p.Pitch))
	case *packet.Explosion:
		return within(float64(p.X), float64(p.Power), float64(p.PushX), float64(p.PushY), float64(p.PushZ))
	case *packet.Particles:
		return within(float64(p.X), float64(p.Speed)) && p.Count <= mostParticles
	case *packet.Sound:
		return within(float64(p.Volume))
	case *packet.GameState:
		return within(float64(p.Value))
	case *packet.ServerAbilities:
		return within(float64(p.FlySpeed), float64(p.WalkSpeed))
	case *packet.Border:
		return within(p.X, p.Z, p.Size, p.TargetSize)
	case *packet.SpawnPlayer:
		return len(p.Metadata) > 0 // as in every spawn that vanilla sends
	case *packet.SpawnMob:
		return len(p.Metadata) > 0
	}
	return true
}

func encodeAll(packets []packet.Packet) (encoded [][]byte) {
	for _, p := range packets {
		encoded = append(encoded, encode(p))
	}
	return encoded
}

// harmless plays a trial to a watcher and to the model of the client.
func harmless(t trial) bool {
	watcher, model := watch.New(watch.Options{}), client.New()
	watcher.See(packet.Client, encode(&packet.Handshake{Protocol: packet.Protocol, Next: packet.NextLogin}))
	watcher.See(packet.Server, encode(&packet.LoginSuccess{UUID: uuid.Nil.String()}))
	for _, data := range slices.Concat(encodedOpening(), encodeAll(t.before), [][]byte{t.data}, encodeAll(t.after)) {
		seen := watcher.See(packet.Server, data)
		if len(seen.Findings) > 0 {
			return false
		}
		_, err := model.Receive(seen.Packet)
		if err != nil {
			return false
		}
	}
	return true
}

var encodedOpening = sync.OnceValue(func() [][]byte { return encodeAll(opening()) })
