package course

import (
	"fmt"
	"math"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/trace"
)

// Difference is the first tick in which the model and a capture part.
type Difference struct {
	Tick   int
	Fields []Field
	Gap    float64 // the widest in a position or a motion, in blocks
}

// Field is one value that differs, named as in the capture.
type Field struct{ Name, Model, Capture string }

func note[T comparable](d *Difference, name string, model, capture T, spell func(T) string) {
	if model != capture {
		d.Fields = append(d.Fields, Field{name, spell(model), spell(capture)})
	}
}

func (d *Difference) noteVec(name string, model, capture geom.Vec, tolerance float64) {
	if !near(model, capture, tolerance) {
		note(d, name, model, capture, spellVec)
		d.Gap = max(d.Gap, math.Sqrt(model.DistSq(capture)))
	}
}

func near(a, b geom.Vec, tolerance float64) bool { return a == b || a.DistSq(b) < tolerance*tolerance }

func (d *Difference) orNil() *Difference {
	if len(d.Fields) == 0 {
		return nil
	}
	return d
}

func spell[T bool | float32](v T) string { return fmt.Sprint(v) }

func spellVec(v geom.Vec) string { return fmt.Sprintf("[%v, %v, %v]", v.X, v.Y, v.Z) }

func spellState(s trace.State) string {
	var holding []string
	for _, flag := range []struct {
		name  string
		holds bool
	}{
		{"sprinting", s.Sprinting}, {"flying", s.Flying}, {"usingItem", s.UsingItem}, {"inWater", s.InWater},
		{"inLava", s.InLava}, {"onLadder", s.OnLadder}, {"inWeb", s.InWeb}, {"hitWall", s.HitWall},
	} {
		if flag.holds {
			holding = append(holding, flag.name)
		}
	}
	return "[" + strings.Join(holding, ", ") + "]"
}

func spellPackets(packets []packet.Packet) string {
	spelt := make([]string, len(packets))
	for i, p := range packets {
		spelt[i] = spellPacket(p)
	}
	return "[" + strings.Join(spelt, "; ") + "]"
}

func spellPacket(p packet.Packet) string {
	text := fmt.Sprintf("C%02X ", p.ID())
	move, ok := p.(*packet.Move)
	if !ok {
		return strings.TrimSpace(text + strings.Trim(fmt.Sprintf("%+v", p), "&{}"))
	}
	if move.HasPos {
		text += spellVec(move.Vec) + " "
	}
	if move.HasLook {
		text += fmt.Sprintf("yaw %v pitch %v ", move.Yaw, move.Pitch)
	}
	return text + "onGround " + spell(move.OnGround)
}
