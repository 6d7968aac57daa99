package strict_test

import (
	"fmt"
	"testing"
	"time"

	"mc47/internal/block"
	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/strict"
)

// leap makes one move of a player's a leap of 20 blocks, which any rules refuse.
func leap(p *rig.Player) {
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		move := only[*packet.Move](sent)[0]
		move.Vec, move.HasPos, p.Tamper = p.Client.Player.Pos.Add(geom.Vec{X: 20}), true, nil
		p.Client.Reported.Pos = move.Vec
		return sent
	}
}

func TestOneFaultGivesOnePullBack(t *testing.T) {
	t.Parallel()
	pullBacks := func(t *testing.T, latency time.Duration, tweak func(*config.Config)) int {
		b := start(t, "vanilla", tweak)
		p := b.Join("A", origin, rig.Link{Latency: latency})
		p.Input.Forward, p.Input.Sprint, p.Input.Jump = true, true, true
		b.Ticks(10)
		leap(p)
		b.Ticks(30 + 2*int(latency/client.TickLength))
		if p.Teleports == 1 && b.pos(p).Z < 5 {
			t.Errorf("stuck at %v", b.pos(p))
		}
		return p.Teleports
	}
	for _, latency := range []time.Duration{0, 100 * ms, 500 * ms, 1500 * ms, 4000 * ms} {
		t.Run(latency.String(), func(t *testing.T) {
			t.Parallel()
			alone := pullBacks(t, latency, func(c *config.Config) { c.SequenceNumbers = config.On })
			if all := pullBacks(t, latency, func(c *config.Config) { c.Rules = "strict" }); alone != 1 || all != 1 {
				t.Errorf("%d pull-backs with sequence numbers alone, and %d under strict rules", alone, all)
			}
		})
	}
	if got := pullBacks(t, 1500*ms, func(*config.Config) {}); got < 2 {
		t.Errorf("vanilla's rules gave only %d", got)
	}
}

func TestAReconcilingClientLosesOnlyTheRefusedMove(t *testing.T) {
	t.Parallel()
	const ticks, stride = 40, 0.2159
	walked := func(reconciles bool, part config.Part) (distance float64, receipts int) {
		b := start(t, "strict", func(c *config.Config) { c.Reconciliation = part })
		p := b.Join("A", origin, rig.Link{Latency: 500 * ms}, func(c *client.Client) { c.Reconciles = reconciles })
		for tick := range ticks + 20 {
			p.Input.Forward = tick < ticks
			if tick == 10 {
				leap(p)
			}
			b.Tick()
			receipts += len(only[*packet.ServerPayload](p.Got))
		}
		b.Ticks(21)
		if p.Teleports != 1 || b.pos(p).DistSq(p.Client.Player.Pos) > 1e-9 {
			t.Errorf("after %d corrections the server has %v, and the client %v", p.Teleports, b.pos(p), p.Client.Player.Pos)
		}
		return b.pos(p).Z - origin.Z, receipts
	}
	// A correction also ends the motion, which takes a tick or two to build up again.
	if distance, receipts := walked(true, config.Auto); receipts != 1 || distance < (ticks-3)*stride || distance > ticks*stride {
		t.Errorf("with replay: %.2f blocks and %d receipts", distance, receipts)
	}
	for _, asks := range []bool{false, true} {
		part := map[bool]config.Part{false: config.Auto, true: config.Off}[asks]
		if distance, receipts := walked(asks, part); receipts != 0 || distance > (ticks-10)*stride {
			t.Errorf("asking %v of %v: %.2f blocks and %d receipts", asks, part, distance, receipts)
		}
	}
}

func TestWindowClicksKeepTheirOwnNumbers(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("give A stone")
	b.Ticks(5)
	const hotbar = 36
	verdicts := func(click *packet.Click) (got []bool) {
		send(p, click)
		for range 3 {
			b.Tick()
			for _, verdict := range only[*packet.ServerTransaction](p.Got) {
				if verdict.Action == click.Action {
					got = append(got, verdict.Accepted)
				}
			}
		}
		return got
	}
	stone := item.One(item.ID(block.Stone))
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		for _, answer := range only[*packet.ClientTransaction](sent) {
			if answer.Action == 1 {
				answer.Action = 99
			}
		}
		return sent
	}
	wrong := verdicts(&packet.Click{Slot: hotbar + 1, Action: 1, Item: stone})
	locked := verdicts(&packet.Click{Slot: hotbar, Action: 2, Item: stone})
	p.Tamper = nil
	send(p, &packet.ClientTransaction{Transaction: packet.Transaction{Action: 1}})
	b.Tick()
	right := verdicts(&packet.Click{Slot: hotbar, Action: 3, Item: stone})
	if got := fmt.Sprint(wrong, locked, right); got != "[false] [] [true]" {
		t.Errorf("a wrong click, one before its answer and one after it got %s", got)
	}
}

