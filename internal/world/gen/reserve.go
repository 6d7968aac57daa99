package gen

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// HadLiquid reports whether a box held any before population, as far as it lies in the window.
func (a *Area) HadLiquid(box Box) bool {
	isLiquid := func(s block.State) bool { return s.Kind().Liquid }
	box = box.Intersection(Box{a.corner, a.corner.Add(windowSize-1, chunk.Height-1, windowSize-1)})
	for pos := range geom.Chunks(box.Min.Chunk(), box.Max.Chunk()) {
		corner := pos.Block(0, 0, 0)
		column := a.bareColumn(corner)
		for y := box.Min.Y &^ 15; y <= box.Max.Y; y += 16 {
			section := column.Section(y >> 4)
			if section == nil || !slices.ContainsFunc(section.Palette(), isLiquid) {
				continue
			}
			part := box.Intersection(Box{corner.Add(0, y, 0), corner.Add(15, y+15, 15)})
			for cell := range geom.Cells(part.Min, part.Max) {
				if isLiquid(section.Block(chunk.Index(cell.X, cell.Y, cell.Z))) {
					return true
				}
			}
		}
	}
	return false
}

// Reserve keeps lakes, dungeons and trees out of a box in which any area builds a structure.
func (a *Area) Reserve(box Box) {
	a.reserved = append(a.reserved, box)
	a.reservedTop = max(a.reservedTop, box.Max.Y)
}

// IsReserved reports whether a box meets one that is reserved.
func (a *Area) IsReserved(box Box) bool {
	return box.Min.Y <= a.reservedTop && slices.ContainsFunc(a.reserved, box.Meets)
}
