package layer

// A site is the point that stands for a coarse cell, counted from its corner.
type site struct{ x, z float64 }

func (k key) site(i, j int) site {
	d := k.dice(4*i, 4*j)
	jitter := func() float64 { return float64((float64(float64(d.roll(1024))/1024) - 0.5) * 3.6) }
	return site{jitter(), jitter()}
}

// CoarseWindow is the coarse cells on which the biomes of some columns depend.
func CoarseWindow(columns Window) Window {
	x, z := (columns.X-2)>>2, (columns.Z-2)>>2
	return Window{x, z, (columns.X+columns.Width-3)>>2 - x + 2, (columns.Z+columns.Length-3)>>2 - z + 2}
}

// Scatter gives each column the biome of the coarse cell with the nearest site.
// The coarse grid must hold the columns' CoarseWindow.
func (m *Map) Scatter(coarse Grid, columns Window) Grid {
	cells := CoarseWindow(columns)
	fine := newGrid(Window{4*cells.X + 2, 4*cells.Z + 2, 4 * (cells.Width - 1), 4 * (cells.Length - 1)})
	for j := range cells.Length - 1 {
		for i := range cells.Width - 1 {
			x, z := cells.X+i, cells.Z+j
			biomes := [4]int32{coarse.At(x, z), coarse.At(x+1, z), coarse.At(x, z+1), coarse.At(x+1, z+1)}
			for n, corner := range m.nearestCorners(x, z, biomes) {
				fine.Cells[(4*j+n>>2)*fine.Width+4*i+n&3] = biomes[corner]
			}
		}
	}
	return fine.cropped(columns)
}

// nearestCorners shares the 4 by 4 columns between four sites out among them.
func (m *Map) nearestCorners(x, z int, biomes [4]int32) (nearest [16]uint8) {
	if biomes[0] == biomes[1] && biomes[1] == biomes[2] && biomes[2] == biomes[3] {
		return nearest
	}
	var sites [4]site
	for corner := range sites {
		s := m.sites.site(x+corner&1, z+corner>>1)
		sites[corner] = site{s.x + float64(corner&1*4), s.z + float64(corner>>1*4)}
	}
	for n := range nearest {
		var d [4]float64
		for corner, s := range sites {
			dx, dz := float64(n&3)-s.x, float64(n>>2)-s.z
			d[corner] = float64(dz*dz) + float64(dx*dx)
		}
		switch {
		case d[0] < d[1] && d[0] < d[2] && d[0] < d[3]:
			nearest[n] = 0
		case d[1] < d[0] && d[1] < d[2] && d[1] < d[3]:
			nearest[n] = 1
		case d[2] < d[0] && d[2] < d[1] && d[2] < d[3]:
			nearest[n] = 2
		default:
			nearest[n] = 3
		}
	}
	return nearest
}
