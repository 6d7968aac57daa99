package entity

import "mc47/internal/prefetch"

// PrefetchSurroundings asks for the blocks and the neighbours that the coming players' steps will meet, the
// soonest first. Each stage reads what the one before has asked for, and the first reads the player itself.
func PrefetchSurroundings(coming *[4]*Player) {
	last, third, second, next := coming[3], coming[2], coming[1], coming[0]
	last.foothold.Prefetch()
	last.noteSquares()
	third.foothold.Column().PrefetchLink(int(third.Pos.Y))
	third.prefetchSquareLists()
	second.prefetchSection()
	second.prefetchNeighbours()
	next.prefetchCells()
}

// nearSquares is those of the solid grid that a body's next push is likely to search.
type nearSquares struct {
	squares [4]square
	count   int
}

func (p *Player) noteSquares() {
	p.near.count = 0
	g := p.listings[bySolidity].grid
	if g == nil {
		return
	}
	lo, hi := g.squaresNear(p.Box.Grow(bumpReach, 0, bumpReach))
	for x := lo.x; x <= min(hi.x, lo.x+1); x++ {
		for z := lo.z; z <= min(hi.z, lo.z+1); z++ {
			at := square{x: x, z: z}
			g.squares.prefetch(at)
			p.near.squares[p.near.count] = at
			p.near.count++
		}
	}
}

func (p *Player) prefetchSquareLists() {
	for _, at := range p.near.squares[:p.near.count] {
		prefetch.OfSlice(p.Level.solid.squares.find(at).members).Head().Fetch()
	}
}

func (p *Player) prefetchNeighbours() {
	for _, at := range p.near.squares[:p.near.count] {
		members := p.Level.solid.squares.find(at).members
		for _, e := range members[:min(len(members), usualCrowd)] {
			if e != nil { // see prefetch.Of
				prefetch.Of(&e.Box).Fetch()
			}
		}
	}
}
