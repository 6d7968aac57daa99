// Package layer computes the overworld's map of biomes, as a stack of endless
// grids of which each refines the one before.
package layer

// Window is a rectangle of cells.
type Window struct{ X, Z, Width, Length int }

// Grid is the cells of a window, x fastest.
type Grid struct {
	Window
	Cells []int32
}

func newGrid(w Window) Grid { return Grid{w, make([]int32, w.Width*w.Length)} }

// At is a cell of the window.
func (g *Grid) At(x, z int) int32 { return g.Cells[(z-g.Z)*g.Width+x-g.X] }

// A Layer computes any window of itself. A cell depends only on where it is.
type Layer func(Window) Grid

// A key seeds the dice of one layer in one world.
type key int64

func stir(state, with int64) int64 {
	return state*(state*6364136223846793005+1442695040888963407) + with
}

func keyOf(seed, salt int64) key {
	salt = stir(stir(stir(salt, salt), salt), salt)
	return key(stir(stir(stir(seed, salt), salt), salt))
}

// dice are the random numbers of one cell.
type dice struct{ key, state int64 }

func (k key) dice(x, z int) dice {
	return dice{int64(k), stir(stir(stir(stir(int64(k), int64(x)), int64(z)), int64(x)), int64(z))}
}

func (d *dice) roll(n int64) int32 {
	value := (d.state >> 24) % n
	if value < 0 {
		value += n
	}
	d.state = stir(d.state, d.key)
	return int32(value)
}

func (d *dice) oneIn(n int64) bool { return d.roll(n) == 0 }

func pick[T any](d *dice, choices ...T) T { return choices[d.roll(int64(len(choices)))] }

// A cell is what a rule sees of the layer before.
type cell struct {
	x, z  int
	value int32

	grid    *Grid
	index   int
	rolling dice
}

func (c *cell) dice(k key) *dice {
	c.rolling = k.dice(c.x, c.z)
	return &c.rolling
}

// neighbours are west, east, north and south.
func (c *cell) neighbours() [4]int32 {
	cells, width := c.grid.Cells, c.grid.Width
	return [4]int32{cells[c.index-1], cells[c.index+1], cells[c.index-width], cells[c.index+width]}
}

func (c *cell) diagonals() [4]int32 {
	cells, width := c.grid.Cells, c.grid.Width
	return [4]int32{cells[c.index-width-1], cells[c.index-width+1], cells[c.index+width-1], cells[c.index+width+1]}
}

func (c *cell) isNextTo(value int32) bool {
	n := c.neighbours()
	return n[0] == value || n[1] == value || n[2] == value || n[3] == value
}

// A rule gives a cell's new value.
type rule func(*cell) int32

// each applies a rule that looks only at the cell itself.
func (l Layer) each(r rule) Layer {
	return func(w Window) Grid { return r.apply(l(w), w) }
}

// around applies a rule that also looks at the cells around.
func (l Layer) around(r rule) Layer {
	return func(w Window) Grid { return r.apply(l(w.grown()), w) }
}

func (w Window) grown() Window { return Window{w.X - 1, w.Z - 1, w.Width + 2, w.Length + 2} }

func (r rule) apply(before Grid, w Window) Grid {
	after := newGrid(w)
	c := cell{grid: &before}
	for row := range w.Length {
		c.z = w.Z + row
		c.index = (c.z-before.Z)*before.Width + w.X - before.X
		for column := range w.Width {
			c.x, c.value = w.X+column, before.Cells[c.index]
			after.Cells[row*w.Width+column] = r(&c)
			c.index++
		}
	}
	return after
}
