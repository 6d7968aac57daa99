package entity

import (
	"mc47/internal/geom"
)

// maxStack is how many entities may ride each other. Each is saved inside the
// one above it, and a saved tree may be only so deep.
const maxStack = 128

// Vehicle is an actor whose seat is not at three quarters of its height.
type Vehicle interface{ Seat() geom.Vec }

// Mount puts the entity on a vehicle, and reports whether it could. A vehicle
// has one rider, a stack has no loop, and what hangs on a wall is in none.
func (e *Entity) Mount(vehicle *Entity) bool {
	if !e.canMount(vehicle) {
		return false
	}
	e.LeaveVehicle()
	e.Vehicle, vehicle.Rider = vehicle, e
	if e.Player != nil {
		e.Player.mountedAt = e.Pos
		e.Player.Client.VehicleChanged()
		e.Player.Client.Displaced()
	}
	return true
}

func (e *Entity) canMount(vehicle *Entity) bool {
	if vehicle.Rider != nil || e.Removed || vehicle.Removed || e.Hanging != nil || vehicle.Hanging != nil {
		return false
	}
	if e.Living != nil && e.Living.NeverRides {
		return false
	}
	height := 0
	for above := e; above != nil; above = above.Rider {
		if above == vehicle {
			return false
		}
		height++
	}
	for below := vehicle; below != nil; below = below.Vehicle {
		height++
	}
	return height <= maxStack
}

// Dismount gets the entity off its vehicle, if it has one.
func (e *Entity) Dismount() {
	vehicle := e.Vehicle
	if vehicle == nil {
		return
	}
	e.LeaveVehicle()
	e.Place(e.exitFrom(vehicle))
	e.Level.follow(e)
	if e.Player != nil { // vanilla sends the position twice
		e.Player.Client.Displaced()
		e.Player.Client.VehicleChanged()
		e.Player.Client.Displaced()
	}
}

// LeaveVehicle only cuts the link: the rider stays where it is, and is not told.
func (e *Entity) LeaveVehicle() {
	if e.Vehicle != nil {
		e.Vehicle.Rider, e.Vehicle = nil, nil
	}
}

// exits are where a living rider tries to get off. Vanilla never tries south.
var exits = [...]geom.Vec{{X: -1, Y: 1, Z: -1}, {X: -1, Y: 1}, {Y: 1, Z: -1}, {X: 1, Y: 1, Z: -1}, {X: 1, Y: 1}}

// exitFrom is a place beside the vehicle, or else on top of it.
func (e *Entity) exitFrom(vehicle *Entity) geom.Vec {
	l, exit := e.Level, vehicle.Pos.Up(float64(vehicle.Height))
	if e.Living == nil {
		return exit
	}
	for _, step := range exits {
		if !l.Space.ClearOfBlocks(&e.Body, e.Box.Offset(step)) {
			continue
		}
		place := e.Pos.Add(step)
		cell := geom.BlockPos{X: geom.Trunc(place.X), Y: geom.Trunc(e.Pos.Y), Z: geom.Trunc(place.Z)}
		if l.World.Block(cell).Variant().SolidTop {
			return place
		}
		below := l.World.Block(cell.Side(geom.Down))
		if below.Variant().SolidTop || below.IsWater() {
			exit = place
		}
	}
	return exit
}

// updateRiders follows a vehicle's update: those above it have no turn of their own.
func (l *Level) updateRiders(vehicle *Entity) {
	for e := vehicle.Rider; e != nil && !e.Removed && !e.Vehicle.Removed; e = e.Rider {
		l.updateRider(e)
	}
}

func (l *Level) updateRider(e *Entity) {
	if e.Player != nil && e.Sneaking {
		e.Age++
		e.Dismount()
		e.Player.SetSneaking(false)
		return
	}
	from := e.Pos
	e.Motion = geom.Vec{}
	l.update(e)
	if e.Vehicle != nil {
		e.TakeSeat()
	}
	if e.Vehicle != nil && e.Player != nil {
		e.Player.countRide(from)
	}
}

func (e *Entity) carriesPlayer() bool {
	for rider := e.Rider; rider != nil; rider = rider.Rider {
		if rider.Player != nil {
			return true
		}
	}
	return false
}

// TakeSeat puts a rider where its vehicle carries it.
func (e *Entity) TakeSeat() {
	seat := e.Vehicle.Pos.Up(float64(e.Vehicle.Height) * 0.75)
	vehicle, ok := e.Vehicle.Actor.(Vehicle)
	if ok {
		seat = vehicle.Seat()
	}
	e.Place(seat.Up(e.SeatOffset))
	e.Level.follow(e)
	if e.Living != nil {
		e.FallDistance = 0
	}
}

// savedByRider reports whether the entity is saved inside another or in a player's file, and not on its own.
func (e *Entity) savedByRider() bool {
	return e.Rider != nil && (e.Level.saves(e.Rider) || e.Rider.Player != nil && !e.Rider.Removed)
}
