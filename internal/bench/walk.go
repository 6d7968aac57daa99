package bench

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

const (
	maxTurn       = 9   // degrees a tick
	waypointReach = 2.8 // over two turning radii, so that no bot can orbit its goal
	edgeMargin    = 1.5

	headCycle, headTurning = 40, 30 // ticks
	headTurn               = 7      // degrees a tick

	orderPatience = 200 // ticks before a command that had no effect is given again
)

// compass has the keys for each eighth of a turn to the right of straight ahead.
var compass = [8]physics.Keys{
	{Forward: true}, {Forward: true, Right: true}, {Right: true}, {Back: true, Right: true},
	{Back: true}, {Back: true, Left: true}, {Left: true}, {Forward: true, Left: true},
}

// journey is where a bot is going.
type journey struct {
	waypoint geom.Vec // from the group's centre
	heading  float64  // a yaw

	ordered    bool // a teleport is on its way
	orders     int  // that have not had their teleport; a slow server may be given several
	target     geom.Vec
	orderAgain int // the bot's tick
	arrived    bool
}

// ends reports whether a teleport to pos is the one that was ordered.
func (j *journey) ends(pos geom.Vec) bool {
	const rounding = 0.01
	if j.orders == 0 || pos.DistSq(j.target) > rounding*rounding {
		return false
	}
	j.ordered, j.arrived = false, true
	j.orders--
	return true
}

// beam has the server's console teleport the bot, and reports whether it has.
func (b *bot) beam(to geom.Vec) bool {
	j := &b.journey
	if !j.arrived && b.ticks >= j.orderAgain {
		j.ordered, j.target, j.orderAgain = true, to, b.ticks+orderPatience
		j.orders++
		b.swarm.console.order("tp %s %.3f %.3f %.3f", b.name, to.X, to.Y, to.Z)
	}
	return j.arrived
}

func (b *bot) centre() geom.Vec {
	if b.swarm.Scene == Practice { // each pair has a world of its own
		return geom.Vec{Y: float64(b.ground.height)}
	}
	centre := b.swarm.origin.Add(b.swarm.layout.centres[b.group])
	centre.Y = float64(b.ground.height)
	if b.swarm.Scene == Survival {
		centre.Y = yardLevel
	}
	return centre
}

// travel takes a bot to its station: by the console if there is one, and otherwise on foot.
func (b *bot) travel() physics.Keys {
	goal := b.centre().Add(b.journey.waypoint)
	way := goal.Sub(b.player.Pos)
	distance := math.Sqrt(way.FlatLenSq())
	switch s := b.swarm; {
	case b.centre().Sub(b.player.Pos).FlatLenSq() < s.layout.radius*s.layout.radius && !b.journey.ordered:
		b.reach(stationed)
	case s.console != nil && !b.journey.arrived:
		b.beam(goal)
	case s.Stride > 0:
		way.Y = 0
		b.player.Place(b.player.Pos.Add(way.Scale(min(1, s.Stride/distance))))
	default:
		b.player.Look = geom.Look{Yaw: float32(yawOf(way))}
		return physics.Keys{Forward: true, Sprint: true}
	}
	return physics.Keys{}
}

// wander walks in curves, while the head turns three ticks in four.
func (b *bot) wander() physics.Keys {
	if b.ticks%headCycle < headTurning {
		b.player.Look = geom.Look{Yaw: geom.Mod360(b.player.Yaw + headTurn), Pitch: 20 * geom.Sin(float32(b.ticks%63)/10)}
	}
	return b.roam()
}

// roam walks from one waypoint of the group's circle to the next, wherever the bot looks.
func (b *bot) roam() physics.Keys {
	j := &b.journey
	way := b.centre().Add(j.waypoint).Sub(b.player.Pos)
	if way.FlatLenSq() < waypointReach*waypointReach {
		b.pickWaypoint()
	}
	j.heading += max(-maxTurn, min(math.Remainder(yawOf(way)-j.heading, 360), maxTurn))
	return b.keysToward(j.heading)
}

func (b *bot) pickWaypoint() {
	r := (b.swarm.layout.radius - edgeMargin) * math.Sqrt(b.rand.Float64())
	sin, cos := math.Sincos(2 * math.Pi * b.rand.Float64())
	b.journey.waypoint = geom.Vec{X: r * cos, Z: r * sin}
}

func (b *bot) keysToward(yaw float64) physics.Keys {
	return compass[int(math.Round((yaw-float64(b.player.Yaw))/45))&7]
}

func yawOf(way geom.Vec) float64 { return math.Atan2(-way.X, way.Z) * 180 / math.Pi }

func (b *bot) lookAt(point geom.Vec) {
	way := point.Sub(b.player.Eye())
	b.player.Look = geom.Look{Yaw: float32(yawOf(way)), Pitch: float32(math.Atan2(-way.Y, math.Sqrt(way.FlatLenSq())) * 180 / math.Pi)}
}
