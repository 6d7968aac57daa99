package world

import (
	"errors"
	"fmt"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/save"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// Template is a box of blocks and entities in a void, from which arenas are made. It never changes.
type Template struct {
	level  anvil.Level
	chunks map[geom.ChunkPos]*anvil.Chunk
}

// EmptyTemplate is a void at a lasting noon.
func EmptyTemplate() *Template {
	const noon, seaLevel = 6000, 64
	level := anvil.NewLevel("arena", 0)
	level.DayTime, level.Spawn, level.Difficulty = noon, geom.BlockPos{Y: seaLevel}, int(Normal)
	level.Rules.Set(string(DoDaylightCycle), "false")
	return &Template{level: arenaLevel(level)}
}

// arenaLevel keeps a world's rules, time and spawn point, but has no ground of its own, no rain and no natural mobs.
// A death there bans nobody.
func arenaLevel(level anvil.Level) anvil.Level {
	const never = 1 << 30 // ticks
	level.Generator, level.GeneratorOptions, level.Player = "flat", voidPreset, nil
	level.Hardcore = false
	level.Weather = anvil.Weather{ClearTime: never}
	level.Rules.Set(string(DoMobSpawning), "false")
	return level
}

// Copy makes a template of the cells from lo to hi, whose chunks have to be loaded.
func (w *World) Copy(lo, hi geom.BlockPos) (*Template, error) {
	level := w.LevelDat()
	level.GameType, level.Difficulty = w.GameMode, int(w.Difficulty)
	return newTemplate(level, box{lo, hi}, func(pos geom.ChunkPos) (*anvil.Chunk, error) {
		c := w.find(pos)
		if c == nil || c.damaged {
			return nil, ErrUnreadable
		}
		return c.snapshot(w.savedLife(c)).Clone(), nil
	})
}

// ReadTemplate is Copy for the overworld of a save on the disk, which it leaves as it is. It blocks.
func ReadTemplate(dir string, lo, hi geom.BlockPos) (*Template, error) {
	folder, err := save.OpenReadOnly(dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = folder.Close() }()
	level, _ := folder.Level()
	return newTemplate(level, box{lo, hi}, folder.Regions(Overworld.Folder).ReadChunk)
}

func newTemplate(level anvil.Level, cells box, read func(geom.ChunkPos) (*anvil.Chunk, error)) (*Template, error) {
	t := &Template{level: arenaLevel(level), chunks: map[geom.ChunkPos]*anvil.Chunk{}}
	lo, hi := cells.lo.Chunk(), cells.hi.Chunk()
	columns := map[geom.ChunkPos]*chunk.Column{}
	for pos := range withRing(lo, hi) {
		columns[pos] = new(chunk.Column) // the void lets light in from the side
	}
	for pos := range geom.Chunks(lo, hi) {
		c, err := read(pos)
		if errors.Is(err, anvil.ErrAbsent) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("chunk %d, %d: %w", pos.X, pos.Z, err)
		}
		cells.crop(c)
		t.chunks[pos], columns[pos] = c, c.Column
	}
	light.NewUpdater(func(pos geom.ChunkPos) *chunk.Column { return columns[pos] }).Relight(lo, hi)
	for _, c := range t.chunks {
		c.Column, c.Lit = c.Column.Clone(), true // a clone may be cloned on any goroutine
	}
	return t, nil
}

// box is the cells from lo to hi.
type box struct{ lo, hi geom.BlockPos }

func (b box) holds(p geom.BlockPos) bool {
	return b.lo.X <= p.X && p.X <= b.hi.X && b.lo.Y <= p.Y && p.Y <= b.hi.Y && b.lo.Z <= p.Z && p.Z <= b.hi.Z
}

// crop takes out of a chunk all that is outside the box.
func (b box) crop(c *anvil.Chunk) {
	for i := range chunk.Sections {
		lo, hi := c.Pos.Block(0, 16*i, 0), c.Pos.Block(15, 16*i+15, 15)
		if c.Column.Section(i) == nil || b.holds(lo) && b.holds(hi) {
			continue
		}
		for cell := range geom.Cells(lo, hi) {
			if !b.holds(cell) {
				c.Column.SetBlock(cell.X, cell.Y, cell.Z, 0)
			}
		}
	}
	c.BlockEntities = slices.DeleteFunc(c.BlockEntities, b.lacksCell)
	c.Ticks = slices.DeleteFunc(c.Ticks, b.lacksCell)
	c.Entities = slices.DeleteFunc(c.Entities, b.lacksEntity)
	c.Updates = nil
}

func (b box) lacksCell(saved nbt.Compound) bool {
	x, _ := nbt.Number[int](saved, "x")
	y, _ := nbt.Number[int](saved, "y")
	z, _ := nbt.Number[int](saved, "z")
	return !b.holds(geom.BlockPos{X: x, Y: y, Z: z})
}

func (b box) lacksEntity(saved nbt.Compound) bool {
	pos := nbt.Items[nbt.Double](saved, "Pos")
	return len(pos) != 3 || !b.holds(geom.Vec{X: float64(pos[0]), Y: float64(pos[1]), Z: float64(pos[2])}.Block())
}
