package mob

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/physics"
)

// horseRide is what a horse under a saddle remembers from tick to tick.
type horseRide struct {
	jumpPower   float32 // for when it is next on the ground
	rearsToJump bool    // and so is not held still
	steps       int     // forward in a row
}

// horseUnder is nil unless the player rides one.
func horseUnder(rider *entity.Player) *horse {
	if rider.Vehicle == nil {
		return nil
	}
	h, _ := rider.Vehicle.Actor.(*horse)
	return h
}

// JumpHorse has the horse that a player rides jump, with a strength from 0 to 100.
func JumpHorse(rider *entity.Player, strength int32) {
	const full = 90
	h := horseUnder(rider)
	if h == nil || !h.underSaddle() {
		return
	}
	if strength >= 0 {
		h.rear()
		h.ride.rearsToJump = true
	}
	h.ride.jumpPower = 1
	if strength < full {
		h.ride.jumpPower = 0.4 + 0.4*float32(max(strength, 0))/full
	}
}

func (h *horse) Propel() {
	if !h.underSaddle() || h.Rider.Living == nil || h.NoAI() || !h.Alive() {
		h.StepHeight, h.ride = 0.5, horseRide{}
		h.Animal.Propel()
		return
	}
	h.Face(h.Rider.Yaw)
	h.Pitch, h.StepHeight = h.Rider.Pitch/2, 1
	drive := h.ridersDrive()
	if h.OnGround && h.ride.jumpPower > 0 {
		h.leap(drive.Forward > 0)
	}
	h.Carry(drive)
	if h.OnGround {
		h.ride.jumpPower = 0
	}
}

func (h *horse) ridersDrive() physics.Drive {
	speed, rider := float32(h.Speed()), h.Rider.Player
	drive := physics.Drive{GroundSpeed: speed, AirSpeed: speed * 0.1}
	if rider == nil || h.OnGround && h.rearLeft > 0 && !h.ride.rearsToJump && h.ride.jumpPower == 0 {
		return drive
	}
	drive.Strafe, drive.Forward = rider.Keys.Sideways/2, rider.Keys.Forward
	if drive.Forward <= 0 {
		drive.Forward, h.ride.steps = drive.Forward/4, 0
	}
	return drive
}

func (h *horse) leap(ahead bool) {
	power := h.ride.jumpPower
	h.ride.jumpPower, h.Airborne = 0, true
	h.Motion.Y = float64(h.Attribute(entity.JumpStrengthKey).Value()*float64(power)) + float64(float32(h.EffectLevel(item.JumpBoost))*0.1)
	if ahead {
		yaw := geom.RadiansMulDiv(h.Yaw)
		h.Push(geom.Vec{X: float64(-0.4 * geom.Sin(yaw) * power), Z: float64(0.4 * geom.Cos(yaw) * power)})
		h.MakeSound("mob.horse.jump", 0.4, 1)
	}
}

// Land hurts it and its rider half as much as a fall would another.
func (h *horse) Land(distance float32) {
	if distance > 1 {
		h.MakeSound("mob.horse.land", 0.4, 1)
	}
	fall := entity.Damage{Cause: entity.Falling, Amount: float32(geom.Ceil(float64(distance/2 - 3)))}
	if fall.Amount <= 0 {
		return
	}
	h.Hurt(fall)
	if h.Rider != nil {
		h.Rider.Hurt(fall)
	}
}

func (h *horse) Footstep(ground block.State) bool {
	const trotSteps, gallopPeriod = 5, 3
	material, sound := ground.Kind().Sound, "mob.horse.soft"
	gallops := h.Rider != nil && !h.packAnimal()
	if gallops {
		h.ride.steps++
	}
	switch {
	case ground.Kind().Liquid, gallops && h.ride.steps > trotSteps && h.ride.steps%gallopPeriod != 0:
		return true
	case gallops && h.ride.steps > trotSteps:
		sound = "mob.horse.gallop"
	case gallops, material.Step == "step.wood":
		sound = "mob.horse.wood"
	}
	h.MakeSound(sound, material.Volume*0.15, material.Pitch)
	return true
}

// horseBuck runs about under a rider, until it accepts or throws that.
type horseBuck struct {
	ai.Walk
	horse *horse
}

func (g *horseBuck) Start(m *ai.Mob) bool {
	return !g.horse.tame() && m.Rider != nil && m.WalkToSpot(5, 4, geom.Vec{}, 1.2)
}

func (g *horseBuck) Continues(m *ai.Mob) bool {
	return !g.horse.tame() && m.Rider != nil && m.Navigator.Busy()
}

func (g *horseBuck) Tick(m *ai.Mob) {
	if !m.OneIn(50) {
		return
	}
	h, rider := g.horse, m.Rider.Player
	if rider != nil && m.Level.Rand.IntN(maxTemper) < h.temper {
		h.setFlag(horseTameFlag, true)
		h.Metadata.SetString(horseOwnerIndex, rider.UUID.String())
		h.Show(statusTamed)
		return
	}
	if rider != nil {
		h.temper = min(h.temper+5, maxTemper)
	}
	m.Rider.Dismount()
	h.anger()
	h.Show(statusTamingFailed)
}
