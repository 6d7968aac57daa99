package entity

import (
	"errors"

	"mc47/internal/nbt"
	"mc47/internal/physics"
)

// Keys are what a rider steers with. As in vanilla, nothing clears them when it gets
// off: they fade, and meanwhile drive the motion that the server simulates.
type Keys struct {
	Sideways, Forward float32 // left and ahead are positive
	Jump              bool

	jumpDelay int // steps
}

// pressKeys is a player's input to a step.
func (p *Player) pressKeys() physics.Drive {
	const airSpeed, sprintingAirSpeed = 0.02, 0.026
	keys := &p.Keys
	if *keys == (Keys{}) || !p.Alive() || p.Asleep() {
		*keys = Keys{}
		return physics.Drive{}
	}
	p.pressJump()
	drive := physics.Drive{
		Strafe: keys.Sideways, Forward: keys.Forward,
		GroundSpeed: float32(p.Attribute(SpeedKey).Value()), AirSpeed: airSpeed,
	}
	if p.Sprinting {
		drive.AirSpeed = sprintingAirSpeed
	}
	keys.Sideways *= inputFade
	keys.Forward *= inputFade
	return drive
}

func (p *Player) pressJump() {
	const swimStroke, repeatSteps = float64(float32(0.04)), 10
	keys := &p.Keys
	keys.jumpDelay = max(keys.jumpDelay-1, 0)
	switch {
	case !keys.Jump:
		keys.jumpDelay = 0
	case p.InWater || p.InLava(&p.Level.Space):
		p.Motion.Y += swimStroke
	case p.OnGround && keys.jumpDelay == 0:
		p.TakeOff()
		keys.jumpDelay = repeatSteps
	}
}

// PassFallOn hands a vehicle's fall to those who ride on it.
func (e *Entity) PassFallOn(distance float32) {
	for rider := e.Rider; rider != nil; rider = rider.Rider {
		if rider.Living != nil {
			rider.Living.sufferFall(distance)
		}
	}
}

// SavedVehicle is the tree of what the player rides, or nil. No chunk saves that.
func (p *Player) SavedVehicle() nbt.Compound {
	if p.Removed || p.Vehicle == nil || !p.Level.saves(p.Vehicle) {
		return nil
	}
	return p.Vehicle.Saved()
}

// TakeVehicle takes what SavedVehicle holds out of the level, for a player who quits.
func (p *Player) TakeVehicle() nbt.Compound {
	saved := p.SavedVehicle()
	if saved != nil {
		p.Level.unloadStack(p.Vehicle)
	}
	return saved
}

// ReturnVehicle adds what TakeVehicle has taken.
func (l *Level) ReturnVehicle(saved nbt.Compound) (*Entity, error) {
	vehicle, err := l.load(saved)
	if err != nil {
		return nil, err
	}
	if !l.World.Keeps(vehicle.Pos, vehicle.Box) {
		return nil, errors.New("its chunk is not saved")
	}
	return vehicle, l.addStack(vehicle)
}
