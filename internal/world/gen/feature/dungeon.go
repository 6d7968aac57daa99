package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/loot"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/tree"
)

// Dungeons makes some tries, of which few find a place.
func Dungeons(tries int) Step {
	return Step{"dungeons", func(p *Population) {
		for range tries {
			p.dungeon(p.inMiddle(p.between(0, chunk.Height)))
		}
	}}
}

const roomHeight = 4

// A room reaches some blocks from the middle of its floor. Its walls are one further out.
type room struct {
	middle geom.BlockPos
	x, z   int
}

func (r room) isWall(pos geom.BlockPos) bool {
	return abs(pos.X-r.middle.X) > r.x || abs(pos.Z-r.middle.Z) > r.z
}

func (p *Population) dungeon(middle geom.BlockPos) {
	r := room{middle, p.Intn(2) + 2, p.Intn(2) + 2}
	if !p.suitsDungeon(r) || p.IsReserved(gen.Between(middle.Add(-r.x-1, -1, -r.z-1), middle.Add(r.x+1, roomHeight, r.z+1))) {
		return
	}
	for dx := -r.x - 1; dx <= r.x+1; dx++ {
		for dy := roomHeight - 1; dy >= -1; dy-- {
			for dz := -r.z - 1; dz <= r.z+1; dz++ {
				p.buildDungeonCell(r, middle.Add(dx, dy, dz))
			}
		}
	}
	p.dungeonChest(r)
	p.dungeonChest(r)
	p.SetBlock(middle, block.MobSpawner.With(0))
	p.SetBlockEntity(middle, Spawner(random.Pick(p.Stream, "Skeleton", "Zombie", "Zombie", "Spider")))
}

// suitsDungeon wants a whole floor and ceiling, and a few ways in.
func (p *Population) suitsDungeon(r room) bool {
	openings := 0
	for pos := range geom.Cells(r.middle.Add(-r.x-1, 0, -r.z-1), r.middle.Add(r.x+1, 0, r.z+1)) {
		if !isSolid(p.under(pos)) || !isSolid(p.Block(pos.Add(0, roomHeight, 0))) {
			return false
		}
		if r.isWall(pos) && p.Block(pos) == 0 && p.over(pos) == 0 {
			openings++
		}
	}
	return openings >= 1 && openings <= 5
}

func (p *Population) buildDungeonCell(r room, pos geom.BlockPos) {
	here, isFloor := p.Block(pos), pos.Y < r.middle.Y
	switch {
	case here.Is(block.Chest):
	case !isFloor && !r.isWall(pos), !isSolid(p.under(pos)):
		p.flow().writeAndTell(pos, 0)
	case !isSolid(here):
	case isFloor && !p.OneIn(4):
		p.SetBlock(pos, block.MossyCobblestone.With(0))
	default:
		p.SetBlock(pos, block.Cobblestone.With(0))
	}
}

func (p *Population) dungeonChest(r room) {
	for range 3 {
		pos := r.middle.Add(p.Intn(2*r.x+1)-r.x, 0, p.Intn(2*r.z+1)-r.z)
		if p.Block(pos) != 0 || p.countSides(pos, isSolid) != 1 {
			continue
		}
		p.placeChest(pos)
		p.SetBlockEntity(pos, loot.Dungeon.Saved(p.Stream))
		return
	}
}

// placeChest turns a chest away from its one solid neighbour, or joins it to that.
func (p *Population) placeChest(pos geom.BlockPos) {
	facing := geom.North
	for _, side := range geom.Horizontals {
		beside := p.Block(pos.Side(side))
		if tree.IsFull(beside) {
			facing = side.Opposite()
		} else if beside.Is(block.Chest) {
			facing = p.facingOfPair(pos, side)
			p.SetBlock(pos.Side(side), block.Chest.With(int(facing)))
		}
	}
	p.SetBlock(pos, block.Chest.With(int(facing)))
}

func (p *Population) facingOfPair(pos geom.BlockPos, toOlder geom.Face) geom.Face {
	older, facing := pos.Side(toOlder), geom.North
	if toOlder == geom.North || toOlder == geom.South {
		facing = geom.West
	}
	isWalled := func(side geom.Face) bool {
		return tree.IsFull(p.Block(pos.Side(side))) || tree.IsFull(p.Block(older.Side(side)))
	}
	turns := p.Block(older).Meta() != int(facing)
	if isWalled(facing) != isWalled(facing.Opposite()) {
		turns = isWalled(facing)
	}
	if turns {
		return facing.Opposite()
	}
	return facing
}

// Spawner is the saved fields of a new spawner, for a mob's saved id.
func Spawner(species string) nbt.Compound {
	return nbt.Compound{
		{Name: "EntityId", Tag: nbt.String(species)},
		{Name: "Delay", Tag: nbt.Short(20)},
		{Name: "MinSpawnDelay", Tag: nbt.Short(200)},
		{Name: "MaxSpawnDelay", Tag: nbt.Short(800)},
		{Name: "SpawnCount", Tag: nbt.Short(4)},
		{Name: "MaxNearbyEntities", Tag: nbt.Short(6)},
		{Name: "RequiredPlayerRange", Tag: nbt.Short(16)},
		{Name: "SpawnRange", Tag: nbt.Short(4)},
	}
}
