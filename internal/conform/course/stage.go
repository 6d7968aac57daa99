package course

import (
	"fmt"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/trace"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
)

// Stage returns a model client at the start of a course, in the course's world.
func Stage(c *trace.Course) (*client.Client, error) {
	mode, known := map[string]client.GameMode{
		"survival": client.Survival, "creative": client.Creative, "adventure": client.Adventure, "spectator": client.Spectator,
	}[c.GameMode]
	if !known {
		return nil, fmt.Errorf("there is no game mode %q", c.GameMode)
	}
	model := client.New()
	if err := receive(model, opening(c, mode)); err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	if err := rest(model, &c.Start); err != nil {
		return nil, fmt.Errorf("the start: %w", err)
	}
	return model, build(model.World, c)
}

// opening is what a server would have sent before the first tick.
func opening(c *trace.Course, mode client.GameMode) []packet.Packet {
	start := &c.Start
	packets := []packet.Packet{
		&packet.JoinGame{Entity: c.Entity, Gamemode: uint8(mode)},
		&packet.Teleport{Vec: start.Pos},
		&packet.Health{Health: start.Health, Food: int32(start.Food)},
		&packet.Attributes{Entity: c.Entity, Attributes: []packet.Attribute{{Key: client.SpeedKey, Base: start.MovementSpeed}}},
		&packet.SetSlot{Slot: client.HotbarSlot, Item: start.Held},
		&packet.SetSlot{Slot: client.BootsSlot, Item: boots(start.DepthStrider)},
	}
	for _, e := range start.Effects {
		packets = append(packets, &packet.AddEffect{Entity: c.Entity, Effect: e.Effect, Amplifier: e.Amplifier})
	}
	if c.Other != nil {
		packets = append(packets, appear(c.Other.Entity, c.Other.Pos)...)
	}
	return packets
}

func boots(depthStrider int) item.Stack {
	const diamondBoots = 313
	var enchantment, tag nbt.Compound
	enchantment.Set("id", nbt.Short(client.DepthStriderEnchantment))
	enchantment.Set("lvl", nbt.Short(depthStrider))
	tag.Set("ench", nbt.ListOf(enchantment))
	return item.Stack{ID: diamondBoots, Count: 1, Tag: item.NewTag(tag)}
}

// appear shows a client another player.
func appear(id packet.EntityID, pos geom.Vec) []packet.Packet {
	return []packet.Packet{
		&packet.TabList{Action: packet.TabAdd, Entries: []packet.TabEntry{{Name: trace.CourseOther}}},
		&packet.SpawnPlayer{Entity: id, Fixed: packet.FixedOf(pos)},
	}
}

// rest sets what no packet can.
func rest(model *client.Client, start *trace.Start) error {
	const rounding = 1e-6
	p := &model.Player
	if start.Box.Min.DistSq(p.Box.Min)+start.Box.Max.DistSq(p.Box.Max) > rounding {
		return fmt.Errorf("the box is not that of a player at %s", spellVec(start.Pos))
	}
	p.Box, p.Motion, p.Look, p.OnGround = start.Box, start.Motion, start.Look, start.OnGround
	model.HeadYaw = start.Yaw
	model.Reported = client.Reported{Pos: start.Pos, Look: start.Look, TicksSincePosition: start.TicksSincePosition}
	return client.Usable(p)
}

// build loads the columns around the recorded path.
func build(w *client.World, c *trace.Course) error {
	flat := gen.Superflat()
	path := []geom.Vec{c.Start.Pos}
	for i := range c.Ticks {
		path = append(path, c.Ticks[i].Pos)
	}
	for _, point := range path {
		for pos := range point.Chunk().Around(1) {
			if !w.Lacks(pos) {
				continue
			}
			column := flat.Shape(pos)
			for _, f := range c.Blocks {
				fill(column, pos, f)
			}
			if err := w.Load(pos, column); err != nil {
				return err
			}
		}
	}
	return nil
}

// fill sets the part of a box that lies in a column.
func fill(column *chunk.Column, pos geom.ChunkPos, f trace.Fill) {
	lo, hi := pos.Block(0, 0, 0), pos.Block(15, chunk.Height-1, 15)
	lo = geom.BlockPos{X: max(lo.X, f.Min.X), Y: max(lo.Y, f.Min.Y), Z: max(lo.Z, f.Min.Z)}
	hi = geom.BlockPos{X: min(hi.X, f.Max.X), Y: min(hi.Y, f.Max.Y), Z: min(hi.Z, f.Max.Z)}
	for cell := range geom.Cells(lo, hi) {
		column.SetBlock(cell.X, cell.Y, cell.Z, f.State)
	}
}