func TestTheRewindIsCapped(t *testing.T) {
	t.Parallel()
	for withheld, lands := range map[int]bool{strict.MaxRewind - 2: true, strict.MaxRewind + 5: false} {
		b := start(t, "strict")
		a, victim := b.Join("A", origin, rig.Link{}), b.Join("B", origin.Add(geom.Vec{Z: 2}), rig.Link{})
		a.Tamper = without[*packet.ClientTransaction]
		b.Command("tp B 0.5 4 20.5")
		b.Ticks(withheld)
		if got := b.hurts(a, victim); got != lands || b.hits[0].Rewind > strict.MaxRewind {
			t.Errorf("after %d ticks without answers: %+v", withheld, b.hits)
		}
	}
}

func TestWithheldAnswersKeepAPowerOnlyUpToTheCap(t *testing.T) {
	t.Parallel()
	b := start(t, "strict", func(c *config.Config) { c.Gamemode = config.Creative })
	p := b.Join("A", origin, rig.Link{})
	p.Tamper, p.Script = without[*packet.ClientTransaction], func() (geom.Vec, bool) { return origin.Up(0.4), false }
	b.Command("gamemode survival A")
	ticks := 0
	for ; len(b.rollbacks) == 0 && ticks < strict.MaxStall; ticks++ {
		b.Tick()
	}
	if ticks < strict.MaxLateness || ticks > strict.MaxLateness+30 {
		t.Errorf("flew on for %d ticks", ticks)
	}
}

func TestABotThatIgnoresSequenceNumbersCanPlay(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	victim := b.Join("B", origin.Add(geom.Vec{Z: 12}), rig.Link{})
	bot := b.JoinAs(&rig.Player{Name: "A", Client: client.New(), Tamper: without[*packet.ClientTransaction]}, origin)
	b.Command("tp B 0.5 4 6.5")
	bot.Input.Forward = true
	b.Ticks(18)
	b.wantNoRollback(t)
	if !b.hurts(bot, victim) {
		t.Errorf("at %v: %+v", b.pos(bot), b.hits)
	}
}

func TestALostAnswerToATeleportIsAskedForOnceMore(t *testing.T) {
	t.Parallel()
	for _, answersMarks := range []bool{true, false} {
		b := start(t, "strict")
		p, loses := &rig.Player{Name: "A", Client: client.New()}, false
		p.Tamper = func(sent []packet.Packet) []packet.Packet {
			if loses && p.Teleports == 1 {
				sent, loses = without[*packet.Move](sent), false
			}
			if !answersMarks {
				return without[*packet.ClientTransaction](sent)
			}
			return sent
		}
		b.JoinAs(p, origin)
		loses, p.Input.Forward = true, true
		b.Command("tp A 5.5 4 0.5")
		b.Ticks(60)
		if p.Teleports != 2 || b.pos(p) != p.Client.Player.Pos {
			t.Errorf("answering marks: %v; at %v after %d teleports", answersMarks, b.pos(p), p.Teleports)
		}
	}
}

func TestAnAnswerOfNoUseDoesNotSpoilTheNextTeleport(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		for _, move := range only[*packet.Move](sent) {
			move.X++ // as useless as an answer that comes before its chunk has loaded
		}
		return sent
	}
	b.Command("tp A 5.5 4 0.5")
	b.until(func() bool { return p.Teleports == 1 })
	p.Tamper, p.Input.Forward = nil, true
	b.Command("tp A 9.5 4 0.5")
	b.Ticks(20)
	if p.Teleports != 2 || b.pos(p).X != 9.5 {
		t.Errorf("at %v after %d teleports", b.pos(p), p.Teleports)
	}
}

func FuzzChannel(f *testing.F) {
	f.Add("REGISTER", []byte("a\x00"+strict.Channel))
	f.Add("UNREGISTER", []byte(strict.Channel))
	f.Add(strict.Channel, []byte{0, 0, 1, 2})
	f.Fuzz(func(t *testing.T, channel string, data []byte) {
		p := packet.Payload{Channel: channel, Data: data}
		if strict.Subscribes(p, false) && channel != "REGISTER" || !strict.Subscribes(p, true) && channel != "UNREGISTER" {
			t.Error("another channel changed the subscription")
		}
		if n, ok := strict.ReadReceipt(p); ok && string(strict.Receipt(n).Data) != string(data) {
			t.Errorf("read %d", n)
		}
	})
}
