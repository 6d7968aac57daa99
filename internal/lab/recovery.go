package lab

import (
	"context"
	"errors"
	"math"

	"mc47/internal/client"
	"mc47/internal/config"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
)

const (
	faultTick     = 10
	faultBlocks   = 11 // too far for one move under any rules
	recoveryTicks = 20 // beyond what the link can delay a correction by
)

// Recovery is how one kind of client came through a correction. Lengths are in blocks.
type Recovery struct {
	Name        string
	Track       Track   // on its own screen
	WorstJolt   float64 // the most that a tick's step differed from the undisturbed one
	GroundLost  float64 // at the end
	Corrections int
}

// walker is one run of the same walk.
type walker struct {
	name              string
	faulty, replaying bool
}

// compareRecoveries gives each walker a server of its own, so that all meet the same jitter and stalls.
func (e Experiment) compareRecoveries(ctx context.Context) (undisturbed Track, recoveries []Recovery, err error) {
	undisturbed, _, err = e.walk(ctx, walker{})
	if err != nil {
		return nil, nil, err
	}
	for _, w := range []walker{{"snap (vanilla)", true, false}, {"replay", true, true}} {
		r := Recovery{Name: w.name}
		r.Track, r.Corrections, err = e.walk(ctx, w)
		if err != nil {
			return nil, nil, err
		}
		gaps := r.Track.minus(undisturbed)
		r.WorstJolt, r.GroundLost = gaps.longestStep(), math.Sqrt(gaps[len(gaps)-1].LenSq())
		recoveries = append(recoveries, r)
	}
	return undisturbed, recoveries, nil
}

func (e Experiment) walk(ctx context.Context, w walker) (track Track, corrections int, err error) {
	r, err := rig.Start(e.Seed, func(c *config.Config) { c.Rules = "strict" })
	if err != nil {
		return nil, 0, err
	}
	a := r.Join("A", start, e.Link, func(c *client.Client) { c.Reconciles = w.replaying })
	a.Input.Forward, a.Input.Look = true, &east
	ticks := faultTick + recoveryTicks + int((e.Latency+e.Jitter+2*e.Stall)/client.TickLength)
	for tick := 1; tick <= ticks && ctx.Err() == nil; tick++ {
		a.Tamper = nil
		if w.faulty && tick == faultTick {
			a.Tamper = overshoot
		}
		r.Tick()
		track = append(track, a.Client.Player.Pos)
	}
	return track, a.Teleports, errors.Join(ctx.Err(), r.Err(), r.Close())
}

// overshoot spoils a move on its way, so that all that the walker sees of it is the correction.
func overshoot(sent []packet.Packet) []packet.Packet {
	for i, p := range sent {
		if move, ok := p.(*packet.Move); ok {
			spoilt := *move
			spoilt.X += faultBlocks
			sent[i] = &spoilt
		}
	}
	return sent
}
