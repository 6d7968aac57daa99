package goldentest

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
)

var everyStep = flag.Bool("steps", false, "compare the blocks after every step of a population, not only after the last")

// Population is one area, populated alone.
type Population struct {
	Case
	State  uint64
	Steps  []Step
	Blocks []string // the chunks' hashes at the end, by x and z; in the Nether from one chunk before the area
	Chests []struct {
		At    [3]int
		Items json.RawMessage
	}
	Spawners []struct {
		At     [3]int
		Entity string
	}
}

// Step is what one step of a population drew and wrote.
type Step struct {
	Step    string
	State   *uint64 // nil after the animals, which the seed does not fix
	Count   int
	Hash    string
	Changes []uint16
}

// Snapshot is the blocks of an area's four chunks, by y, z and x.
func Snapshot(area *gen.Area) []block.State {
	blocks, corner := make([]block.State, 32*32*chunk.Height), area.Corner()
	for i := range blocks {
		blocks[i] = area.Block(corner.Add(i&31, i>>10, i>>5&31))
	}
	return blocks
}

// Changes lists x, y, z and the new block of each cell that differs between two snapshots.
func Changes(before, after []block.State) (changes []uint16) {
	for i, state := range after {
		if state != before[i] {
			changes = append(changes, uint16(i&31), uint16(i>>10), uint16(i>>5&31), uint16(state))
		}
	}
	return changes
}

// Check has a population take each of vanilla's steps, after which run returns the stream's state.
func (want *Population) Check(t *testing.T, area *gen.Area, bare [2][2]*chunk.Column, run func(step string) uint64) {
	t.Helper()
	var blocks []block.State
	if *everyStep {
		blocks = Snapshot(area)
	}
	for _, step := range want.Steps {
		what := want.Name() + ", " + step.Step
		state := run(step.Step)
		if step.State != nil && !Same(t, what+", state", state, *step.State) {
			return
		}
		if *everyStep && !step.checkChanges(t, what, &blocks, area) {
			return
		}
	}
	side := int(math.Sqrt(float64(len(want.Blocks))))
	for i, hash := range want.Blocks {
		corner := area.Corner().Add(16*(i/side+2-side), 0, 16*(i%side+2-side))
		cells := make([]block.State, 16*16*chunk.Height)
		for cell := range cells {
			cells[cell] = area.Block(corner.Add(cell&15, cell>>8, cell>>4&15))
		}
		Same(t, fmt.Sprintf("%s, chunk %d (-steps tells more)", want.Name(), i), Hash(cells), hash)
	}
	want.checkBlockEntities(t, area, bare)
}

func (want *Step) checkChanges(t *testing.T, what string, blocks *[]block.State, area *gen.Area) bool {
	t.Helper()
	before := *blocks
	*blocks = Snapshot(area)
	changes := Changes(before, *blocks)
	if want.Changes != nil {
		SameList(t, what+", changes", slices.Collect(cells(changes)), slices.Collect(cells(want.Changes)))
	}
	return Same(t, what+", count", len(changes)/4, want.Count) && (want.Count == 0 || Same(t, what, Hash(changes)[:16], want.Hash))
}

func cells(changes []uint16) func(func([4]uint16) bool) {
	return func(yield func([4]uint16) bool) {
		for change := range slices.Chunk(changes, 4) {
			if !yield([4]uint16(change)) {
				return
			}
		}
	}
}

func (want *Population) checkBlockEntities(t *testing.T, area *gen.Area, bare [2][2]*chunk.Column) {
	t.Helper()
	got := map[[3]int]nbt.Compound{}
	for dx, row := range area.Patches() {
		for dz, patch := range row {
			for _, saved := range gen.Merge(bare[dx][dz], patch).BlockEntities {
				at := func(axis string) int { n, _ := nbt.Number[int](saved, axis); return n }
				pos := geom.BlockPos{X: at("x"), Y: at("y"), Z: at("z")}.Add(-16*int(want.CX), 0, -16*int(want.CZ))
				got[[3]int{pos.X, pos.Y, pos.Z}] = saved
			}
		}
	}
	Same(t, want.Name()+", block entities", len(got), len(want.Chests)+len(want.Spawners))
	for _, chest := range want.Chests {
		SameItems(t, want.Name()+", chest", got[chest.At], chest.Items)
	}
	for _, spawner := range want.Spawners {
		entity, _ := nbt.Get[nbt.String](got[spawner.At], "EntityId")
		Same(t, want.Name()+", spawner", string(entity), spawner.Entity)
	}
}

// SameItems compares a saved container with a list of slot, item, metadata, count and any enchantments.
func SameItems(t *testing.T, what string, container nbt.Compound, want json.RawMessage) {
	t.Helper()
	var got, listed [][]any
	for _, saved := range nbt.Items[nbt.Compound](container, "Items") {
		slot, _ := nbt.Number[int](saved, "Slot")
		stack, _ := item.Load(saved)
		row := []any{slot, stack.ID, stack.Damage, stack.Count}
		if stack.Tag != nil {
			row = append(row, Enchantments(stack))
		}
		got = append(got, row)
	}
	err := json.Unmarshal(want, &listed)
	if err != nil {
		t.Fatal(err)
	}
	gotText, _ := json.Marshal(got)
	wantText, _ := json.Marshal(listed)
	Same(t, what, string(gotText), string(wantText))
}

// Enchantments lists a book's as id and level.
func Enchantments(book item.Stack) (pairs [][2]int) {
	for _, e := range book.Enchantments() {
		pairs = append(pairs, [2]int{int(e.ID), e.Level})
	}
	return pairs
}
