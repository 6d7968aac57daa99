package ai

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/path"
	"mc47/internal/geom"
)

// Gait is how a mob gets about.
type Gait string

// The gaits.
const (
	Ground  Gait = "ground"
	Climber Gait = "climber"
	Swimmer Gait = "swimmer"
)

// Habits say which paths a mob takes.
type Habits struct {
	Gait         Gait
	Floats       bool // it finds paths while in a liquid
	AvoidsWater  bool
	AvoidsSun    bool
	ThroughDoors bool    // closed wooden ones are open to it
	ShunsDoors   bool    // even open ones are barred
	Slack        float32 // if not 0, multiplies the squared distance at which a waypoint is passed
}

// Navigator finds paths, and follows one.
type Navigator struct {
	Habits
	Speed float64 // multiplies the attribute

	mob     *Mob
	finder  *path.Finder
	nodes   []geom.BlockPos
	next    int
	planned []geom.BlockPos

	ticks     int // on this path, since progress was checked
	checkedAt geom.Vec
	climbs    bool // straight on to climbTo, when the path has ended
	climbTo   geom.BlockPos
}

// Busy reports whether there is a path left to follow.
func (n *Navigator) Busy() bool { return n.next < len(n.nodes) }

// Stop drops the path.
func (n *Navigator) Stop() { n.nodes, n.next = n.nodes[:0], 0 }

// Path gives the nodes, for reading only, and the index of the one that it is heading for.
func (n *Navigator) Path() (nodes []geom.BlockPos, next int) { return n.nodes, n.next }

// MoveTo takes a path to a cell. If there is none, it drops the old one.
func (n *Navigator) MoveTo(cell geom.BlockPos, speed float64) bool {
	n.PlanTo(cell)
	return n.Follow(speed)
}

// Chase takes a path to an entity. If there is none, it keeps the old one.
func (n *Navigator) Chase(e *entity.Entity, speed float64) bool {
	_, found := n.PlanChase(e)
	if found {
		return n.Follow(speed)
	}
	if n.climbs {
		n.Speed = speed
	}
	return n.climbs
}

// PlanTo finds a path for Follow to take, and gives its last node.
func (n *Navigator) PlanTo(cell geom.BlockPos) (last geom.BlockPos, found bool) {
	return n.plan(cell.Centre())
}

// PlanChase is PlanTo for an entity.
func (n *Navigator) PlanChase(e *entity.Entity) (last geom.BlockPos, found bool) {
	return n.plan(e.Pos)
}

func (n *Navigator) plan(to geom.Vec) (last geom.BlockPos, found bool) {
	m := n.mob
	n.climbs, n.climbTo = n.Gait == Climber, to.Block()
	n.planned = n.planned[:0]
	if !n.hasFooting() {
		return last, false
	}
	half := float64(m.Width / 2)
	start, end := m.Box.Min.Block(), to.Sub(geom.Vec{X: half, Z: half}).Block()
	start.Y = n.level()
	if n.Gait == Swimmer {
		end.Y = geom.Floor(to.Y + 0.5)
	}
	n.planned = n.finder.Find(n.planned, n.walker(), start, end)
	if len(n.planned) == 0 {
		return last, false
	}
	return n.planned[len(n.planned)-1], true
}

func (n *Navigator) walker() path.Walker {
	m := n.mob
	w, cell := m.Level.World, m.Pos.Block()
	return path.Walker{
		Width: int(m.Width + 1), Height: int(m.Height + 1), Range: float32(m.Range()), SafeFall: m.mind.SafeFall(),
		Swims: n.Gait == Swimmer, AvoidsWater: n.AvoidsWater && !m.InWater, ThroughDoors: n.ThroughDoors, ShunsDoors: n.ShunsDoors,
		InLava: m.InLava(&m.Level.Space), OnRails: w.Block(cell).IsRail() || w.Block(cell.Side(geom.Down)).IsRail(),
	}
}

// Follow takes the path that was last planned. One equal to the present path keeps its progress.
func (n *Navigator) Follow(speed float64) bool {
	if !slices.Equal(n.planned, n.nodes) {
		n.nodes, n.next = append(n.nodes[:0], n.planned...), 0
	}
	if n.AvoidsSun {
		n.keepToShade()
	}
	if len(n.nodes) == 0 {
		return false
	}
	n.Speed, n.ticks, n.checkedAt = speed, 0, n.mob.Pos
	return true
}

// Share has the mob follow another's path, as a jockey's chicken does.
func (n *Navigator) Share(other *Navigator, speed float64) {
	n.planned = append(n.planned[:0], other.nodes...)
	n.Follow(speed)
}

func (n *Navigator) keepToShade() {
	m := n.mob
	sunlit := slices.IndexFunc(n.nodes, m.UnderSky)
	if sunlit >= 0 && !m.UnderSky(m.Pos.Up(0.5).Block()) {
		n.nodes = n.nodes[:max(sunlit-1, 0)]
	}
}

func (n *Navigator) hasFooting() bool {
	m := n.mob
	if n.Gait == Swimmer {
		return m.InLiquid()
	}
	return m.OnGround || n.Floats && m.InLiquid() || m.Vehicle != nil && m.Vehicle.Kind == chickenKind
}

var chickenKind = entity.KindNamed("Chicken")

// level is the height of the nodes that the mob is among: its feet's, or the water's surface.
func (n *Navigator) level() int {
	const deepest = 16
	m := n.mob
	if m.InWater && n.Floats {
		cell := m.Pos.Block()
		for rise := range deepest {
			if !m.Level.World.Block(cell.Add(0, rise, 0)).IsWater() {
				return cell.Y + rise
			}
		}
	}
	return geom.Floor(m.Pos.Y + 0.5)
}
