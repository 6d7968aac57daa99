package redstone

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const (
	triggeredBit   = 8
	dispenserDelay = 4
	dispenserSlots = 9
)

func defineDispensers(t *behaviour.Table) {
	t.Define(block.Dispenser, dispenser("dispenser", dispense))
	t.Define(block.Dropper, dispenser("dropper", drop))
	t.DefineItem(item.Arrow, behaviour.Item{Dispense: behaviour.Launching(entity.ArrowKind)})
	t.DefineItem(item.ID(block.Pumpkin), behaviour.Item{Dispense: dispensePumpkin})
	t.DefineItem(item.Skull, behaviour.Item{Dispense: dispenseSkull})
}

// dispenseSkull only ever sets it on the body of a wither.
func dispenseSkull(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	const upright, stepsPerQuarter = 1, 4
	front := d.Pos.Side(d.Facing)
	placed := s.IsAir(front) && s.World.Editable(front) && mob.TopsWither(s.World, *d.Stack, front)
	if placed {
		quarter := max(slices.Index(entity.Facings[:], d.Facing.Opposite()), 0)
		s.World.SetBlock(front, block.Skull.With(upright))
		s.LoadData(front, nbt.Compound{{Name: "SkullType", Tag: nbt.Byte(d.Stack.Damage)}, {Name: "Rot", Tag: nbt.Byte(quarter * stepsPerQuarter)}})
		d.Stack.Take(1)
		mob.BuildWither(s.Level, front)
	}
	return s.DispenseOutcome(item.Skull, placed)
}

// dispensePumpkin only ever sets it on the body of a golem.
func dispensePumpkin(s *behaviour.Set, d behaviour.Dispensing) behaviour.DispenseSound {
	front := d.Pos.Side(d.Facing)
	placed := s.IsAir(front) && s.World.Editable(front) && mob.CompletesGolem(s.World, front)
	if placed {
		d.Stack.Take(1)
		s.World.SetBlock(front, block.Pumpkin.With(0))
	}
	return s.DispenseOutcome(item.ID(block.Pumpkin), placed)
}

func dispenser(name string, act func(*behaviour.Set, behaviour.Dispensing)) behaviour.Block {
	revive := func(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return new(inventory.LoadContainer(saved, dispenserSlots))
	}
	row := behaviour.FacingAway(behaviour.ContainerBlock(revive, openSlots(name)))
	turn := row.Added
	row.Added = func(s *behaviour.Set, pos geom.BlockPos, state block.State) {
		state = state.WithBit(triggeredBit, false)
		s.World.SetBlockQuietly(pos, state)
		turn(s, pos, state)
	}
	row.NeighbourChanged = updateDispenser
	row.ScheduledTick = func(s *behaviour.Set, pos geom.BlockPos, state block.State) { trigger(s, pos, state, act) }
	return row
}

func openSlots(name string) func(*behaviour.Set, behaviour.Click) {
	return func(s *behaviour.Set, c behaviour.Click) {
		slots := behaviour.BlockEntityAt[behaviour.Container](s, c.Pos).Contents().Slots
		screen := inventory.Screen{Type: "minecraft:" + name, Title: "container." + name, Window: behaviour.StorageWindow(slots)}
		s.OpenContainer(c.Player, screen, c.Pos)
	}
}

// spoutOf is the way that a dispenser, a dropper or a hopper points.
func spoutOf(state block.State) geom.Face { return geom.Face(state.Valid().Meta() & 7) }

// updateDispenser heeds the power of the cell above too.
func updateDispenser(s *behaviour.Set, pos geom.BlockPos, state block.State, _ block.ID) {
	fed := s.Powered(pos) || s.Powered(pos.Side(geom.Up))
	if fed && !state.HasBit(triggeredBit) {
		s.World.Schedule(pos, state.ID(), dispenserDelay, 0)
	}
	s.World.SetBlockUnseen(pos, state.WithBit(triggeredBit, fed))
}

func trigger(s *behaviour.Set, pos geom.BlockPos, state block.State, act func(*behaviour.Set, behaviour.Dispensing)) {
	d := behaviour.Dispensing{Pos: pos, Facing: spoutOf(state), Slots: behaviour.BlockEntityAt[behaviour.Container](s, pos).Contents().Slots}
	filled := 0
	for i := range d.Slots {
		if d.Slots[i].Empty() {
			continue
		}
		filled++
		if s.OneIn(filled) {
			d.Stack = &d.Slots[i]
		}
	}
	if filled == 0 || s.World.StandIn(d.Front().Box()) || !s.MayMove(*d.Stack, 1, d.Front()) {
		s.Level.WorldEffect(int(behaviour.DispenseFailed), pos, 0, nil)
		return
	}
	act(s, d)
	s.ContentsChanged(pos)
}

func dispense(s *behaviour.Set, d behaviour.Dispensing) {
	use := s.ItemRow(d.Stack.ID).Dispense
	if use == nil {
		use = (*behaviour.Set).Eject
	}
	s.ShowDispensing(d, use(s, d))
}

// drop hands an item to a container in silence, or keeps it if it does not fit.
func drop(s *behaviour.Set, d behaviour.Dispensing) {
	target := s.StoreAt(d.Front().Corner())
	if target.Exists() {
		target.TakeOne(d.Stack, d.Facing.Opposite())
	} else {
		s.ShowDispensing(d, s.Eject(d))
	}
}
