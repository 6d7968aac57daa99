package strict_test

import (
	"math"
	"testing"
	"time"

	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

// Each place has much for one simulated tick to look at.
var costliestPlaces = map[string][]string{
	"open":    nil,
	"thicket": {"fill -2 3 -2 2 6 2 cauldron", "fill 0 4 0 0 5 0 air", "setblock 0 4 0 ladder 2", "setblock 0 4 1 stone"},
	"pond":    {"fill -2 3 -2 2 3 2 oak_stairs 4", "fill -2 4 -2 2 4 2 fence", "fill 0 4 0 1 6 1 flowing_water", "summon Boat 0.5 7 0.5"},
}

// hoard has a player fake a stall, and leave unread what widens the search. It returns all the moves that this
// has paid for. Each turns as a bot does, follows attacks, and is a little off, so that no input ends the search.
func (b *bench) hoard(place []string) (rogue *rig.Player, burst []packet.Packet) {
	const stall, botTurn, off = strict.MaxStall - 2*second, 0.15 * 180 / math.Pi, 0.001
	at := geom.Vec{X: 0.69, Y: 4, Z: 0.5}
	other := b.Join("B", geom.Vec{X: 8.5, Y: 4, Z: 0.5}, rig.Link{})
	rogue = b.Join("A", at, rig.Link{})
	b.Command("gamemode creative A")
	for _, line := range place {
		b.Command("%s", line)
	}
	b.Ticks(3 * second)
	at = b.pos(rogue)
	rogue.Tamper = func([]packet.Packet) []packet.Packet { return nil }
	b.Ticks(stall)
	for level := range 4 {
		b.Command("effect A speed 100 %d", level)
		b.Command("effect A jump_boost 100 %d", level)
		b.Tick()
	}
	burst = append(burst, &packet.EntityAction{Entity: rogue.Client.Entity, Action: packet.StartSprinting})
	for i := range stall {
		move := &packet.Move{Vec: at.Add(geom.Vec{X: off * float64(i%2)}), HasPos: true, HasLook: true, OnGround: true}
		move.Yaw = float32(math.Remainder(botTurn*float64(i), 360))
		burst = append(burst, attackOn(other), attackOn(other), move)
	}
	return rogue, burst
}

func TestCostlyMovesWaitForLaterTicks(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	rogue, burst := b.hoard(nil)
	const moves, packetsEach = 120, 3
	burst = burst[:1+moves*packetsEach]
	release(rogue, append(burst, &packet.EntityAction{Entity: rogue.Client.Entity, Action: packet.StartSneaking}))
	b.Ticks(second)
	if sneaks, _ := b.slowness(rogue); sneaks {
		t.Error("the whole burst was handled within a second")
	}
	b.Ticks(10 * second)
	if sneaks, _ := b.slowness(rogue); !sneaks {
		t.Error("the end of the burst was never handled")
	}
}

// release has a player send a burst in its next tick, and nothing after that.
func release(p *rig.Player, burst []packet.Packet) {
	p.Tamper = func([]packet.Packet) (sent []packet.Packet) {
		sent, burst = burst, nil
		return sent
	}
}

// BenchmarkCostliestMoves times the ticks that follow the burst of a hoard.
func BenchmarkCostliestMoves(b *testing.B) {
	const ticks = 5 * second
	for name, place := range costliestPlaces {
		b.Run(name, func(b *testing.B) {
			var worst, all time.Duration
			for b.Loop() {
				server := start(b, "strict")
				release(server.hoard(place))
				for range ticks {
					began := time.Now()
					server.Tick()
					worst, all = max(worst, time.Since(began)), all+time.Since(began)
				}
				b.ReportMetric(float64(len(server.rollbacks)), "corrections")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*worst.Seconds(), "worst-ms")
			b.ReportMetric(1000*all.Seconds()/float64(ticks*b.N), "mean-ms")
		})
	}
}
