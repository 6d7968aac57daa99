package tree

// coneRoom is none around the bare trunk, and the crown's width above.
func coneRoom(bare, width int) func(int) int {
	return func(y int) int { return either(y < bare, 0, width) }
}

func (t *tree) growPine() bool {
	height := 7 + t.Intn(5)
	bare := height - t.Intn(2) - 3
	width := 1 + t.Intn(height-bare+1)
	if !t.fits(height, isEarth, isClear, coneRoom(bare, width)) {
		return false
	}
	t.takeRoot(1)
	radius := 0
	for y := height; y >= bare; y-- {
		t.layer(t.up(y), radius, trimmed(radius), isNotFull)
		radius = either(y == bare+1, radius-1, min(radius+1, width))
	}
	t.trunk(height-1, isOpen)
	return true
}

func (t *tree) growSpruce() bool {
	height, bare, width := 6+t.Intn(4), 1+t.Intn(2), 2+t.Intn(2)
	if !t.fits(height, IsSoil, isOpen, coneRoom(bare, width)) {
		return false
	}
	t.takeRoot(1)
	radius, limit, restart := t.Intn(2), 1, 0
	for y := height; y >= bare; y-- {
		t.layer(t.up(y), radius, trimmed(radius), isNotFull)
		if radius < limit {
			radius++
			continue
		}
		radius, limit, restart = restart, min(limit+1, width), 1
	}
	t.trunk(height-t.Intn(3), isOpen)
	return true
}
