package strict_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
)

// A duellist sends real attacks, and in other ticks forges some of two kinds.
type attackKind int

const (
	aimed      attackKind = iota
	tooFar                // from the eye to the displayed box, 3.5 to 6 blocks
	facingAway            // within reach, and over 90 degrees away both before and after the attack
	attackKinds
)

type tally [attackKinds]struct{ sent, passed int }

func (t tally) share(k attackKind) float64 { return float64(t[k].passed) / float64(t[k].sent) }

func (t tally) String() (text string) {
	for k, name := range []string{"aimed", "beyond 3.5", "facing away"} {
		text += fmt.Sprintf(" | %s %d of %d (%.2f%%)", name, t[k].passed, t[k].sent, 100*t.share(attackKind(k)))
	}
	return text
}

func TestDuels(t *testing.T) {
	t.Parallel()
	ticks := 1000
	if *long {
		ticks = 36_000
	}
	for _, latency := range []time.Duration{0, 100 * ms, 250 * ms} {
		for _, rules := range []string{"strict", "vanilla"} {
			if !*long && rules == "vanilla" && latency != 100*ms {
				continue
			}
			t.Run(fmt.Sprint(rules, " ", latency), func(t *testing.T) {
				t.Parallel()
				b := start(t, rules, func(c *config.Config) { c.AllowFlight = true })
				got := duel(t, b, rig.Link{Latency: latency, Jitter: latency / 2}, ticks)
				t.Logf("%s %v%v | %d rollbacks", rules, latency, got, len(b.rollbacks))
				if min(got[aimed].sent, got[tooFar].sent, got[facingAway].sent) < ticks/300 {
					t.Fatal("the duel is too dull")
				}
				if rules == "vanilla" {
					if got[tooFar].passed == 0 || got[facingAway].passed == 0 {
						t.Error("vanilla's rules refuse the forgeries too, which then prove nothing")
					}
					return
				}
				b.wantNoRollback(t)
				if got.share(aimed) < 0.999 || got[tooFar].passed+got[facingAway].passed > 0 {
					t.Error("want 99.9% of the aimed hits to pass, and no other")
				}
			})
		}
	}
}

type duellist struct {
	*rig.Player
	random  *rand.Rand
	fleeing bool
	forgery attackKind // what an attack in this tick would be; aimed for neither
	sent    []attackKind
}

func duel(t *testing.T, b *bench, link rig.Link, ticks int) (got tally) {
	b.Command("fill -12 3 -12 12 20 12 barrier 0 outline")
	for _, obstacle := range []string{"-5 4 -5 -4 6 -4 stone", "4 4 4 7 4 7 stone_slab", "-7 4 4 -4 4 7 stone", "5 4 -7 5 4 -3 fence"} {
		b.Command("fill %s", obstacle)
	}
	byName := map[string]*duellist{}
	for i, name := range []string{"A", "B"} {
		byName[name] = &duellist{Player: b.Join(name, origin.Add(geom.Vec{Z: float64(4 * i)}), link), random: rand.New(rand.NewPCG(*seed, uint64(i)))}
		b.Command("effect %s resistance 100000 4", name)
		b.Command("effect %s saturation 100000", name)
	}
	for _, d := range byName {
		d.Steer, d.Tamper = d.steer, d.forge
	}
	b.Ticks(ticks)
	for _, d := range byName {
		d.Steer, d.Tamper, d.Input = nil, nil, client.Input{}
	}
	b.Ticks(20)

	for _, h := range b.hits {
		d := byName[h.who]
		kind := d.sent[0]
		d.sent = d.sent[1:]
		got[kind].sent++
		if h.Refusal == "" {
			got[kind].passed++
		}
	}
	for _, d := range byName {
		if len(d.sent) > 0 {
			t.Errorf("%d attacks of %s were never judged", len(d.sent), d.Name)
		}
	}
	return got
}

// steer strafes, jumps and taps its sprint, with an unsteady aim. Now and then it runs away.
func (d *duellist) steer() client.Input {
	in, me, foe := d.Input, &d.Client.Player, d.Client.Others.All()[0]
	chance := func(n int) bool { return d.random.IntN(n) == 0 }
	if chance(8) {
		in.Left = chance(3)
		in.Right = !in.Left && chance(2)
		in.Jump, in.Sneak = chance(4), chance(12)
	}
	if d.fleeing && chance(5) || chance(30) {
		d.fleeing = !d.fleeing
	}
	look := lookAt(me.Eye(), foe.Pos.Up(0.2+1.6*d.random.Float64()))
	look.Yaw += float32(d.random.NormFloat64() * 7)
	if d.fleeing {
		look.Yaw += 180
	}
	in.Forward, in.Sprint, in.Attack, in.Look = !chance(8), true, !in.Attack && !chance(4), &look
	d.forgery = classify(me.Eye(), foe, me.Look, look)
	return in
}

func classify(eye geom.Vec, foe *client.Other, looks ...geom.Look) attackKind {
	// Any nearer, the eye may be inside the box, where the real client hits whichever way it faces.
	const clear = 0.75
	box := foe.Box()
	nearest := geom.Vec{X: max(box.Min.X, min(eye.X, box.Max.X)), Y: max(box.Min.Y, min(eye.Y, box.Max.Y)), Z: max(box.Min.Z, min(eye.Z, box.Max.Z))}
	distance, away := math.Sqrt(eye.DistSq(nearest)), foe.Pos.Sub(eye).FlatLenSq() > clear*clear
	for _, look := range looks {
		away = away && math.Abs(math.Remainder(float64(look.Yaw-lookAt(eye, foe.Pos).Yaw), 360)) > 90
	}
	switch {
	case distance > 3.5 && distance <= 6:
		return tooFar
	case distance <= 3 && away:
		return facingAway
	}
	return aimed
}

func (d *duellist) forge(sent []packet.Packet) []packet.Packet {
	if len(only[*packet.UseEntity](sent)) > 0 {
		d.sent = append(d.sent, aimed)
	} else if d.forgery == facingAway || d.forgery == tooFar && d.random.IntN(30) == 0 {
		d.sent = append(d.sent, d.forgery)
		return beforeMove(sent, &packet.UseEntity{Target: d.Client.Others.All()[0].Entity, Action: packet.Attack})
	}
	return sent
}
