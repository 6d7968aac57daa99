package container

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

const (
	beaconPeriod      = 80  // ticks between two refreshes
	beaconEffectTicks = 180 // for which its effects last
	fullPyramid       = 4
)

var pyramidBlocks = []block.ID{block.IronBlock, block.GoldBlock, block.EmeraldBlock, block.DiamondBlock}

type beacon struct {
	*inventory.Beacon
	set *behaviour.Set
	pos geom.BlockPos
}

func defineBeacon(t *behaviour.Table) {
	revive := func(s *behaviour.Set, pos geom.BlockPos, saved nbt.Compound) world.BlockEntity {
		return &beacon{inventory.LoadBeacon(saved), s, pos}
	}
	row := behaviour.ContainerBlock(revive, openBeacon)
	row.Signal = nil
	row.Blank = func(block.State) nbt.Compound {
		return nbt.Compound{{Name: "Lock", Tag: nbt.String("")}, {Name: "Levels", Tag: nbt.Int(-1)}}
	}
	row.NeighbourChanged = behaviour.OnAnyUpdate(func(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
		refreshBeacon(s, pos)
		s.World.AddBlockEvent(world.BlockEvent{Pos: pos, Block: block.Beacon, Action: 1})
	})
	row.Event = func(s *behaviour.Set, event world.BlockEvent) bool {
		refreshBeacon(s, event.Pos)
		return true
	}
	t.Define(block.Beacon, row)
	for _, id := range []block.ID{block.StainedGlass, block.StainedGlassPane} {
		t.Define(id, behaviour.Block{Added: refreshBeaconsBelow, Removed: refreshBeaconsBelow})
	}
}

func openBeacon(s *behaviour.Set, c behaviour.Click) {
	b := behaviour.BlockEntityAt[*beacon](s, c.Pos)
	returnPayment := func(viewers int) {
		if viewers < 0 && s.World.BlockEntity(c.Pos) == b { // one that replaces it has taken the payment over
			c.Player.Drop(b.Slots[0].Take(b.Slots[0].Size()))
			s.World.Rouse(c.Pos)
		}
	}
	s.OpenContainer(c.Player, inventory.Screen{Type: "minecraft:beacon", Title: "container.beacon", Window: b.Window, Viewers: returnPayment}, c.Pos)
}

func refreshBeacon(s *behaviour.Set, pos geom.BlockPos) {
	b, found := s.World.BlockEntity(pos).(*beacon)
	if found && s.World.Active(pos.Chunk()) {
		b.refresh()
	}
}

// refreshBeaconsBelow passes over the sections without a beacon, so that a fill of glass stays cheap.
func refreshBeaconsBelow(s *behaviour.Set, glass geom.BlockPos, _ block.State) {
	column := s.World.Column(glass.Chunk())
	for pos := glass.Side(geom.Down); pos.Y >= 0; pos.Y-- {
		section := column.Section(pos.Y >> 4)
		if section == nil || !slices.ContainsFunc(section.Palette(), block.Beacon.Matches) {
			pos.Y &^= 15
		} else if s.World.Block(pos).Is(block.Beacon) {
			refreshBeacon(s, pos)
		}
	}
}

// Shown leaves out the payment.
func (b *beacon) Shown() (world.Display, nbt.Compound) {
	shown := b.Saved()
	shown.Delete("Items")
	return world.DisplayBeacon, shown
}

func (b *beacon) Tick() {
	if b.set.World.Age%beaconPeriod == 0 {
		b.refresh()
	}
}

func (b *beacon) refresh() {
	before := b.Levels
	b.Levels = b.countLayers()
	if b.Levels > 0 && b.roofed() {
		b.Levels = 0
	}
	if b.Levels == fullPyramid && before < fullPyramid {
		pyramid := geom.Box{Min: b.pos.Add(0, -fullPyramid, 0).Corner(), Max: b.pos.Corner()}
		b.visitPlayers(pyramid.Grow(10, 5, 10), func(p *entity.Player) { p.Count(stat.FullBeacon, 1) })
	}
	if b.Levels > 0 && b.Primary != 0 {
		b.giveEffects()
	}
}

func (b *beacon) countLayers() int {
	for layer := 1; layer <= fullPyramid; layer++ {
		for cell := range geom.Cells(b.pos.Add(-layer, -layer, -layer), b.pos.Add(layer, -layer, layer)) {
			if !slices.Contains(pyramidBlocks, b.set.World.Block(cell).ID()) {
				return layer - 1
			}
		}
	}
	return fullPyramid
}

// roofed overlooks bedrock, so that a beacon works in the Nether.
func (b *beacon) roofed() bool {
	stopsBeam := func(s block.State) bool { return s.Kind().LightOpacity >= chunk.MaxLight && !s.Is(block.Bedrock) }
	return b.set.World.Column(b.pos.Chunk()).Top(b.pos.X, b.pos.Z, stopsBeam) > b.pos.Y+1
}

func (b *beacon) giveEffects() {
	primary := item.Effect{ID: b.Primary, Ticks: beaconEffectTicks, Ambient: true}
	secondary := item.Effect{ID: b.Secondary, Ticks: beaconEffectTicks, Ambient: true}
	if b.Levels == fullPyramid && b.Secondary == b.Primary {
		primary.Amplifier = 1
	}
	givesBoth := b.Levels == fullPyramid && b.Secondary != b.Primary && b.Secondary != 0
	reach := float64(10 + 10*b.Levels)
	b.visitPlayers(b.pos.Box().Grow(reach, reach, reach).Sweep(geom.Vec{Y: chunk.Height}), func(p *entity.Player) {
		p.AddEffect(primary)
		if givesBoth {
			p.AddEffect(secondary)
		}
	})
}

func (b *beacon) visitPlayers(region geom.Box, visit func(*entity.Player)) {
	for _, p := range b.set.Level.Players() {
		if p.Mode != entity.Spectator && p.Box.Overlaps(&region) {
			visit(p)
		}
	}
}
