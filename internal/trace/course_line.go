package trace

import (
	"errors"
	"fmt"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

// Each line is decoded into its public struct, with the fields that a course
// spells in its own way shadowed and then converted.

func readCourseHeader(text []byte) (h CourseHeader, ticks int, err error) {
	var line struct {
		CourseHeader
		Ticks  int
		Blocks []fillList
		Other  *struct {
			Entity packet.EntityID
			Pos    vecList
		}
		Start *struct {
			Start
			Pos, Motion vecList
			Box         boxList
			Held        courseItem
		}
	}
	err = decodeLine(text, &line)
	if err != nil {
		return h, 0, fmt.Errorf("the header: %w", err)
	}
	if line.Start == nil || line.GameMode == "" {
		return h, 0, errors.New(`the header lacks "start" or "gameMode", so this is not a course`)
	}
	h = line.CourseHeader
	h.Start = line.Start.Start
	h.Start.Pos, h.Start.Motion = geom.Vec(line.Start.Pos), geom.Vec(line.Start.Motion)
	h.Start.Box, h.Start.Held = geom.Box(line.Start.Box), line.Start.Held.stack()
	for _, fill := range line.Blocks {
		h.Blocks = append(h.Blocks, Fill(fill))
	}
	if line.Other != nil {
		h.Other = &OtherPlayer{line.Other.Entity, geom.Vec(line.Other.Pos)}
	}
	return h, line.Ticks, nil
}

func readCourseTick(text []byte, runner packet.EntityID) (t CourseTick, err error) {
	var line struct {
		CourseTick
		Pos, Motion, Other *vecList
		Changed            []changeList
		Recv               []receivedLine
		Sent               []sentLine
	}
	err = decodeLine(text, &line)
	if err != nil {
		return t, err
	}
	if line.Pos == nil || line.Motion == nil {
		return t, errors.New(`a tick needs "pos" and "motion"`)
	}
	t = line.CourseTick
	t.Pos, t.Motion, t.Other = geom.Vec(*line.Pos), geom.Vec(*line.Motion), (*geom.Vec)(line.Other)
	for _, change := range line.Changed {
		t.Changed = append(t.Changed, packet.BlockChange(change))
	}
	for i := range line.Recv {
		packets, err := line.Recv[i].packets(runner)
		if err != nil {
			return t, err
		}
		for _, p := range packets {
			t.Recv = append(t.Recv, CoursePacket{Packet: p, Cause: line.Recv[i].Cause})
		}
	}
	for i := range line.Sent {
		p, err := line.Sent[i].packet()
		if err != nil {
			return t, err
		}
		t.Sent = append(t.Sent, CoursePacket{Packet: p, Reply: line.Sent[i].Reply})
	}
	return t, nil
}

// The values that a course spells as a list of numbers.
type (
	vecList    geom.Vec
	boxList    geom.Box
	fillList   Fill
	changeList packet.BlockChange
)

func (v *vecList) UnmarshalJSON(data []byte) error { return readNumbers(data, &v.X, &v.Y, &v.Z) }

func (b *boxList) UnmarshalJSON(data []byte) error {
	return readNumbers(data, &b.Min.X, &b.Min.Y, &b.Min.Z, &b.Max.X, &b.Max.Y, &b.Max.Z)
}

func (f *fillList) UnmarshalJSON(data []byte) error {
	var id, meta int
	err := readNumbers(data, &f.Min.X, &f.Min.Y, &f.Min.Z, &f.Max.X, &f.Max.Y, &f.Max.Z, &id, &meta)
	f.State = block.ID(id).With(meta)
	return err
}

func (c *changeList) UnmarshalJSON(data []byte) error {
	var id, meta int
	err := readNumbers(data, &c.Pos.X, &c.Pos.Y, &c.Pos.Z, &id, &meta)
	c.State = int32(block.ID(id).With(meta))
	return err
}

func readNumbers[T int | float64](data []byte, into ...*T) error {
	var numbers []T
	if decodeLine(data, &numbers) != nil || len(numbers) != len(into) {
		return fmt.Errorf("%s is not a list of %d numbers", data, len(into))
	}
	for i, n := range numbers {
		*into[i] = n
	}
	return nil
}

// UnmarshalJSON reads a list of the keys' names.
func (k *Keys) UnmarshalJSON(data []byte) error {
	return readFlags(data, "key", map[string]*bool{
		"forward": &k.Forward, "back": &k.Back, "left": &k.Left, "right": &k.Right, "jump": &k.Jump,
		"sneak": &k.Sneak, "sprint": &k.Sprint, "attack": &k.Attack, "use": &k.Use,
	})
}

// UnmarshalJSON reads a list of the names of what holds.
func (s *State) UnmarshalJSON(data []byte) error {
	return readFlags(data, "state", map[string]*bool{
		"sprinting": &s.Sprinting, "flying": &s.Flying, "usingItem": &s.UsingItem, "inWater": &s.InWater,
		"inLava": &s.InLava, "onLadder": &s.OnLadder, "inWeb": &s.InWeb, "hitWall": &s.HitWall,
	})
}

func readFlags(data []byte, what string, flags map[string]*bool) error {
	var names []string
	err := decodeLine(data, &names)
	for _, name := range names {
		if flags[name] == nil {
			return fmt.Errorf("there is no %s %q", what, name)
		}
		*flags[name] = true
	}
	return err
}

// courseItem has id -1 for an empty slot.
type courseItem struct {
	ID     item.ID
	Count  int8
	Damage int16
}

func (i courseItem) stack() item.Stack {
	if i.ID <= 0 {
		return item.Stack{}
	}
	return item.Stack{ID: i.ID, Count: i.Count, Damage: i.Damage}
}
