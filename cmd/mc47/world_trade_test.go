//go:build unix

package main

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"mc47/internal/conform/lockstep"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/net/packet"
)

const (
	autosaveTicks = 900
	unloadTicks   = 110 // after which a chunk that nobody needs is gone
	pickupTicks   = 45  // after which a thrown item can be picked up
	stallY        = 4

	// receipt is the one item whose number grows, so that it dates what was saved.
	receipt = "minecraft:paper"
)

// wares are what each trader starts with. They make nothing in a crafting grid.
var wares = map[string]int{"minecraft:flint": 100, "minecraft:egg": 20, "minecraft:saddle": 2, "minecraft:sapling": 30}

// stalls lie in different regions, and away from the spawn, which never unloads.
// Each is a glass cell, in which all that is thrown lands at the traders' feet.
var stalls = []geom.BlockPos{{X: 303, Y: stallY, Z: 8}, {X: -305, Y: stallY, Z: -8}}

// furniture is placed from each stall. The first two are in other chunks than each other.
var furniture = []struct {
	block string
	x, z  int
}{{"chest", 2, 0}, {"chest", -2, 0}, {"crafting_table", 0, 2}}

// trader is a bot that moves items about at random.
type trader struct {
	name   string
	stall  geom.BlockPos
	online bool
	window uint8
	slots  int
}

// ledger is what a test knows of a world, across the lives of its servers.
type ledger struct {
	age    int64   // of the world, after the last tick that the server confirmed
	issued []int64 // the age at which each receipt was asked for
}

// market is a frozen server process with traders in it. After the first failure
// to reach the server its actions do nothing.
type market struct {
	*serveProcess
	*ledger
	world    string
	rconAddr string
	session  *lockstep.Session
	random   *rand.Rand
	traders  []*trader
	ticks    int // since the server started
	err      error
}

func openMarket(t *testing.T, binary, world string, book *ledger, random *rand.Rand, flags ...string) *market {
	flags = append(flags, "--world", world, "--rcon", "127.0.0.1:0", "--rcon-password", "test")
	flags = append(flags, "--spawn-monsters=false", "--spawn-animals=false") // a hen would add eggs to the count
	m := &market{serveProcess: launchServe(t, binary, flags...), ledger: book, world: world, random: random}
	addr := m.address()
	m.rconAddr = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(m.expect("RCON is on"))
	m.session, m.err = lockstep.Open(t.Context(), lockstep.Target{Addr: addr, RconAddr: m.rconAddr, Password: "test"})
	expect.NoError(t, m.err)
	t.Cleanup(func() { _ = m.session.Close() })
	m.scan(m.command("tick status"), `{"tick":%d`, &m.ticks)
	m.scan(m.command("time query gametime"), "Time is %d", &m.age)
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		m.traders = append(m.traders, &trader{name: name})
	}
	return m
}

func (m *market) scan(reply, format string, into any) {
	m.t.Helper()
	_, err := fmt.Sscanf(reply, format, into)
	if err != nil {
		m.t.Fatalf("the reply %q: %v, %v", reply, err, m.err)
	}
}

func (m *market) do(action func() error) {
	if m.err == nil {
		m.err = action()
	}
}

func (m *market) command(format string, args ...any) (reply string) {
	if m.err == nil {
		reply, m.err = m.session.Command(fmt.Sprintf(format, args...))
	}
	return reply
}

func (m *market) send(from *trader, packets ...packet.Packet) {
	m.do(func() error { return m.session.Send(from.name, packets...) })
}

func (m *market) passed(ticks int) {
	if m.err == nil {
		m.ticks += ticks
		m.age += int64(ticks)
	}
}

func (m *market) tick() {
	if m.err != nil {
		return
	}
	var received lockstep.Received
	received, m.err = m.session.Tick()
	m.passed(1)
	for _, tr := range m.traders {
		for _, p := range received[tr.name] {
			m.follow(tr, p)
		}
	}
}

