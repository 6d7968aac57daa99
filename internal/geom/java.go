// Package geom holds vectors, boxes and positions, and the Java arithmetic
// that vanilla's results depend on.
//
// Go may fuse x*y+z into one operation with a single rounding, which Java
// never does. Code that must match vanilla writes float64(x*y)+z.
package geom

import "math"

// Trunc converts as Java's (int) does: toward zero, saturating, NaN to 0.
func Trunc(v float64) int {
	switch {
	case math.Abs(v) <= math.MaxInt32:
		return int(v)
	case v > 0:
		return math.MaxInt32
	case v < 0:
		return math.MinInt32
	}
	return 0 // NaN
}

// Floor rounds down, within the range of an int32.
func Floor(v float64) int { return Trunc(math.Floor(v)) }

// Ceil rounds up, within the range of an int32.
func Ceil(v float64) int { return Trunc(math.Ceil(v)) }

// Sqrtf is the square root at float32 precision.
func Sqrtf(v float64) float32 { return float32(math.Sqrt(v)) }

var sineTable = func() *[65536]float32 {
	var table [65536]float32
	for i := range table {
		table[i] = float32(math.Sin(float64(i) * math.Pi * 2 / 65536))
	}
	return &table
}()

const entriesPerRadian float32 = 10430.378

// Sin looks an angle in radians up in vanilla's table.
func Sin(a float32) float32 { return sineTable[uint16(Trunc(float64(a*entriesPerRadian)))] }

// Cos looks an angle in radians up in vanilla's table.
func Cos(a float32) float32 {
	return sineTable[uint16(Trunc(float64(float32(a*entriesPerRadian)+16384)))]
}

// Vanilla turns degrees into radians in three ways, which can select
// different table entries.

// RadiansMulDiv is degrees * pi / 180: walking and knockback.
func RadiansMulDiv(degrees float32) float32 { return float32(degrees*math.Pi) / 180 }

// RadiansScaled is degrees * 0.017453292: the sprint jump and the line of sight.
func RadiansScaled(degrees float32) float32 { return degrees * 0.017453292 }

// Mod360 is the remainder of a full turn, keeping the sign.
func Mod360(degrees float32) float32 {
	if degrees > -360 && degrees < 360 {
		return degrees
	}
	return float32(math.Mod(float64(degrees), 360))
}

// Wrap180 brings an angle into [-180, 180).
func Wrap180(degrees float32) float32 {
	degrees = Mod360(degrees)
	switch {
	case degrees >= 180:
		return degrees - 360
	case degrees < -180:
		return degrees + 360
	}
	return degrees
}
