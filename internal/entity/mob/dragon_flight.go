package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
)

// dragonFlight is where the dragon is going, and where it has been.
type dragonFlight struct {
	aim      geom.Vec
	quarry   *entity.Player // whom the aim follows, or nil
	turnRate float32
	hindered bool // by a block, so that its next move is shorter

	wake  [17]dragonPose // the latest first
	flown bool
}

type dragonPose struct {
	yaw    float32
	height float64
}

// ahead is the level direction in which a dragon with some yaw flies.
func ahead(yaw float32) geom.Vec {
	angle := entity.Radians(yaw)
	return geom.Vec{X: float64(geom.Sin(angle)), Z: float64(-geom.Cos(angle))}
}

func dot(a, b geom.Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }

func (d *dragon) fly() {
	d.Yaw = geom.Wrap180(d.Yaw)
	d.recordPose()
	way := d.aim.Sub(d.Pos)
	d.followQuarry()
	if way.LenSq() < 10*10 || way.LenSq() > 150*150 {
		d.chooseAim()
	}
	slope := way.Y / max(math.Sqrt(way.FlatLenSq()), 1e-4)
	d.Motion.Y += float64(max(-0.6, min(slope, 0.6)) * 0.1)

	heading := ahead(d.Yaw).Up(d.Motion.Y).Normalise()
	onCourse := max(0, (dot(heading, d.aim.Sub(d.Pos).Normalise())+0.5)/1.5)
	haste := math.Sqrt(d.Motion.FlatLenSq()) + 1
	yawError := max(-50, min(geom.Wrap180(ai.YawOf(way)+180-d.Yaw), 50))
	d.turnRate = float32(d.turnRate*0.8) + float32(0.07*float64(yawError)/(haste*haste))
	d.Yaw += d.turnRate

	nimble := 2 / (haste + 1)
	d.Motion = d.Motion.Add(ahead(d.Yaw).Scale(0.06 * (1 - nimble + float64(nimble*onCourse))))
	d.LimitSpeed()
	move := d.Motion
	if d.hindered {
		move = move.Scale(0.8)
	}
	d.advance(move)
	drag := 0.8 + float64(0.15*((dot(d.Motion.Normalise(), heading)+1)/2))
	d.Motion = geom.Vec{X: d.Motion.X * drag, Y: d.Motion.Y * 0.91, Z: d.Motion.Z * drag}
}

// advance turns it back from a chunk in which it would get no more updates, and hang out of reach.
func (d *dragon) advance(move geom.Vec) {
	w := d.Level.World
	if w.Lively(d.Pos.Add(move).Chunk()) {
		d.Place(d.Pos.Add(move))
		return
	}
	d.Place(d.Pos.Up(move.Y))
	if !w.Lively(d.aim.Chunk()) {
		d.chooseAim()
	}
}

func (d *dragon) followQuarry() {
	if d.quarry == nil {
		drift := d.Level.Gaussian(2)
		d.aim = d.aim.Add(geom.Vec{X: drift.X, Z: drift.Z})
		return
	}
	distance := math.Sqrt(d.quarry.Pos.Sub(d.Pos).FlatLenSq())
	d.aim = d.quarry.Pos.Up(min(distance/80-0.6, 10))
	if d.quarry.Removed {
		d.quarry = nil
	}
}

// chooseAim takes a player half the time, and otherwise a point above the island.
func (d *dragon) chooseAim() {
	d.quarry = nil
	if d.OneIn(2) {
		d.quarry = d.randomPlayer()
	}
	for d.quarry == nil {
		d.aim = geom.Vec{X: float64(d.Level.UpTo(120) - 60), Y: float64(70 + d.Level.UpTo(50)), Z: float64(d.Level.UpTo(120) - 60)}
		if d.aim.DistSq(d.Pos) > 10*10 {
			return
		}
	}
}

// randomPlayer is nil if there are only spectators.
func (d *dragon) randomPlayer() (picked *entity.Player) {
	count := 0
	for _, p := range d.Level.Players() {
		if p.Mode == entity.Spectator {
			continue
		}
		count++
		if d.OneIn(count) {
			picked = p
		}
	}
	return picked
}

// breakOff aims at a point so near that it chooses anew.
func (d *dragon) breakOff() {
	jitter := geom.Vec{X: float64(d.Level.UpTo(2) - 1), Y: float64(1 + d.Level.UpTo(3)), Z: float64(d.Level.UpTo(2) - 1)}
	d.aim, d.quarry = d.Pos.Add(ahead(d.Yaw).Scale(5)).Add(jitter), nil
}

func (d *dragon) recordPose() {
	if !d.flown {
		d.straighten()
	}
	d.flown = true
	copy(d.wake[1:], d.wake[:])
	d.wake[0] = dragonPose{d.Yaw, d.Pos.Y}
}

func (d *dragon) straighten() {
	for i := range d.wake {
		d.wake[i] = dragonPose{d.Yaw, d.Pos.Y}
	}
}

// placeParts bends neck and tail along the way that it has come, as clients do.
func (d *dragon) placeParts() {
	if !d.flown {
		d.straighten()
	}
	forward, waist := ahead(d.Yaw), d.wake[5]
	tilt := entity.Radians(float32(waist.height-d.wake[10].height) * 10)
	rise, level := float64(geom.Sin(tilt)), float64(geom.Cos(tilt))

	neck := ahead(d.Yaw - float32(d.turnRate*0.1)).Scale(level).Up(rise)
	d.head.Place(d.Pos.Add(neck.Scale(5.5)).Up(d.wake[0].height - waist.height))
	d.body.Place(d.Pos.Add(forward.Scale(0.5)))
	span := geom.Vec{X: -forward.Z, Z: forward.X}.Scale(4.5)
	d.wings[0].Place(d.Pos.Add(span).Up(2))
	d.wings[1].Place(d.Pos.Sub(span).Up(2))
	for i, part := range d.tail {
		then, length := d.wake[12+2*i], float64(2*(i+1))
		bent := ahead(d.Yaw + geom.Wrap180(then.yaw-waist.yaw))
		behind := forward.Scale(1.5).Add(bent.Scale(length)).Scale(level).Up(float64((length + 1.5) * rise))
		part.Place(d.Pos.Sub(behind).Up(then.height - waist.height + 1.5))
	}
}
