package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// Set is a table at work in one zone.
type Set struct {
	Level  *entity.Level
	World  *world.World
	Events Events

	// TorchesPutOut decides which redstone torches burn out. It is not saved.
	TorchesPutOut CellLog

	table              *Table
	failedInDispensers []item.ID
}

// NewSet has the blocks and items of a level behave as a table says.
func NewSet(table *Table, level *entity.Level, events Events) *Set {
	s := &Set{Level: level, World: level.World, Events: events, table: table}
	for id := range table.blocks {
		s.World.Behaviours[id] = s.bind(block.ID(id))
	}
	level.Hooks = s
	return s
}

// Row is the row of a block. Read it only.
func (s *Set) Row(state block.State) *Block { return &s.table.blocks[state.Kind().ID] }

// ItemRow is the row of an item.
func (s *Set) ItemRow(id item.ID) Item { return s.table.items[id] }

// bind makes the part of a row that the world calls.
func (s *Set) bind(id block.ID) world.Behaviour {
	row := &s.table.blocks[id]
	bound := world.Behaviour{
		Added:          s.bindHook(row.Added),
		Removed:        s.bindHook(row.Removed),
		ScheduledTick:  s.bindHook(row.ScheduledTick),
		RandomTick:     s.bindHook(row.RandomTick),
		Idle:           row.Idle,
		Settled:        row.Settled,
		TicksAs:        row.TicksAs,
		WaitsForChunks: row.WaitsForChunks,
		HasSignal:      row.Signal != nil,
	}
	if HasData(id.With(0)) {
		bound.Added = s.addWithData
	}
	if row.NeighbourChanged != nil {
		bound.NeighbourChanged = func(pos geom.BlockPos, state block.State, by block.ID) { row.NeighbourChanged(s, pos, state, by) }
	}
	if row.Event != nil {
		bound.Event = func(event world.BlockEvent) bool { return row.Event(s, event) }
	}
	if row.Revive != nil {
		bound.Revive = func(pos geom.BlockPos, saved nbt.Compound) world.BlockEntity { return row.Revive(s, pos, saved) }
	}
	return bound
}

func (s *Set) bindHook(hook Hook) world.Hook {
	if hook == nil {
		return nil
	}
	return func(pos geom.BlockPos, state block.State) { hook(s, pos, state) }
}

// addWithData gives a new block its block entity first, so that Added finds it.
func (s *Set) addWithData(pos geom.BlockPos, state block.State) {
	s.LoadData(pos, nil)
	added := s.Row(state).Added
	if added != nil {
		added(s, pos, state)
	}
}

// Touched tells a block of an entity in its cell.
func (s *Set) Touched(e *entity.Entity, pos geom.BlockPos, state block.State) {
	touched := s.Row(state).Touched
	if touched != nil {
		touched(s, pos, state, e)
	}
}

// Feels reports whether a block has a use for Touched.
func (s *Set) Feels(state block.State) bool { return s.Row(state).Touched != nil }

// Trodden tells a block that something walks on it.
func (s *Set) Trodden(pos geom.BlockPos, state block.State) {
	trodden := s.Row(state).Trodden
	if trodden != nil {
		trodden(s, pos, state)
	}
}

// Landed tells a block of an entity whose fall has ended on it.
func (s *Set) Landed(e *entity.Entity, pos geom.BlockPos, fallDistance float32) {
	landed := s.Row(s.World.Block(pos)).Landed
	if landed != nil {
		landed(s, pos, e, fallDistance)
	}
}

// ArrowStruck tells a block of an arrow that has stuck in it.
func (s *Set) ArrowStruck(arrow, shooter *entity.Entity, pos geom.BlockPos) {
	shot := s.Row(s.World.Block(pos)).Shot
	if shot != nil {
		shot(s, pos, arrow, shooter)
	}
}
