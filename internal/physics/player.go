package physics

import (
	"mc47/internal/geom"
)

// The size of a player.
const (
	PlayerWidth  float32 = 0.6
	PlayerHeight float32 = 1.8
)

const (
	doubleTapTicks  = 7
	jumpRepeatTicks = 10
	sprintTicks     = 600
	sprintFood      = 6 // a sprint needs more than this
	sprintBoost     = float64(float32(0.3))

	fullStride float32 = 0.8 // the least forward input that sprints
	airSpeed   float32 = 0.02
)

// Keys are the movement keys that are held down during a tick.
type Keys struct{ Forward, Back, Left, Right, Jump, Sneak, Sprint bool }

// Player is a client's own player, which keys move. It holds no pointers, so
// a copy is a snapshot to roll back to, and == compares two of them.
type Player struct {
	Body

	// What the server has said.
	Speed        float64 // the attribute, without the sprint modifier
	SprintBoost  float64 // that modifier, which a late S20 can set apart from Sprinting
	FlySpeed     float32
	MayFly       bool
	Food         int
	JumpBoost    int // a level
	DepthStrider int // a level
	Blind, Dead  bool

	UsingItem bool

	airSpeed   float32 // follows Sprinting one tick late
	sprintLeft int
	habits     habits
}

// habits is what the player remembers of earlier keys. The numbers count ticks down.
type habits struct {
	jumped, strode    bool // in the tick before
	sprintTap, flyTap int
	jumpDelay         int
}

// NewPlayer returns a fed player in survival mode, at the origin.
func NewPlayer() Player {
	p := Player{
		Body:  Body{Width: PlayerWidth, Height: PlayerHeight, StepHeight: 0.6, Condition: Condition{RechecksWater: true}},
		Speed: float64(float32(0.1)), FlySpeed: 0.05, Food: 20, airSpeed: airSpeed,
	}
	p.Place(geom.Vec{})
	return p
}

// Tick turns one tick's keys into motion, and moves the player.
func (p *Player) Tick(s *Space, keys Keys) {
	if p.Dead {
		keys = Keys{}
	}
	if p.NoClip {
		p.OnGround = false
	}
	p.CheckWater(s)
	p.updateSprint(keys, p.steer(keys).Forward >= fullStride)
	p.updateFlight(keys)
	p.Travel(s, p.Prepare(s, keys))
	p.followSprint()
	if p.OnGround && !p.NoClip {
		p.Flying = false
	}
}

// steer reads the direction keys.
func (p *Player) steer(keys Keys) Drive {
	axis := func(plus, minus bool) (v float32) {
		if plus {
			v++
		}
		if minus {
			v--
		}
		if keys.Sneak {
			v *= 0.3
		}
		if p.UsingItem {
			v *= 0.2
		}
		return v
	}
	return Drive{Strafe: axis(keys.Left, keys.Right), Forward: axis(keys.Forward, keys.Back)}
}

// power completes a drive with the speeds of this tick.
func (p *Player) power(drive Drive) Drive {
	drive.Strafe *= 0.98
	drive.Forward *= 0.98
	drive.GroundSpeed = float32(p.Speed * (1 + p.SprintBoost))
	drive.DepthStrider = p.DepthStrider
	switch {
	case p.Flying && p.Sprinting:
		drive.AirSpeed = p.FlySpeed * 2
	case p.Flying:
		drive.AirSpeed = p.FlySpeed
	default:
		drive.AirSpeed = p.airSpeed
	}
	return drive
}

func (p *Player) updateSprint(keys Keys, striding bool) {
	if p.sprintLeft == 1 {
		p.SetSprinting(false)
	}
	countDown(&p.sprintLeft)
	countDown(&p.habits.sprintTap)
	if p.UsingItem {
		p.habits.sprintTap = 0
	}
	fit := p.Food > sprintFood || p.MayFly
	if striding && fit && !p.Sprinting && !p.UsingItem && !p.Blind {
		tapped := p.OnGround && !p.Sneaking && !p.habits.strode
		if keys.Sprint || tapped && p.habits.sprintTap > 0 {
			p.SetSprinting(true)
		} else if tapped {
			p.habits.sprintTap = doubleTapTicks
		}
	}
	if p.Sprinting && (!striding || !fit || p.HitWall) {
		p.SetSprinting(false)
	}
	p.habits.strode = striding
}

// SetSprinting starts or ends a sprint, with its speed and its time limit.
func (p *Player) SetSprinting(on bool) {
	p.Sprinting, p.SprintBoost, p.sprintLeft = on, 0, 0
	if on {
		p.SprintBoost, p.sprintLeft = sprintBoost, sprintTicks
	}
}

func (p *Player) updateFlight(keys Keys) {
	tapped := keys.Jump && !p.habits.jumped
	switch {
	case p.MayFly && p.NoClip:
		p.Flying = true
	case p.MayFly && tapped && p.habits.flyTap == 0:
		p.habits.flyTap = doubleTapTicks
	case p.MayFly && tapped:
		p.Flying, p.habits.flyTap = !p.Flying, 0
	}
	countDown(&p.habits.flyTap)
	p.habits.jumped = keys.Jump
}

func (p *Player) jumpOrSwim(s *Space, held bool) {
	countDown(&p.habits.jumpDelay)
	switch {
	case !held:
		p.habits.jumpDelay = 0
	case p.InWater || p.InLava(s):
		p.Motion.Y += float64(float32(0.04))
	case p.OnGround && p.habits.jumpDelay == 0:
		p.Jump(p.JumpBoost)
		p.habits.jumpDelay = jumpRepeatTicks
	}
}

func countDown(ticks *int) { *ticks = max(*ticks-1, 0) }

// Recoil is what an attack with knockback on another player costs, whether or
// not the server accepts the hit.
func (p *Player) Recoil() {
	p.slow(0.6)
	p.SetSprinting(false)
}

// ForgetKeys drops the memory of earlier keys where other keys would do the
// same, such as a double tap for the sprint key. Players that differ only in
// how they got where they are then compare equal.
func (p *Player) ForgetKeys() {
	kept := habits{}
	if p.MayFly {
		kept.jumped, kept.flyTap = p.habits.jumped, p.habits.flyTap
	}
	p.habits = kept
}

// Eye is where the player looks from.
func (p *Player) Eye() geom.Vec {
	height := float32(1.62)
	if p.Sneaking {
		height -= 0.08
	}
	return p.Pos.Up(float64(height))
}