func (m *market) follow(tr *trader, p packet.Packet) {
	switch p := p.(type) {
	case *packet.WindowItems:
		tr.window, tr.slots = p.Window, len(p.Items)
	case *packet.CloseWindow:
		tr.window, tr.slots = 0, inventory.OwnSlots
	case *packet.Teleport:
		pos, look := p.From(geom.Vec{}, geom.Look{})
		m.send(tr, &packet.Move{Vec: pos, Look: look, HasPos: true, HasLook: true})
	case *packet.Disconnect:
		m.t.Errorf("%s was kicked: %s", tr.name, p.Reason)
	}
}

// wait lets ticks pass, in stretches after which keep-alives are answered.
func (m *market) wait(ticks int) {
	const stretch = 200
	for ; ticks > 0; ticks -= stretch {
		unwatched := min(ticks, stretch) - 1
		if unwatched > 0 {
			m.command("tick step %d", unwatched)
			m.passed(unwatched)
		}
		m.tick()
	}
}

func (m *market) enter(tr *trader, stall geom.BlockPos) {
	if !tr.online {
		m.do(func() error { return m.session.Join(tr.name) })
		m.tick()
	}
	tr.online, tr.stall = true, stall
	m.command("tp %s %d %d %d", tr.name, stall.X, stall.Y, stall.Z)
	m.tick()
}

// gather brings everyone in, and has them pick up what lies about, before it can despawn.
func (m *market) gather() {
	for i, tr := range m.traders {
		m.enter(tr, stalls[i%len(stalls)])
	}
	m.wait(pickupTicks)
	for _, tr := range m.traders {
		m.send(tr, &packet.Move{OnGround: true})
	}
	m.tick()
}

// build makes the stalls of a new world, and hands out the wares.
func (m *market) build() {
	m.gather()
	for _, at := range stalls {
		m.command("fill %d %d %d %d %d %d glass 0 outline", at.X-1, at.Y-1, at.Z-1, at.X+1, at.Y+3, at.Z+1)
		for _, piece := range furniture {
			m.command("setblock %d %d %d %s", at.X+piece.x, at.Y, at.Z+piece.z, piece.block)
		}
	}
	for _, tr := range m.traders {
		for _, ware := range slices.Sorted(maps.Keys(wares)) {
			m.command("give %s %s %d", tr.name, ware, wares[ware]/2)
			m.command("give %s %s %d", tr.name, ware, wares[ware]/2)
		}
	}
}

// trade runs a tick in which each trader does something.
func (m *market) trade() {
	for _, tr := range m.traders {
		switch n := m.random.IntN(100); {
		case !tr.online && n < 25, n < 4:
			m.enter(tr, stalls[m.random.IntN(len(stalls))])
		case !tr.online:
		case n < 10:
			m.logOut(tr)
		case n < 14 && m.err == nil:
			m.issued = append(m.issued, m.age)
			m.command("give %s %s", tr.name, receipt)
		case n < 35:
			piece := furniture[m.random.IntN(len(furniture))]
			place := geom.BlockPos{X: tr.stall.X + piece.x, Y: stallY, Z: tr.stall.Z + piece.z}
			m.send(tr, &packet.Place{Pos: place, Face: uint8(geom.Up)})
		default:
			m.send(tr, append(m.clicks(tr), &packet.Move{OnGround: true})...)
		}
	}
	m.tick()
}

func (m *market) logOut(tr *trader) {
	m.do(func() error { return m.session.Leave(tr.name) })
	m.tick()
	tr.online = false
}

// clicks claim nothing and so are often rejected, which is why each unlocks the window first.
func (m *market) clicks(tr *trader) (packets []packet.Packet) {
	for range 6 {
		click := &packet.Click{Window: tr.window, Button: int8(m.random.IntN(2))}
		click.Mode = int8([]inventory.Mode{inventory.Pick, inventory.Pick, inventory.Pick, inventory.Shift, inventory.Throw}[m.random.IntN(5)])
		// Items collect in the first slots of a window, and in the hotbar.
		click.Slot = int16([]int{m.random.IntN(6), tr.slots - 1 - m.random.IntN(9), m.random.IntN(max(tr.slots, 1))}[m.random.IntN(3)])
		packets = append(packets, &packet.ClientTransaction{Transaction: packet.Transaction{Window: int8(tr.window)}}, click)
	}
	return packets
}
