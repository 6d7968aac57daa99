package layer

// zoom doubles the layer's size, and frays its edges.
func (l Layer) zoom(k key) Layer { return l.zoomBy(k, commonest) }

// roughZoom frays them more.
func (l Layer) roughZoom(k key) Layer {
	return l.zoomBy(k, func(_, _, _, _ int32) (int32, bool) { return 0, false })
}

// A vote may settle the new cell that lies between four old ones.
type vote func(a, b, c, d int32) (winner int32, settled bool)

func (l Layer) zoomBy(k key, middle vote) Layer {
	return func(w Window) Grid {
		x0, z0 := w.X>>1, w.Z>>1
		width, length := (w.X+w.Width-1)>>1-x0+1, (w.Z+w.Length-1)>>1-z0+1
		old := l(Window{x0, z0, width + 1, length + 1})
		doubled := newGrid(Window{2 * x0, 2 * z0, 2 * width, 2 * length})
		for j := range length {
			north, south := old.Cells[j*old.Width:], old.Cells[(j+1)*old.Width:]
			upper, lower := doubled.Cells[2*j*doubled.Width:], doubled.Cells[(2*j+1)*doubled.Width:]
			for i := range width {
				a, b, c, d := north[i], north[i+1], south[i], south[i+1]
				upper[2*i], upper[2*i+1], lower[2*i], lower[2*i+1] = a, a, a, a
				if a == b && b == c && c == d {
					continue
				}
				dice := k.dice(2*(x0+i), 2*(z0+j))
				lower[2*i] = pick(&dice, a, c)
				upper[2*i+1] = pick(&dice, a, b)
				winner, settled := middle(a, b, c, d)
				if !settled {
					winner = pick(&dice, a, b, c, d)
				}
				lower[2*i+1] = winner
			}
		}
		return doubled.cropped(w)
	}
}

// cropped reuses the grid's memory.
func (g *Grid) cropped(w Window) Grid {
	for row := range w.Length {
		from := (w.Z+row-g.Z)*g.Width + w.X - g.X
		copy(g.Cells[row*w.Width:], g.Cells[from:from+w.Width])
	}
	return Grid{w, g.Cells[:w.Width*w.Length]}
}

// commonest is the value that is strictly the most frequent.
func commonest(a, b, c, d int32) (int32, bool) {
	switch {
	case a == b:
		return a, a == c || c != d
	case a == c:
		return a, b != d
	case a == d:
		return a, b != c
	case b == c || b == d:
		return b, true
	}
	return c, c == d
}

// smooth removes cells that stand between two equal ones.
func smooth(k key) rule {
	return func(c *cell) int32 {
		n := c.neighbours()
		west, east, north, south := n[0], n[1], n[2], n[3]
		switch {
		case west == east && north == south && west != north:
			return pick(c.dice(k), west, north)
		case west == east:
			return west
		case north == south:
			return north
		}
		return c.value
	}
}
