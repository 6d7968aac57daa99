package gen

import (
	"math/bits"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// Patch is what one area's population does to one chunk. It never changes, so
// goroutines may share it.
type Patch struct {
	changes                        []change // from the bottom up
	entities, blockEntities, ticks []placed
}

type change struct {
	cell  uint16 // y<<8 | z<<4 | x
	state block.State
}

// Patches ends the area's use, and returns its work by chunk, as NewArea's bare.
func (a *Area) Patches() (patches [2][2]*Patch) {
	for dx := range 2 {
		for dz := range 2 {
			patches[dx][dz] = a.patch(1+dx, 1+dz)
		}
	}
	for i := range a.sections {
		for k := range a.sections[i] {
			release(&a.sections[i][k])
		}
	}
	return patches
}

func release(sections *[chunk.Sections]*unpacked) {
	for y, d := range sections {
		if d != nil {
			spareSections.Put(d)
			sections[y] = nil
		}
	}
}

func (a *Area) patch(i, k int) *Patch {
	pos := a.corner.Add(i*16, 0, k*16).Chunk()
	changes := changesIn(&a.sections[i][k])
	for _, c := range changes {
		if c.state.Is(block.Gravel) || c.state.Is(block.Sand) {
			a.letFall(pos.Block(int(c.cell&15), int(c.cell>>8), int(c.cell>>4&15)))
		}
	}
	return &Patch{changes, within(pos, a.entities), within(pos, a.blockEntities), within(pos, a.ticks)}
}

// letFall schedules the tick of sand or gravel, if that would do anything.
func (a *Area) letFall(pos geom.BlockPos) {
	const fallDelay = 2
	below := a.Block(pos.Side(geom.Down))
	if pos.Y > 0 && (below == 0 || below.Kind().Liquid) {
		a.Schedule(pos, fallDelay)
	}
}

func changesIn(sections *[chunk.Sections]*unpacked) []change {
	count := 0
	for _, d := range sections {
		for i := 0; d != nil && i < len(d.written); i++ {
			count += bits.OnesCount64(d.written[i])
		}
	}
	changes := make([]change, 0, count)
	for y, d := range sections {
		for i := 0; d != nil && i < len(d.written); i++ {
			for word := d.written[i]; word != 0; word &= word - 1 {
				cell := i<<6 | bits.TrailingZeros64(word)
				changes = append(changes, change{uint16(y<<12 | cell), d.cells[cell]})
			}
		}
	}
	return changes
}

func within(pos geom.ChunkPos, all []placed) []placed {
	return slices.DeleteFunc(slices.Clone(all), func(p placed) bool { return p.pos.Chunk() != pos })
}
