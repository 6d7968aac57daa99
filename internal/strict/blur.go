package strict

import (
	"math"

	"mc47/internal/geom"
)

// blur records what a move leaves unknown.
func (s *search) blur(from, g *guess, in *input, wanted geom.Vec, edged bool) {
	g.posBlur, g.motionBlur = blur{}, from.posBlur
	if edged || len(s.stage.phantoms) > 1 {
		g.motionBlur.flat += edgeStep + from.motionBlur.flat/2 // an edge hides the keys, and leaves the motion
	}
	if s.stage.walled && in.keys.Sneak && from.OnGround { // the wall may be the edge of a boat below, which takes no motion
		s.blurWalls(from, g, wanted)
	} else if s.stage.walled {
		s.blurWalls(from, g, g.Pos.Sub(from.Pos))
	}
	if len(s.stage.phantoms) > 0 {
		blurRise(from, g)
	}
	if g.OnGround && g.Motion.Y > -edgeStep { // it has bounced, at a speed that the move does not show
		g.motionBlur.height += from.motionBlur.height
	} else if g.OnGround {
		g.motionBlur.height = 0
	}
	if s.claim.HasPos && !from.blurred() {
		return
	}
	idle := s.surelyIdle(from, g, in)
	switch {
	case idle && from.motionBlur.flat == 0 && (from.posBlur.flat == 0 || from.Motion.FlatLenSq() == 0):
		s.keepAtRest(from, g)
	case !s.claim.HasPos:
		s.blurUnreported(from, g, idle)
	}
}

// blurSlide is for a state that was slid to the claimed place. The motion that took the client there is still unknown.
func blurSlide(from, g *guess, slid geom.Vec) {
	if from.InWeb || slid.LenSq() < rounding*rounding {
		return
	}
	g.motionBlur.flat = max(g.motionBlur.flat, min(flatLen(slid), from.motionBlur.flat))
	if !g.OnGround {
		g.motionBlur.height = max(g.motionBlur.height, min(math.Abs(slid.Y), from.motionBlur.height))
	}
}

// blurWalls is for a move that phantom walls have ended. Faster keys and a wall give the same
// move as slower ones and none, so each axis may have kept its motion.
func (s *search) blurWalls(from, g *guess, moved geom.Vec) {
	drag := airDrag
	if from.OnGround {
		drag *= float64(s.stage.space().Block(from.Pos.Block().Side(geom.Down)).Kind().Slipperiness)
	}
	var half geom.Vec
	if g.Motion.X == 0 {
		half.X = moved.X * drag / 2
	}
	if g.Motion.Z == 0 {
		half.Z = moved.Z * drag / 2
	}
	g.Motion = g.Motion.Add(half)
	g.motionBlur.flat += flatLen(half)
}

// blurRise is for a rise that a phantom ceiling or step has ended. It may go on, if there was none.
func blurRise(from, g *guess) {
	rise := (g.Pos.Y - from.Pos.Y - gravity) * fallDrag
	if !g.OnGround && g.Motion.Y < 0 && rise > g.Motion.Y+rounding {
		g.spanHeight(g.Motion.Y-g.motionBlur.height, rise+g.motionBlur.height)
	}
}

// keepAtRest is for a move that cannot have changed the motion, wherever exactly it began.
func (s *search) keepAtRest(from, g *guess) {
	g.motionBlur.flat = 0
	if from.posBlur.flat > 0 {
		g.Motion.X, g.Motion.Z = 0, 0
	}
	if !s.claim.HasPos {
		g.posBlur.flat = from.posBlur.flat
	}
}

func (s *search) blurUnreported(from, g *guess, idle bool) {
	const groundDrag, cutOff = 0.55, 0.005
	way := s.target.Sub(g.Pos)
	g.motionBlur.flat = max(g.motionBlur.flat, hiddenMotion) + min(flatLen(g.Motion), hiddenMotion)
	if idle { // so friction ends whatever motion there is
		left := groundDrag * min(from.motionBlur.flat+flatLen(from.Motion), hiddenMotion)
		g.Motion.X, g.Motion.Z, g.motionBlur.flat = 0, 0, left
		if left < cutOff {
			g.motionBlur.flat = 0
		}
	}
	if from.posBlur.height+from.motionBlur.height > 0 && !g.OnGround || g.InWater || g.InLava(s.stage.space()) {
		g.posBlur.height, g.motionBlur.height = unreported, hiddenMotion
	} else {
		way.Y = 0
	}
	s.slideWithin(g, way)
	g.posBlur.flat = unreported + flatLen(s.target.Sub(g.Pos))
	if s.claim.OnGround && !g.OnGround && g.posBlur.height > 0 {
		s.land(g)
	}
}

// land puts a state on a floor that is within its blur.
func (s *search) land(g *guess) {
	lowered := *g
	s.slideWithin(&lowered, geom.Vec{Y: -g.posBlur.height})
	if g.Pos.Y-lowered.Pos.Y < g.posBlur.height-tight {
		lowered.OnGround = true
		*g = lowered
	}
}

// surelyIdle reports whether no key was held, and any would have shown.
func (s *search) surelyIdle(from, g *guess, in *input) bool {
	const walkingPush, clearance, stoneGrip = 0.98, 0.15, 0.6
	idle := in.keys == compass[noDirection] && s.claim.Use == NotUsing
	if !idle || !from.OnGround || !g.OnGround || from.InWeb || g.InWater || len(s.options) > 1 || g.Speed*walkingPush <= 3*unreported {
		return false
	}
	space := s.stage.space()
	slippery := space.Block(from.Pos.Block().Side(geom.Down)).Kind().Slipperiness > stoneGrip
	return !slippery && !from.InLava(space) && space.Clear(&g.Body, g.Box.Grow(clearance, -tight, clearance))
}
