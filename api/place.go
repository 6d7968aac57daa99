package api

import (
	"fmt"
	"math"

	"mc47/internal/geom"
)

// Vec is a position or a motion, in blocks.
type Vec struct {
	// X grows to the east, Y upward and Z to the south.
	X, Y, Z float64
}

// Add is the sum of two vectors.
func (v Vec) Add(other Vec) Vec { return Vec(geom.Vec(v).Add(geom.Vec(other))) }

// Distance is the length of the straight line between two positions.
func (v Vec) Distance(other Vec) float64 { return math.Sqrt(geom.Vec(v).DistSq(geom.Vec(other))) }

// Block is the cell that holds a position.
func (v Vec) Block() BlockPos { return BlockPos(geom.Vec(v).Block()) }

// BlockPos is the cell of one block.
type BlockPos struct {
	// X grows to the east, Y from 0 up to 255, and Z to the south.
	X, Y, Z int
}

// Add is the cell that lies some steps away.
func (p BlockPos) Add(x, y, z int) BlockPos { return BlockPos{p.X + x, p.Y + y, p.Z + z} }

// Floor is the middle of the cell's floor, where one stands who is in it.
func (p BlockPos) Floor() Vec { return Vec{float64(p.X) + 0.5, float64(p.Y), float64(p.Z) + 0.5} }

// Location is a place in a world, with a direction.
type Location struct {
	// World is nil in the location of something that is gone.
	World *World
	// Pos is where the feet are.
	Pos Vec
	// Yaw is 0 to the south and 90 to the west. Pitch is -90 straight up and 90 straight down.
	Yaw, Pitch float64
}

func locationOf(w *World, pos geom.Vec, look geom.Look) Location {
	return Location{World: w, Pos: Vec(pos), Yaw: float64(look.Yaw), Pitch: float64(look.Pitch)}
}

// look is one that a player could have.
func (l Location) look() geom.Look {
	return geom.Look{Yaw: geom.Mod360(float32(l.Yaw)), Pitch: float32(max(-90, min(l.Pitch, 90)))}
}

// worldEdge is as far out as vanilla lets anything be.
const worldEdge = 30_000_000

// check refuses what would harm the game or a client, such as a script's NaN.
func (v Vec) check() error {
	within := math.Abs(v.X) < worldEdge && math.Abs(v.Y) < worldEdge && math.Abs(v.Z) < worldEdge
	if !within {
		return fmt.Errorf("%v, %v, %v is no place in a world", v.X, v.Y, v.Z)
	}
	return nil
}

// check tells why nothing can be put at the location.
func (l Location) check() error {
	if l.World == nil || !l.World.Exists() {
		return ErrGone
	}
	finite := math.Abs(l.Yaw) <= math.MaxFloat32 && math.Abs(l.Pitch) <= math.MaxFloat32
	if !finite {
		return fmt.Errorf("yaw %v and pitch %v are no direction", l.Yaw, l.Pitch)
	}
	return l.Pos.check()
}
