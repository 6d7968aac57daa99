package strict_test

import (
	"slices"
	"testing"
	"time"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/play"
)

func TestTheBurstAfterALongStallIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{Latency: 200 * ms})
	p.Input.Forward, p.Input.Jump = true, true
	var held []packet.Packet
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		p.Input.Look = &geom.Look{Yaw: p.Client.Player.Yaw + 5}
		held = append(held, sent...)
		return nil
	}
	b.Command("effect A speed 10 3")
	b.Ticks(25 * 20)
	p.Tamper = func(sent []packet.Packet) []packet.Packet { p.Tamper = nil; return append(held, sent...) }
	b.Ticks(100)
	p.Input = client.Input{}
	b.Ticks(40)
	if b.pos(p).DistSq(p.Client.Player.Pos) > 1e-3 {
		t.Errorf("the server has %v, and the client %v", b.pos(p), p.Client.Player.Pos)
	}
	b.wantNoRollback(t)
}

func TestTheBurstAfterACreepingDelayIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	for range 60 { // never a long silence, and in the end 3 s of moves on their way
		p.Link.Latency += 100 * ms
		b.Ticks(5)
	}
	p.Link.Latency = 0
	b.Ticks(70)
	b.wantNoRollback(t)
}

func TestMovesThatPileUpBehindASlowTickAreHonest(t *testing.T) {
	t.Parallel()
	for gap, want := range map[time.Duration]int{5 * time.Second: 0, 50 * ms: 1} {
		b := start(t, "strict")
		p := b.Join("A", origin, rig.Link{})
		clock := time.Unix(1, 0)
		b.Game(func(g *play.Game) { g.Tick(clock); g.Tick(clock.Add(gap)) })
		p.Input.Forward = true
		extraTicks(p, 100)
		b.Ticks(3)
		if len(b.rollbacks) != want {
			t.Errorf("after a tick of %v: %q", gap, b.refusals())
		}
	}
}

func TestHonestDiggingIsNeverLate(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{Latency: 100 * ms, Jitter: 600 * ms})
	for range 20 {
		b.Command("setblock 0 2 1 dirt")
		b.Ticks(20)
		b.dig(p, dirtAt(1), dirtTicks)
		for range 20 {
			b.Tick()
			for _, change := range only[*packet.BlockChange](p.Got) {
				if change.State != 0 {
					t.Fatalf("the block came back: %+v", change)
				}
			}
		}
		if !b.isDug(dirtAt(1)) {
			t.Fatal("the block is still there")
		}
	}
}

func TestArrivingWithoutChunksCostsNoPullBack(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{Latency: 500 * ms})
	b.Command("tp A 2000.5 4 0.5")
	b.Ticks(80)
	far := geom.Vec{X: 2000.5, Y: 4, Z: 0.5}
	if p.Teleports != 1 || p.Client.Player.Pos != far || b.pos(p) != far {
		t.Errorf("after %d rollbacks the server has %v, and the client %v", len(b.rollbacks), b.pos(p), p.Client.Player.Pos)
	}
}

// A frame answers all that has come, and then runs the ticks that are due, but no more than 10.
func TestFallingAtALowFrameRateIsHonest(t *testing.T) {
	t.Parallel()
	for _, frame := range []int{3, 10, 25, 100} { // ticks
		for _, link := range []rig.Link{links[0], links[3]} {
			b := start(t, "strict")
			p := b.Join("A", origin, link)
			b.Command("effect A resistance 1000 4")
			b.Command("tp A 0.5 250 0.5")
			var answers []packet.Packet
			for tick := 1; b.Err() == nil && tick < 1500 && (p.Teleports == 0 || b.pos(p).Y > 4); tick++ {
				var player physics.Player
				var reported client.Reported
				p.Steer = func() client.Input { player, reported = p.Client.Player, p.Client.Reported; return client.Input{} }
				p.Tamper = func(sent []packet.Packet) []packet.Packet {
					p.Client.Player, p.Client.Reported = player, reported // undoes the rig's tick
					answers = append(answers, sent[:len(sent)-1]...)
					if tick%frame != 0 {
						return nil
					}
					sent, answers = answers, nil
					for range min(frame, 10) {
						sent = append(sent, p.Client.Tick(client.Input{})...)
					}
					return sent
				}
				b.Tick()
			}
			b.wantNoRollback(t)
			if p.Teleports != 1 || b.pos(p).Y != 4 {
				t.Errorf("frames of %d ticks: at %v after %d teleports", frame, b.pos(p), p.Teleports)
			}
		}
	}
}

func TestAnsweringWithoutMovesIsHonestForThoseWhoNeedNotFall(t *testing.T) {
	t.Parallel()
	for name, commands := range map[string][]string{
		"standing": nil,
		"dead":     {"tp A 0.5 24 0.5", "kill A"},
		"flying":   {"tp A 0.5 24 0.5", "gamemode spectator A"},
		"climbing": {"fill 0 4 1 0 9 1 stone", "fill 0 4 0 0 9 0 ladder 2", "tp A 0.5 8 0.5"},
	} {
		b := start(t, "strict")
		p := b.Join("A", origin, rig.Link{})
		for _, line := range commands {
			b.Command("%s", line)
		}
		b.Ticks(3)
		p.Tamper = without[*packet.Move]
		b.Ticks(100)
		if len(b.rollbacks) > 0 {
			t.Errorf("%s: %q", name, b.refusals())
		}
	}
}

func TestABacklogOfAnswersThatIsHandledSlowlyIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("tp A 0.5 24 0.5")
	b.Ticks(3)
	var answers []packet.Packet
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		answers = append(answers, without[*packet.Move](sent)...)
		return nil
	}
	b.Ticks(300)
	for share := range slices.Chunk(answers, conn.FairShare) {
		p.Tamper = func([]packet.Packet) []packet.Packet { return share }
		b.Tick()
	}
	b.wantNoRollback(t)
}

func TestRunningOnWhileTheNewsOfDeathIsOnItsWayIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{Latency: 4000 * ms})
	p.Input.Forward, p.Input.Sprint = true, true
	b.Command("kill A")
	b.Command("fill -1 4 2 1 6 2 stone")
	b.Ticks(150)
	if p.Teleports > 0 || p.Client.Player.Pos.Z < 3 {
		t.Errorf("the server has %v, and the client %v", b.pos(p), p.Client.Player.Pos)
	}
	b.wantNoRollback(t)
}
