package physics

// Pace is what Tick decides from the history of keys and packets.
type Pace struct {
	Sprinting bool
	Boosted   bool // it has the speed of a sprint, which late packets set apart from Sprinting
	Flying    bool
}

// SetPace readies a player for Prepare without that history.
func (p *Player) SetPace(pace Pace) {
	p.SetSprinting(pace.Boosted)
	p.followSprint()
	p.Sprinting, p.Flying, p.habits = pace.Sprinting, pace.Flying, habits{}
}

// Prepare is the part of a tick before Travel: walls and the keys act on the motion. It follows CheckWater.
func (p *Player) Prepare(s *Space, keys Keys) Drive {
	p.leaveWalls(s)
	climb := float64(p.FlySpeed * 3)
	if p.Flying && keys.Sneak {
		p.Motion.Y -= climb
	}
	if p.Flying && keys.Jump {
		p.Motion.Y += climb
	}
	p.CutOff()
	p.jumpOrSwim(s, keys.Jump)
	p.Sneaking = keys.Sneak
	return p.power(p.steer(keys))
}

func (p *Player) followSprint() {
	p.airSpeed = airSpeed
	if p.Sprinting {
		p.airSpeed = float32(float64(airSpeed) + float64(airSpeed)*0.3)
	}
}
