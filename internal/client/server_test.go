package client_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"mc47/internal/client"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/servertest"
)

// linked is a model client on the real server. What either side sends in one
// tick, the other has in the next.
type linked struct {
	*client.Client
	socket *servertest.Player
	up     []packet.Packet
	got    []packet.Packet
	tick   func() []packet.Packet
}

func link(env *servertest.Env, name string, earlier ...*linked) *linked {
	l := &linked{Client: client.New()}
	l.tick = func() []packet.Packet { return l.Tick(client.Input{}) }
	l.socket = env.Connect(name)
	for _, each := range append(earlier, l) {
		each.got = append(each.got, each.socket.Got...)
	}
	return l
}

// step runs one tick of the server and of each client, all at the same moment.
func step(t *testing.T, env *servertest.Env, clients ...*linked) {
	t.Helper()
	for _, l := range clients {
		if len(l.up) > 0 {
			l.socket.Send(l.up...)
		}
		l.up = append(receive(t, l.Client, l.got...), l.tick()...)
	}
	env.Tick()
	for _, l := range clients {
		l.got = slices.Clone(l.socket.Got)
	}
}

func TestFourPositionsOfOnePlayer(t *testing.T) {
	env := servertest.Start(t)
	// Teleporting a third player to A shows exactly where the server holds A.
	probe := env.Connect("Probe")
	a := link(env, "A")
	b := link(env, "B", a)
	step(t, env, a, b)
	step(t, env, a, b)
	env.Command("tp A 0.0 4 0.0")
	env.Command("tp B 0.0 4 5.0")
	// The tracker looks every second tick. Its 60-tick refresh shows which.
	movesOfA := func() []*packet.EntityMove {
		return slices.DeleteFunc(servertest.Pick[*packet.EntityMove](b.got), func(m *packet.EntityMove) bool { return m.Entity != a.Entity })
	}
	for tick := 0; tick < 30 || len(movesOfA()) == 0; tick++ {
		step(t, env, a, b)
		if tick > 100 {
			t.Fatal("B was sent no refresh")
		}
	}
	step(t, env, a, b)

	var held, wire, displayed []string
	for tick := 1; tick <= 8; tick++ {
		a.tick = func() []packet.Packet { return a.TickAt(geom.Vec{X: 0.2 * float64(min(tick, 4)), Y: 4}, true) }
		step(t, env, a, b)
		for _, teleport := range servertest.All[*packet.Teleport](probe) {
			held = append(held, fmt.Sprint(teleport.X))
		}
		for _, move := range movesOfA() {
			wire = append(wire, fmt.Sprintf("%d: %+d", tick, move.DX))
			env.Command("tp Probe A")
		}
		displayed = append(displayed, fmt.Sprintf("%.6g", b.Others.Get(a.Entity).Pos.X))
	}
	for _, c := range []struct{ got, want []string }{
		{held, []string{"0.4", "0.8"}},
		{wire, []string{"3: +12", "5: +13"}},
		{displayed, []string{"0", "0", "0", "0.125", "0.25", "0.427083", "0.604167", "0.78125"}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestModelRunsAndFightsWithoutARollback(t *testing.T) {
	env := servertest.Start(t)
	a := link(env, "A")
	b := link(env, "B", a)
	step(t, env, a, b)
	step(t, env, a, b)
	env.Command("tp A 0.5 4 0.5 0 10")
	env.Command("tp B 0.5 4 20.5")
	env.Command("fill -3 4 8 3 4 9 stone_slab")
	for range 65 {
		step(t, env, a, b)
	}
	a.tick = func() []packet.Packet {
		return a.Tick(client.Input{Keys: physics.Keys{Forward: true, Sprint: true}, Attack: a.Aim().Player != nil})
	}
	highest := 0.0
	for range 75 {
		step(t, env, a, b)
		highest = max(highest, a.Player.Pos.Y)
		if teleports := servertest.Pick[*packet.Teleport](slices.Concat(a.got, b.got)); len(teleports) > 0 {
			t.Fatalf("rolled back to %v", teleports[0].Vec)
		}
	}
	if highest != 4.5 || b.Player.Pos.Z < 23 {
		t.Errorf("A got as high as %v, and B was knocked to %v", highest, b.Player.Pos)
	}
}

func TestPlayOverASocket(t *testing.T) {
	env := servertest.Start(t)
	ctx, cancel := context.WithTimeout(t.Context(), dial.DefaultTimeout)
	defer cancel()
	c, clock := client.New(), make(chan time.Time)
	walked, ended := make(chan bool, 1), make(chan error, 1)
	go func() {
		conn, err := watchtest.Join(ctx, t, env.Addr(), "Model")
		if err == nil {
			var start geom.Vec
			err = c.Play(ctx, conn, clock, func() client.Input {
				if !c.Player.OnGround {
					start = c.Player.Pos
				}
				walked <- c.Player.Pos.Z > start.Z+2
				return client.Input{Keys: physics.Keys{Forward: true}}
			})
		}
		ended <- err
	}()
	for far := false; !far; {
		env.Tick()
		select {
		case clock <- time.Time{}:
			far = <-walked
		case err := <-ended:
			t.Fatal(err)
		default:
		}
	}
	env.Stop()
	if err := <-ended; !errors.Is(err, client.KickedError{Reason: "Server closed"}) {
		t.Errorf("got %v", err)
	}
}
