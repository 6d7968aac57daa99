package structure

import (
	"encoding/binary"
	"errors"
	"fmt"

	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
)

// file is where our plan is saved. Vanilla would fail on a piece of ours in a file of its own.
func (s Start) file() string {
	return fmt.Sprintf("data/mc47/%s.%d.%d.dat", s.Kind, s.Chunk.X, s.Chunk.Z)
}

// bounds is a box that all pieces of a start lie within.
func (s Start) bounds() gen.Box {
	return gen.Box{Min: s.Chunk.Block(0, 0, 0), Max: s.Chunk.Block(15, 255, 15)}.Grow(16*Reach, 32, 16*Reach)
}

func (p *Plan) encode() nbt.Compound {
	var pieces []nbt.Compound
	for _, piece := range p.Pieces {
		cells := make([]byte, 0, 2*len(piece.cells))
		for _, cell := range piece.cells {
			cells = binary.BigEndian.AppendUint16(cells, uint16(cell))
		}
		pieces = append(pieces, nbt.Compound{
			{Name: "id", Tag: nbt.String(piece.Name)},
			{Name: "BB", Tag: append(encodePos(piece.Box.Min), encodePos(piece.Box.Max)...)},
			{Name: "Cells", Tag: nbt.Bytes(cells)},
			{Name: "AvoidsLiquid", Tag: nbt.Bool(piece.AvoidsLiquid)},
			{Name: "Entities", Tag: encodeTagged(piece.Entities)},
			{Name: "TileEntities", Tag: encodeTagged(piece.BlockEntities)},
		})
	}
	return nbt.Compound{{Name: "Children", Tag: nbt.ListOf(pieces...)}}
}

func encodePos(pos geom.BlockPos) nbt.Ints { return nbt.Ints{int32(pos.X), int32(pos.Y), int32(pos.Z)} }

func decodePos(ints nbt.Ints) geom.BlockPos {
	return geom.BlockPos{X: int(ints[0]), Y: int(ints[1]), Z: int(ints[2])}
}

func encodeTagged(all []Tagged) nbt.List {
	var list []nbt.Compound
	for _, t := range all {
		list = append(list, nbt.Compound{{Name: "Cell", Tag: encodePos(t.Pos)}, {Name: "Tags", Tag: t.Tags}})
	}
	return nbt.ListOf(list...)
}

func decodeTagged(piece nbt.Compound, name string) (all []Tagged) {
	for _, saved := range nbt.Items[nbt.Compound](piece, name) {
		cell, _ := nbt.Get[nbt.Ints](saved, "Cell")
		tags, _ := nbt.Get[nbt.Compound](saved, "Tags")
		if len(cell) == 3 {
			all = append(all, Tagged{decodePos(cell), tags})
		}
	}
	return all
}

func decodePlan(start Start, tree nbt.Compound) (*Plan, error) {
	if !tree.Has("Children") {
		return nil, errors.New("it has no list of pieces")
	}
	var pieces []*Piece
	for i, saved := range nbt.Items[nbt.Compound](tree, "Children") {
		piece := decodeOutline(start, saved)
		cells, _ := nbt.Get[nbt.Bytes](saved, "Cells")
		if piece == nil || len(cells) != 2*piece.Box.Volume() {
			return nil, fmt.Errorf("piece %d has no box near its start that its cells fill", i)
		}
		piece.cells = make([]Cell, len(cells)/2)
		for k := range piece.cells {
			cell := Cell(binary.BigEndian.Uint16(cells[2*k:]))
			piece.cells[k] = (cell & ruleMask).Of(cell.State().Valid())
		}
		piece.AvoidsLiquid = nbt.Flag(saved, "AvoidsLiquid")
		piece.Entities, piece.BlockEntities = decodeTagged(saved, "Entities"), decodeTagged(saved, "TileEntities")
		pieces = append(pieces, piece)
	}
	return newPlan(start, pieces), nil
}

// decodeOutline reads what vanilla's pieces and ours share. It is nil without a box near the start.
func decodeOutline(start Start, saved nbt.Compound) *Piece {
	name, _ := nbt.Get[nbt.String](saved, "id")
	corners, _ := nbt.Get[nbt.Ints](saved, "BB")
	if len(corners) != 6 {
		return nil
	}
	box := gen.Between(decodePos(corners), decodePos(corners[3:]))
	if box.Union(start.bounds()) != start.bounds() {
		return nil
	}
	return &Piece{Name: string(name), Box: box}
}

var vanillaFiles = map[Kind]string{
	Village: "data/Village.dat", Pyramid: "data/Temple.dat", JungleTemple: "data/Temple.dat", WitchHut: "data/Temple.dat",
	Mineshaft: "data/Mineshaft.dat", Stronghold: "data/Stronghold.dat", Monument: "data/Monument.dat", Fortress: "data/Fortress.dat",
}

// vanillaStarts has the pieces of each start in one of vanilla's files.
type vanillaStarts map[geom.ChunkPos][]*Piece

func decodeVanilla(tree nbt.Compound) vanillaStarts {
	data, _ := nbt.Get[nbt.Compound](tree, "data")
	features, _ := nbt.Get[nbt.Compound](data, "Features")
	starts := vanillaStarts{}
	for _, feature := range features {
		saved, _ := feature.Tag.(nbt.Compound)
		if saved.Has("Valid") && !nbt.Flag(saved, "Valid") {
			continue // a village that came to nothing
		}
		x, _ := nbt.Number[int32](saved, "ChunkX")
		z, _ := nbt.Number[int32](saved, "ChunkZ")
		start := Start{Chunk: geom.ChunkPos{X: x, Z: z}}
		for _, child := range nbt.Items[nbt.Compound](saved, "Children") {
			piece := decodeOutline(start, child)
			if piece != nil {
				starts[start.Chunk] = append(starts[start.Chunk], piece)
			}
		}
	}
	return starts
}
