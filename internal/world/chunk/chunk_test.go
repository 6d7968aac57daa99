package chunk

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"mc47/internal/block"
)

func TestPaletteGrowsAndShrinks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 47))
	var s Section
	var want [SectionCells]block.State
	// The counts straddle each index width, and the last outgrows any palette.
	for _, states := range []int{1, 2, 3, 4, 5, 16, 17, 256, 257, 1 << 16, 1} {
		for step, i := range random.Perm(SectionCells) {
			want[i] = block.State(random.IntN(states))
			s.SetBlock(i, want[i])
			if s.Block(i) != want[i] || step%512 == 0 && s.Blocks() != want {
				t.Fatalf("%d states: wrong after %d changes", states, step+1)
			}
		}
		if s.Blocks() != want || s.Empty() != (states == 1) || len(s.Palette()) > SectionCells+1 {
			t.Fatalf("%d states: empty %v, a palette of %d", states, s.Empty(), len(s.Palette()))
		}
		for _, state := range want[:64] {
			if !slices.Contains(s.Palette(), state) {
				t.Fatalf("the palette lacks %d", state)
			}
		}
	}
	s.SetBlocks(&want)
	if len(s.indices) != SectionCells/64 {
		t.Errorf("one state takes %d words", len(s.indices))
	}
}

const modelSections = 3

// model is the lowest sections of a column as plain arrays, by y<<8 | z<<4 | x.
type model struct {
	blocks               [modelSections * SectionCells]block.State
	blockLight, skyLight [modelSections * SectionCells]uint8
	biomes               Biomes
}

func (m *model) wire() (data []byte) {
	for _, state := range m.blocks {
		data = binary.LittleEndian.AppendUint16(data, uint16(state))
	}
	for _, light := range [][]uint8{m.blockLight[:], m.skyLight[:]} {
		for pair := range slices.Chunk(light, 2) {
			data = append(data, pair[0]|pair[1]<<4)
		}
	}
	return data
}

type modelled struct {
	column *Column
	model  *model
}

func (p modelled) change(random *rand.Rand) {
	x, y, z := random.IntN(64)-32, random.IntN(modelSections*16), random.IntN(64)-32
	cell, level := y*256+(z+32)%16*16+(x+32)%16, uint8(random.IntN(16))
	switch random.IntN(8) {
	case 0:
		p.model.blockLight[cell] = level
		p.column.Edit(y/16).BlockLight.Set(Index(x, y, z), level)
	case 1:
		p.model.skyLight[cell] = level
		p.column.Edit(y/16).SkyLight.Set(Index(x, y, z), level)
	case 2:
		p.model.biomes[cell%256] = level
		p.column.SetBiomes(p.model.biomes)
	default:
		p.model.blocks[cell] = block.State(random.IntN(40))
		p.column.SetBlock(x, y, z, p.model.blocks[cell])
	}
}

func TestClonesAgainstPlainArrays(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 47))
	for range 3 {
		first := modelled{new(Column), new(model)}
		for i := range first.model.skyLight {
			first.model.skyLight[i] = MaxLight
		}
		family, versions := []modelled{first}, map[uint64]model{}
		for range 300 {
			p := family[random.IntN(len(family))]
			if random.IntN(40) == 0 {
				family = append(family, modelled{p.column.Clone(), new(*p.model)})
			}
			if earlier, seen := versions[p.column.Version()]; seen && earlier != *p.model {
				t.Fatal("two contents share a version")
			}
			versions[p.column.Version()] = *p.model
			p.change(random)
		}
		for i, p := range family {
			if !bytes.Equal(p.column.AppendSections(nil, 1<<modelSections-1), p.model.wire()) || p.column.Biomes() != p.model.biomes {
				t.Fatalf("column %d of %d differs from its model", i, len(family))
			}
		}
	}
}

func TestVersionOutlastsWhatChangesNothing(t *testing.T) {
	var c Column
	c.SetBlock(0, 0, 0, 16)
	before := c.Version()
	c.SetBlock(0, 0, 0, 16)
	c.SetBlock(0, 100, 0, 0)
	if c.Clone().Version() != before || c.Version() != before || c.Section(6) != nil {
		t.Error("the column has changed")
	}
}

func TestTemplateIsClonedByManyAtOnce(t *testing.T) {
	var template Column
	template.SetBlock(0, 0, 0, 16)
	template.Clone()
	var workers sync.WaitGroup
	for i := range 8 {
		workers.Go(func() { template.Clone().SetBlock(0, 0, 0, block.State(i)) })
	}
	workers.Wait()
	if template.Block(0, 0, 0) != 16 {
		t.Error("the template has changed")
	}
}

func TestTopAndFilled(t *testing.T) {
	var c Column
	for y, state := range map[int]block.State{15: 1, 128: 1, 255: 2} {
		c.SetBlock(-1, y, 17, state)
	}
	c.SetBlock(-1, 128, 17, 0)
	for state, want := range []int{0, 16, 256} {
		if got := c.Top(15, 1, func(s block.State) bool { return int(s) == state }); got != want {
			t.Errorf("the top of state %d is %d, want %d", state, got, want)
		}
	}
	if c.Filled() != 0x8001 || c.Block(-1, -1, 17) != 0 || c.Block(-1, Height, 17) != 0 {
		t.Errorf("filled %#x, or blocks outside the world", c.Filled())
	}
	data := c.AppendSections(nil, 0x8000)
	if len(data) != 2*SectionCells+2*LightBytes || data[2*0xF1F] != 2 {
		t.Errorf("the top section alone takes %d bytes, or lacks its block", len(data))
	}
}

func TestLightOf(t *testing.T) {
	for _, c := range []struct {
		all, last byte
		uniform   bool
	}{{0x77, 0x77, true}, {0x12, 0x12, false}, {0x77, 0x87, false}} {
		levels := bytes.Repeat([]byte{c.all}, LightBytes)
		levels[LightBytes-1] = c.last
		l := LightOf((*[LightBytes]byte)(levels))
		if !bytes.Equal(l.AppendTo(nil), levels) || (l.levels == nil) != c.uniform {
			t.Errorf("%+v was not kept, or not compactly", c)
		}
		clear(levels)
		if l.At(0) != c.all&15 || l.At(SectionCells-1) != c.last>>4 {
			t.Errorf("%+v: levels %d and %d", c, l.At(0), l.At(SectionCells-1))
		}
	}
}
