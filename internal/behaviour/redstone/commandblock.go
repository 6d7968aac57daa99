package redstone

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// triggered is the bit of a command block that has seen its power.
const triggered = 1

// commandBlock is the block entity.
type commandBlock struct {
	entity.StoredCommand
	stored nbt.Compound // what it was loaded from, for the tags that mean nothing here
}

func defineCommandBlock(t *behaviour.Table) {
	t.Define(block.CommandBlock, behaviour.Block{
		NeighbourChanged: behaviour.OnAnyUpdate(feelCommandPower), ScheduledTick: runCommandBlock, Signal: commandSuccesses,
		Placed: nameCommandBlock, Revive: reviveCommandBlock,
		// A client in creative opens the editor by itself.
		Activate: func(_ *behaviour.Set, c behaviour.Click) bool { return c.Player.Mode == entity.Creative },
	})
}

func reviveCommandBlock(_ *behaviour.Set, _ geom.BlockPos, saved nbt.Compound) world.BlockEntity {
	return &commandBlock{entity.LoadStoredCommand(saved), saved}
}

func (b *commandBlock) Saved() nbt.Compound {
	saved := slices.Clone(b.stored)
	b.Save(&saved)
	return saved
}

func (b *commandBlock) Shown() (world.Display, nbt.Compound) {
	shown := nbt.Compound{{Name: "id", Tag: nbt.String("Control")}}
	b.Save(&shown)
	return world.DisplayCommandBlock, shown
}

func (b *commandBlock) Command() *entity.StoredCommand { return &b.StoredCommand }

func feelCommandPower(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	powered := s.Powered(pos)
	if powered == state.HasBit(triggered) {
		return
	}
	s.World.SetBlockUnseen(pos, state.FlipBit(triggered))
	if powered {
		s.World.Schedule(pos, block.CommandBlock, 1, 0)
	}
}

func runCommandBlock(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
	b := behaviour.BlockEntityAt[*commandBlock](s, pos)
	replied := b.Run(s.Level.SenderAt(entity.BlockSender, b.Name, pos))
	now, _ := s.World.BlockEntity(pos).(*commandBlock)
	if now != nil && now != b { // its own blockdata or stats has loaded it anew
		now.Successes = b.Successes
	}
	if replied {
		s.World.Resend(pos)
	}
	s.World.NotifyComparators(pos, block.CommandBlock)
}

func commandSuccesses(s *behaviour.Set, pos geom.BlockPos) int {
	b := behaviour.BlockEntityAt[*commandBlock](s, pos)
	return max(0, b.Successes) // uncapped, so that a comparator can subtract from it
}

func nameCommandBlock(s *behaviour.Set, _ *entity.Player, pos geom.BlockPos, stack item.Stack) {
	b := behaviour.BlockEntityAt[*commandBlock](s, pos)
	name, named := nbt.Get[nbt.String](stack.Part("display"), "Name")
	if named {
		b.Name = string(name)
	}
	b.Tracking = s.World.Rules.On(world.SendCommandFeedback)
}
