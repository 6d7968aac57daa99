package redstone

import (
	"math"
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const notes = 25

// instruments are numbered as in the block event. The material below picks one.
var instruments = [...]struct{ material, sound string }{
	{"", "note.harp"}, {"rock", "note.bd"}, {"sand", "note.snare"}, {"glass", "note.hat"}, {"wood", "note.bassattack"},
}

// noteBlock is the block entity.
type noteBlock struct {
	stored  nbt.Compound
	note    uint8
	powered bool // at its last update
}

func defineNoteBlock(t *behaviour.Table) {
	t.Define(block.NoteBlock, behaviour.Block{
		Revive: reviveNoteBlock, NeighbourChanged: updateNoteBlock, Activate: tuneNoteBlock, Event: soundNote,
		Punched: func(s *behaviour.Set, c behaviour.Click) bool {
			playNote(s, c.Pos)
			return true
		},
	})
}

func reviveNoteBlock(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return &noteBlock{stored: saved, note: uint8(max(0, min(tag.Number[int8](saved, "note"), notes-1)))}
}

func (n *noteBlock) Saved() nbt.Compound {
	saved := slices.Clone(n.stored)
	saved.Set("note", nbt.Byte(n.note))
	return saved
}

func updateNoteBlock(s *behaviour.Set, pos geom.BlockPos, _ block.State, _ block.ID) {
	n, powered := behaviour.BlockEntityAt[*noteBlock](s, pos), s.Powered(pos)
	if powered && !n.powered {
		playNote(s, pos)
	}
	n.powered = powered
}

func tuneNoteBlock(s *behaviour.Set, c behaviour.Click) bool {
	n := behaviour.BlockEntityAt[*noteBlock](s, c.Pos)
	n.note = (n.note + 1) % notes
	s.World.NotifyComparators(c.Pos, block.NoteBlock)
	playNote(s, c.Pos)
	return true
}

func playNote(s *behaviour.Set, pos geom.BlockPos) {
	if !s.IsAir(pos.Side(geom.Up)) {
		return
	}
	event := world.BlockEvent{Pos: pos, Block: block.NoteBlock, Param: behaviour.BlockEntityAt[*noteBlock](s, pos).note}
	for i, instrument := range instruments {
		if instrument.material == s.Beside(pos, geom.Down).Kind().Material {
			event.Action = uint8(i)
		}
	}
	s.World.AddBlockEvent(event)
}

func soundNote(s *behaviour.Set, event world.BlockEvent) (shown bool) {
	const octave = 12
	s.PlaySound(event.Pos, instruments[event.Action].sound, 3, float32(math.Exp2((float64(event.Param)-octave)/octave)))
	return true
}
