package vehicle

import (
	"math"

	"mc47/internal/geom"
)

// heading is the yaw of a move, if that was long enough to have one. East is 180, and south -90.
func heading(from, to geom.Vec) (yaw float32, moved bool) {
	const shortestSq = 0.001
	back := from.Sub(to)
	if back.FlatLenSq() <= shortestSq {
		return 0, false
	}
	return float32(roughAtan2(back.Z, back.X) * 180 / math.Pi), true
}

// roughAtan2 has vanilla's error, which decides the angle on the wire for a diagonal.
func roughAtan2(a, b float64) float64 {
	const steps = 256
	scale := roughInverseRoot(float64(a*a) + float64(b*b))
	short, long := float64(min(math.Abs(a), math.Abs(b))*scale), float64(max(math.Abs(a), math.Abs(b))*scale)
	sine := math.RoundToEven(short*steps) / steps
	angle := math.Asin(sine)
	rest := float64(short*math.Cos(angle)) - float64(long*sine)
	angle += float64((6 + float64(rest*rest)) * rest * 0.16666666666666666)
	if math.Abs(a) > math.Abs(b) {
		angle = math.Pi/2 - angle
	}
	if b < 0 {
		angle = math.Pi - angle
	}
	if a < 0 {
		return -angle
	}
	return angle
}

// roughInverseRoot is a guess from the bits, and one step of Newton's method.
func roughInverseRoot(v float64) float64 {
	guess := math.Float64frombits(0x5FE6EB50C7B537AA - math.Float64bits(v)>>1)
	return guess * (1.5 - float64(0.5*v*guess*guess))
}
