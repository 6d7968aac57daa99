package client_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/uuid"
	"go.uber.org/goleak"

	"mc47/internal/client"
	"mc47/internal/conform/golden"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/world/gen"
)

// Package conform/course runs the captured courses through the model.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const self, rival packet.EntityID = 1, 2

var home = geom.Vec{X: 8.5, Y: 4, Z: 2.5}

func receive(t testing.TB, c *client.Client, packets ...packet.Packet) (sent []packet.Packet) {
	t.Helper()
	for _, p := range packets {
		answers, err := c.Receive(p)
		expect.NoError(t, err)
		sent = append(sent, answers...)
	}
	return sent
}

func flatChunk(pos geom.ChunkPos) *packet.Chunk {
	column := gen.Superflat().Shape(pos)
	data := append(column.AppendSections(nil, 1), make([]byte, 256)...)
	return &packet.Chunk{ChunkPos: pos, Full: true, Sections: 1, Size: int32(len(data)), Data: data}
}

// standing returns a client at rest at home, which faces +Z.
func standing(t testing.TB) *client.Client {
	t.Helper()
	c := client.New()
	receive(t, c, &packet.JoinGame{Entity: self}, flatChunk(geom.ChunkPos{}), &packet.Teleport{Vec: home})
	c.Tick(client.Input{})
	c.Tick(client.Input{})
	return c
}

func showRival(t *testing.T, c *client.Client, distance float64) {
	t.Helper()
	receive(t, c, &packet.TabList{Entries: []packet.TabEntry{{Name: "Rival"}}},
		&packet.SpawnPlayer{Entity: rival, Fixed: packet.FixedOf(home.Add(geom.Vec{Z: distance}))})
}

func wantSent(t *testing.T, sent []packet.Packet, want string) {
	t.Helper()
	ids := make([]string, len(sent))
	for i, p := range sent {
		ids[i] = fmt.Sprintf("C%02X", p.ID())
	}
	if got := strings.Join(ids, " "); got != want {
		t.Errorf("sent %q, want %q", got, want)
	}
}

