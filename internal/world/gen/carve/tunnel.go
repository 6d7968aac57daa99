package carve

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/world/gen/random"
)

// A tunnel is a path of steps, each of which hollows out a ball.
type tunnel struct {
	*style
	pos                geom.Vec
	width              float32
	height             float64 // as a share of the width
	yaw, pitch         float32
	yawRate, pitchRate float32
	step, length       int
	isRoom             bool
}

// dig carves what of the tunnel lies in the chunk.
func (t *tunnel) dig(c *Chunk, seed int64) {
	if t.extent(seed).meets(c.Pos) {
		t.follow(seed, &c.roughness, c.carveStep)
	}
}

// follow visits the tunnel's steps and its branches'. A visitor that returns false ends the one that it is in.
func (t *tunnel) follow(seed int64, walls *roughness, visit func(t tunnelStep) bool) {
	r := random.New(seed)
	if t.length == 0 {
		t.length = 112 - r.Intn(28)
	}
	if t.isRoom {
		t.step = t.length / 2
	}
	forkStep, damping := -1, float32(0.7)
	if t.isRavine {
		walls.draw(r)
	} else {
		forkStep = r.Intn(t.length/2) + t.length/4
		if r.OneIn(6) {
			damping = 0.92 // a steep cave
		}
	}
	for ; t.step < t.length; t.step++ {
		across, up := t.radii(r)
		t.advance(r, damping)
		if t.step == forkStep && !t.isRoom && t.width > 1 {
			for _, turn := range [...]float32{-math.Pi / 2, math.Pi / 2} {
				seed := r.Long()
				t.branch(r, turn).follow(seed, walls, visit)
			}
			return
		}
		skipped := !t.isRoom && r.OneIn(4)
		if !skipped && !visit(tunnelStep{*t, across, up}) {
			return
		}
	}
}

// tunnelStep is a tunnel at one of its balls, with the radii of that.
type tunnelStep struct {
	tunnel
	across, up float64
}

func (c *Chunk) carveStep(t tunnelStep) (goesOn bool) {
	middle := c.Pos.Block(8, 0, 8).Corner()
	dx, dz := t.pos.X-middle.X, t.pos.Z-middle.Z
	if t.cannotReach(dx, dz) {
		return false
	}
	if math.Abs(dx) > 16+t.across+t.across || math.Abs(dz) > 16+t.across+t.across {
		return true
	}
	carved := c.hollow(&t.tunnel, t.across, t.up)
	return !carved || !t.isRoom
}

func (t *tunnel) radii(r *random.Stream) (across, up float64) {
	across = 1.5 + float64(geom.Sin(float32(t.step)*math.Pi/float32(t.length))*t.width)
	up = float64(across * t.height)
	if t.isRavine {
		across = float64(across * (float64(float64(r.Float())*0.25) + 0.75))
		up = float64(up * (float64(float64(r.Float())*0.25) + 0.75))
	}
	return across, up
}

func (t *tunnel) advance(r *random.Stream, damping float32) {
	level := geom.Cos(t.pitch)
	t.pos.X += float64(geom.Cos(t.yaw) * level)
	t.pos.Y += float64(geom.Sin(t.pitch))
	t.pos.Z += float64(geom.Sin(t.yaw) * level)

	t.pitch = float32(t.pitch*damping) + float32(t.pitchRate*t.gain)
	t.yaw += float32(t.yawRate * t.gain)
	t.pitchRate = float32(t.pitchRate*t.pitchInertia) + float32((r.Float()-r.Float())*r.Float()*2)
	t.yawRate = float32(t.yawRate*t.yawInertia) + float32((r.Float()-r.Float())*r.Float()*4)
}

func (t *tunnel) branch(r *random.Stream, turn float32) *tunnel {
	return &tunnel{
		style: t.style, pos: t.pos, width: float32(r.Float()*0.5) + 0.5, height: t.branchHeight,
		yaw: t.yaw + turn, pitch: t.pitch / 3, step: t.step, length: t.length,
	}
}

// cannotReach is vanilla's guess, which now and then cuts a tunnel short.
func (t *tunnel) cannotReach(dx, dz float64) bool {
	left, margin := float64(t.length-t.step), float64(t.width+2+16)
	return float64(dx*dx)+float64(dz*dz)-float64(left*left) > margin*margin
}
