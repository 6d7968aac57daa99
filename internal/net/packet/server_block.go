package packet

import (
	"fmt"
	"math/bits"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/wire"
)

// Chunk is S21. With Full set and no sections it unloads the column.
//
// Chunk and Chunks end in their data, so a sender may leave Data out and
// splice cached parts on (wire.Threshold.AppendSpliced).
type Chunk struct {
	geom.ChunkPos
	Full     bool
	Sections uint16 `trace:"mask"` // a bit for each section in Data
	Size     int32  // of Data
	Data     []byte
}

func (*Chunk) ID() int32 { return 0x21 }
func (p *Chunk) Fields(c *wire.Codec) {
	chunkPosFields(c, &p.ChunkPos)
	c.Bool(&p.Full)
	c.U16(&p.Sections)
	c.VarInt(&p.Size)
	c.Rest(&p.Data, wire.MaxPacket)
	if (c.Reading() || len(p.Data) > 0) && len(p.Data) != int(p.Size) {
		c.Fail(fmt.Errorf("%d bytes of chunk data where %d were announced", len(p.Data), p.Size))
	}
}

func chunkPosFields(c *wire.Codec, pos *geom.ChunkPos) { c.I32(&pos.X); c.I32(&pos.Z) }

// Chunks is S26: whole columns, whose data follow each other in Data.
type Chunks struct {
	SkyLight bool     `trace:"sky"`
	Columns  []Column `trace:"chunks"`
	Data     []byte
}

// Column is the header of one column of Chunks.
type Column struct {
	geom.ChunkPos
	Sections uint16 `trace:"mask"`
}

func (*Chunks) ID() int32 { return 0x26 }
func (p *Chunks) Fields(c *wire.Codec) {
	c.Bool(&p.SkyLight)
	wire.List(c, &p.Columns, func(col *Column) { chunkPosFields(c, &col.ChunkPos); c.U16(&col.Sections) })
	c.Rest(&p.Data, wire.MaxPacket)
	if !c.Strict() {
		return
	}
	due := 0
	for _, column := range p.Columns {
		due += ColumnSize(column.Sections, p.SkyLight, true)
	}
	if len(p.Data) != due {
		c.Fail(fmt.Errorf("%d bytes of chunk data where the masks need %d", len(p.Data), due))
	}
}

// ColumnSize is how many bytes of data a column with a mask of sections takes.
func ColumnSize(sections uint16, skyLight, biomes bool) (size int) {
	const blockBytes, lightBytes, biomeBytes = 8192, 2048, 256
	section := blockBytes + lightBytes
	if skyLight {
		section += lightBytes
	}
	if biomes {
		size = biomeBytes
	}
	return size + section*bits.OnesCount16(sections)
}

// BlockChanges is S22: several changes in one column.
type BlockChanges struct {
	geom.ChunkPos
	Changes []BlockChange
}

func (*BlockChanges) ID() int32 { return 0x22 }
func (p *BlockChanges) Fields(c *wire.Codec) {
	chunkPosFields(c, &p.ChunkPos)
	wire.List(c, &p.Changes, func(change *BlockChange) {
		packed := uint16(change.Pos.X&15<<12 | change.Pos.Z&15<<8 | change.Pos.Y&255)
		c.U16(&packed)
		wire.Assign(c, &change.Pos, p.Block(int(packed>>12), int(packed&255), int(packed>>8&15)))
		c.VarInt(&change.State)
	})
}

// BlockChange is S23.
type BlockChange struct {
	Pos   geom.BlockPos
	State int32
}

func (*BlockChange) ID() int32              { return 0x23 }
func (p *BlockChange) Fields(c *wire.Codec) { c.Pos(&p.Pos); c.VarInt(&p.State) }

// BlockAction is S24, such as a chest's lid moving.
type BlockAction struct {
	Pos           geom.BlockPos
	Action, Param uint8
	Block         int32
}

func (*BlockAction) ID() int32 { return 0x24 }
func (p *BlockAction) Fields(c *wire.Codec) {
	c.Pos(&p.Pos)
	c.U8(&p.Action)
	c.U8(&p.Param)
	c.VarInt(&p.Block)
}

// Cracks is S25.
type Cracks struct {
	Entity EntityID
	Pos    geom.BlockPos
	Stage  int8
}

func (*Cracks) ID() int32              { return 0x25 }
func (p *Cracks) Fields(c *wire.Codec) { p.Entity.varInt(c); c.Pos(&p.Pos); c.I8(&p.Stage) }

// Sign is S33.
type Sign struct {
	Pos                        geom.BlockPos
	Line1, Line2, Line3, Line4 Chat
}

func (*Sign) ID() int32 { return 0x33 }
func (p *Sign) Fields(c *wire.Codec) {
	c.Pos(&p.Pos)
	for _, line := range [...]*Chat{&p.Line1, &p.Line2, &p.Line3, &p.Line4} {
		line.fields(c)
	}
}

// BlockEntity is S35.
type BlockEntity struct {
	Pos    geom.BlockPos
	Action uint8
	NBT    nbt.Compound
}

func (*BlockEntity) ID() int32              { return 0x35 }
func (p *BlockEntity) Fields(c *wire.Codec) { c.Pos(&p.Pos); c.U8(&p.Action); c.NBT(&p.NBT) }

// OpenSignEditor is S36.
type OpenSignEditor struct{ Pos geom.BlockPos }

func (*OpenSignEditor) ID() int32              { return 0x36 }
func (p *OpenSignEditor) Fields(c *wire.Codec) { c.Pos(&p.Pos) }