func TestFirstTicksAreTheRealClientsBytes(t *testing.T) {
	capture, err := fs.ReadFile(golden.Client, golden.Login)
	expect.NoError(t, err)
	var want, got []string
	for text := range bytes.Lines(capture) {
		var line struct{ State, Name, Hex string }
		expect.NoError(t, json.Unmarshal(text, &line))
		if line.State == "play" && line.Name != "C00" {
			want = append(want, line.Hex)
		}
	}

	c, spawn := client.New(), geom.Vec{X: -30.5, Y: 4, Z: 30.5}
	c.Brand, c.Settings.ViewDistance = "vanilla", 2
	sent := receive(t, c, &packet.JoinGame{}, &packet.Teleport{Vec: spawn}, flatChunk(spawn.Chunk()))
	for range 39 {
		sent = append(sent, c.Tick(client.Input{})...)
	}
	encoder := packet.Encoder{Threshold: 256}
	for _, p := range sent {
		frame, err := encoder.AppendFrame(nil, p)
		expect.NoError(t, err)
		got = append(got, hex.EncodeToString(frame))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLoadingScreenSendsOnlyKeepAlives(t *testing.T) {
	c := client.New()
	receive(t, c, &packet.JoinGame{})
	var sent []packet.Packet
	for range 45 {
		sent = append(sent, c.Tick(client.Input{})...)
	}
	wantSent(t, sent, "C00 C00")
}

func TestOnlyRejectionsOfKnownWindowsAreAnswered(t *testing.T) {
	c := standing(t)
	ask := func(window int8, accepted bool) []packet.Packet {
		return receive(t, c, &packet.ServerTransaction{Transaction: packet.Transaction{Window: window, Action: -7, Accepted: accepted}})
	}
	want := []packet.Packet{&packet.ClientTransaction{Transaction: packet.Transaction{Action: -7, Accepted: true}}}
	if diff := cmp.Diff(want, ask(0, false)); diff != "" {
		t.Error(diff)
	}
	wantSent(t, ask(0, true), "")
	wantSent(t, ask(3, false), "")
	receive(t, c, &packet.OpenWindow{Window: 3})
	wantSent(t, ask(3, false), "C0F")
	receive(t, c, &packet.CloseWindow{Window: 3})
	wantSent(t, ask(3, false), "")
}

func TestOrderWithinATick(t *testing.T) {
	c := standing(t)
	showRival(t, c, 2)
	c.Tick(client.Input{Keys: physics.Keys{Forward: true, Sprint: true}})
	c.Inventory.Select(4)
	wantSent(t, c.Tick(client.Input{Keys: physics.Keys{Forward: true, Sneak: true}, Attack: true}), "C09 C0A C02 C0B C0B C04")
}

func TestReachIsThreeBlocksToTheGrownBox(t *testing.T) {
	for distance, want := range map[float64]string{3.375: "C0A C02 C03", 3.4375: "C0A C03", -2: "C0A C03", 0: "C0A C02 C03"} {
		c := standing(t)
		showRival(t, c, distance)
		wantSent(t, c.Tick(client.Input{Attack: true}), want)
		wantSent(t, c.Tick(client.Input{Attack: true}), "C03") // a held button clicks once
	}
}

func TestATurnReachesTheCrosshairATickLate(t *testing.T) {
	c := standing(t)
	showRival(t, c, 2)
	wantSent(t, c.Tick(client.Input{Attack: true, Look: &geom.Look{Yaw: 90}}), "C0A C02 C05")
	c.Tick(client.Input{})
	wantSent(t, c.Tick(client.Input{Attack: true, Look: &geom.Look{}}), "C0A C05")
	c.Tick(client.Input{})
	wantSent(t, c.Tick(client.Input{Attack: true, Look: &geom.Look{Pitch: -80}}), "C0A C05")
}

func TestBlockHidesAPlayer(t *testing.T) {
	c := standing(t)
	showRival(t, c, 2.5)
	receive(t, c, &packet.BlockChange{Pos: home.Block().Add(0, 1, 1), State: 16})
	if target := c.Aim(); target.Player != nil || !target.OnBlock {
		t.Errorf("aims at %+v", target)
	}
}

func TestKnockbackSwordSlowsAWalkingAttacker(t *testing.T) {
	tag, err := nbt.Parse("{ench:[{id:19s,lvl:1s}]}")
	expect.NoError(t, err)
	c := standing(t)
	showRival(t, c, 2)
	receive(t, c, &packet.SetSlot{Slot: client.HotbarSlot, Item: item.Stack{ID: 267, Count: 1, Tag: item.NewTag(tag)}},
		&packet.Velocity{Entity: self, Speed: packet.Speed{VX: 8000}})
	c.Tick(client.Input{Attack: true})
	if math.Abs(c.Player.Pos.X-home.X-0.6) > 1e-12 {
		t.Errorf("at %v", c.Player.Pos)
	}
}

func TestNewStackInHandInterruptsBlocking(t *testing.T) {
	c, sword := standing(t), &packet.SetSlot{Slot: client.HotbarSlot, Item: item.Stack{ID: 267, Count: 1}}
	receive(t, c, sword)
	wantSent(t, c.Tick(client.Input{Use: true}), "C08 C03")
	receive(t, c, sword)
	c.Tick(client.Input{Use: true})
	if c.Player.UsingItem {
		t.Error("it still blocks")
	}
}

func TestOnlyListedPlayersAppear(t *testing.T) {
	c := standing(t)
	showRival(t, c, 2)
	receive(t, c, &packet.SpawnPlayer{Entity: 3, UUID: uuid.Max}, &packet.EntityMove{Entity: 3}, &packet.EntityTeleport{Entity: 3})
	if all := c.Others.All(); len(all) != 1 || all[0].Name != "Rival" {
		t.Errorf("sees %+v", all)
	}
	receive(t, c, &packet.Destroy{Entities: []packet.EntityID{rival}})
	if c.Others.Get(rival) != nil {
		t.Error("the rival stays")
	}
}

func TestRespawnKeepsTheWorldOnlyInTheSameDimension(t *testing.T) {
	c := standing(t)
	showRival(t, c, 2)
	receive(t, c, &packet.Health{}, &packet.Respawn{Gamemode: 1})
	if c.World.Lacks(geom.ChunkPos{}) || c.Others.Get(rival) == nil || c.Player.Dead || !c.Player.MayFly || c.InWorld() {
		t.Errorf("after a respawn: %+v", c)
	}
	receive(t, c, &packet.Respawn{Dimension: -1})
	if !c.World.Lacks(geom.ChunkPos{}) || c.Others.Get(rival) != nil {
		t.Error("the overworld stays")
	}
}

func TestNumbersThatWouldStallTheModelAreRefused(t *testing.T) {
	for want, p := range map[string]packet.Packet{
		"S08: the coordinate NaN is out of range":      &packet.Teleport{Vec: geom.Vec{Y: math.NaN()}},
		"S08: the angle NaN is out of range":           &packet.Teleport{Look: geom.Look{Yaw: float32(math.Inf(1))}},
		"S20: the walking speed 1e+09 is out of range": &packet.Attributes{Entity: self, Attributes: []packet.Attribute{{Key: client.SpeedKey, Base: 1e9}}},
		"S39: the flying speed 1000 is out of range":   &packet.ServerAbilities{Abilities: packet.Abilities{FlySpeed: -1000}},
	} {
		c := standing(t)
		before := c.Player
		if _, err := c.Receive(p); err == nil || err.Error() != want || c.Player != before {
			t.Errorf("got %v, want %s and no change", err, want)
		}
	}
}
