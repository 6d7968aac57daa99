package geom

// Bounds is the smallest box around some boxes, of which there must be one.
func Bounds(boxes []Box) Box {
	bounds := boxes[0]
	for _, box := range boxes[1:] {
		bounds.Min = Vec{min(bounds.Min.X, box.Min.X), min(bounds.Min.Y, box.Min.Y), min(bounds.Min.Z, box.Min.Z)}
		bounds.Max = Vec{max(bounds.Max.X, box.Max.X), max(bounds.Max.Y, box.Max.Y), max(bounds.Max.Z, box.Max.Z)}
	}
	return bounds
}

// Box is the whole of the cell.
func (p BlockPos) Box() Box { return Box{p.Corner(), p.Add(1, 1, 1).Corner()} }

// Toward is the cell some steps away, behind a face.
func (p BlockPos) Toward(f Face, steps int) BlockPos {
	step := f.Step()
	return p.Add(step.X*steps, step.Y*steps, step.Z*steps)
}
