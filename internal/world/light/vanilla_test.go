package light_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

type columns map[geom.ChunkPos]*chunk.Column

// load returns all of a save's columns, and the lit ones among eight lit neighbours.
func load(t *testing.T, archive savetest.Archive) (all columns, lit []geom.ChunkPos) {
	t.Helper()
	save := anvil.OpenRegions(new(savetest.Disk), savetest.Unpack(t, archive), anvil.ReadOnly, zap.NewNop())
	defer func() { _ = save.Close() }()
	saved, err := save.Chunks()
	if err != nil {
		t.Fatal(err)
	}
	all, litAround := columns{}, map[geom.ChunkPos]int{}
	for _, pos := range saved {
		c, err := save.ReadChunk(pos)
		if err != nil {
			t.Fatal(err)
		}
		all[pos] = c.Column
		for near := range pos.Around(1) {
			if c.Lit {
				litAround[near]++
			}
			if c.Lit && litAround[near] == 9 {
				lit = append(lit, near)
			}
		}
	}
	return all, lit
}

func (c columns) relit() columns {
	fresh := columns{}
	var lo, hi geom.ChunkPos
	for pos, col := range c {
		fresh[pos] = col.Clone()
		lo, hi = geom.ChunkPos{X: min(lo.X, pos.X), Z: min(lo.Z, pos.Z)}, geom.ChunkPos{X: max(hi.X, pos.X), Z: max(hi.Z, pos.Z)}
	}
	light.NewUpdater(func(pos geom.ChunkPos) *chunk.Column { return fresh[pos] }).Relight(lo, hi)
	return fresh
}

// A kind is sky light or block light.
type kind struct {
	name      string
	level     func(col *chunk.Column, x, y, z int) uint8
	tolerance float64
}

// obeysRule reports whether a cell's light follows from its block and its neighbours.
func (k kind) obeysRule(c columns, p geom.BlockPos) bool {
	at := func(p geom.BlockPos) int { return int(k.level(c[p.Chunk()], p.X, p.Y, p.Z)) }
	b := c[p.Chunk()].Block(p.X, p.Y, p.Z).Kind()
	due, cost := 0, max(int(b.LightOpacity), 1)
	if b.LightEmitted > 0 {
		cost = 1
	}
	if k.name == "block" {
		due = int(b.LightEmitted)
	} else if b.LightOpacity == 0 && at(p.Side(geom.Up)) == chunk.MaxLight {
		due = chunk.MaxLight
	}
	for face := geom.Down; face <= geom.East; face++ {
		due = max(due, at(p.Side(face))-cost)
	}
	return at(p) == due
}

// compare counts the cells in stored sections, and lists those that differ.
func (k kind) compare(stored, fresh columns, lit []geom.ChunkPos) (cells int, differing []geom.BlockPos) {
	for _, pos := range lit {
		theirs, ours := stored[pos], fresh[pos]
		for y := range chunk.Height {
			for i := 0; i < 16*16 && theirs.Section(y>>4) != nil; i++ {
				cells++
				if k.level(theirs, i, y, i>>4) != k.level(ours, i, y, i>>4) {
					differing = append(differing, pos.Block(i&15, y, i>>4))
				}
			}
		}
	}
	return cells, differing
}

// Vanilla's stored light is not all right by its own rule. Some is left over from
// blocks that have gone, such as 15 inside obsidian that was lava, and some never
// finished spreading, mostly around lava. So a few cells may differ, but only if
// ours obey the rule.
func TestFreshLightAgreesWithVanillas(t *testing.T) {
	savetest.SkipUnderRace(t)
	for _, archive := range []savetest.Archive{savetest.Survival189, savetest.Survival187} {
		t.Run(string(archive), func(t *testing.T) {
			if testing.Short() && archive == savetest.Survival187 {
				t.Skip("skipped: the larger save takes seconds")
			}
			stored, lit := load(t, archive)
			fresh := stored.relit()
			for _, k := range []kind{{"sky", light.Sky, 0.00005}, {"block", light.Block, 0.0012}} {
				cells, differing := k.compare(stored, fresh, lit)
				broken := 0
				for _, p := range differing {
					if !k.obeysRule(fresh, p) {
						t.Fatalf("our %s light at %v breaks the rule", k.name, p)
					}
					if !k.obeysRule(stored, p) {
						broken++
					}
				}
				t.Logf("%s light, %d chunks: %d of %d cells differ; vanilla breaks its rule at %d of them", k.name, len(lit), len(differing), cells, broken)
				if cells == 0 || float64(len(differing)) > k.tolerance*float64(cells) {
					t.Errorf("too much %s light differs", k.name)
				}
			}
		})
	}
}
