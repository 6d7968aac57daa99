// Package course runs captures of a client through the model of the vanilla
// client, and finds the first tick in which the two differ.
package course

import (
	"fmt"
	"slices"

	"mc47/internal/client"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/trace"
)

// Run plays a course's inputs on the model. It returns nil if every tick is
// the same: to the bit, but for a tolerance in blocks on positions and motion.
func Run(c *trace.Course, tolerance float64) (*Difference, error) {
	model, err := Stage(c)
	if err != nil {
		return nil, err
	}
	for i := range c.Ticks {
		tick := &c.Ticks[i]
		showOther(model, c.Ticks[:i+1])
		sent, err := play(model, tick)
		if err != nil {
			return nil, fmt.Errorf("tick %d: %w", tick.T, err)
		}
		if d := compare(model, sent, tick, tolerance); d != nil {
			return d, nil
		}
	}
	return nil, nil
}

// showOther places the second player for the last of some ticks. A course has
// it as displayed after a tick, so a click aims at that of the tick before,
// where there is one.
func showOther(model *client.Client, ticks []trace.CourseTick) {
	for _, other := range model.Others.All() {
		for i := len(ticks) - 1; i >= max(len(ticks)-2, 0); i-- {
			if pos := ticks[i].Other; pos != nil {
				other.Pos = *pos
			}
		}
	}
}

func play(model *client.Client, tick *trace.CourseTick) (sent []packet.Packet, _ error) {
	for _, p := range tick.Recv {
		answers, err := model.Receive(p.Packet)
		if err != nil {
			return nil, err
		}
		sent = append(sent, answers...)
	}
	k := tick.Keys
	return append(sent, model.Tick(client.Input{
		Keys:   physics.Keys{Forward: k.Forward, Back: k.Back, Left: k.Left, Right: k.Right, Jump: k.Jump, Sneak: k.Sneak, Sprint: k.Sprint},
		Attack: k.Attack, Use: k.Use, Look: &tick.Look, Changes: tick.Changed,
	})...), nil
}

func compare(model *client.Client, sent []packet.Packet, tick *trace.CourseTick, tolerance float64) *Difference {
	var recorded []packet.Packet
	for _, p := range tick.Sent {
		recorded = append(recorded, p.Packet)
	}
	// A course has the answers to keep-alives, but not the questions.
	recorded = slices.DeleteFunc(recorded, func(p packet.Packet) bool { _, is := p.(*packet.KeepAlive); return is })

	p, d := &model.Player, &Difference{Tick: tick.T}
	d.noteVec("pos", p.Pos, tick.Pos, tolerance)
	d.noteVec("motion", p.Motion, tick.Motion, tolerance)
	note(d, "onGround", p.OnGround, tick.OnGround, spell)
	note(d, "state", stateOf(model), tick.State, spellState)
	same := func(a, b packet.Packet) bool { return sameOnWire(a, b) || nearMoves(a, b, tolerance) }
	if !slices.EqualFunc(sent, recorded, same) {
		d.Fields = append(d.Fields, Field{"sent", spellPackets(sent), spellPackets(recorded)})
	}
	return d.orNil()
}

func stateOf(model *client.Client) trace.State {
	p, s := &model.Player, &model.World.Space
	return trace.State{
		Sprinting: p.Sprinting, Flying: p.Flying, UsingItem: p.UsingItem, InWater: p.InWater,
		InLava: p.InLava(s), OnLadder: p.OnLadder(s), InWeb: p.InWeb, HitWall: p.HitWall,
	}
}

func sameOnWire(a, b packet.Packet) bool {
	var first, second packet.Encoder
	x, errX := first.Encode(a)
	y, errY := second.Encode(b)
	return errX == nil && errY == nil && slices.Equal(x, y)
}

// nearMoves reports whether two packets are moves that differ only a little, in their position.
func nearMoves(a, b packet.Packet, tolerance float64) bool {
	first, isMove := a.(*packet.Move)
	second, alsoMove := b.(*packet.Move)
	if !isMove || !alsoMove || first.Vec == second.Vec || !near(first.Vec, second.Vec, tolerance) {
		return false
	}
	moved := *first
	moved.Vec = second.Vec
	return sameOnWire(&moved, second)
}
