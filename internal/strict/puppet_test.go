package strict_test

import (
	"math"
	"testing"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/play"
	"mc47/internal/strict"
)

// puppet is a client's own player, whose moves go straight to a mover. With no link and
// no server tick between them, a test can set its state to the bit.
type puppet struct {
	physics.Player
	t *testing.T

	mayBePardoned bool // or else each move has to be predicted
	hidesFlight   bool // as after an S39, which it does not answer
	isBot         bool // it reports each position
	stops         bool // dead, at the end of its next botTick

	space    physics.Space
	unseen   []geom.Box // obstacles that are none of the server's blocks
	reported client.Reported

	now      int
	stalled  bool // it answers nothing
	sequence strict.Sequence
	licence  strict.Licence
	changes  strict.Changes
	posture  strict.Posture
	mover    *strict.Mover
}

// puppet plays with one in the bench's world, which stands still meanwhile.
func (b *bench) puppet(t *testing.T, at geom.Vec, moves func(*puppet)) {
	b.Game(func(g *play.Game) {
		world := &g.Home().Level.Space
		p := &puppet{Player: physics.NewPlayer(), t: t}
		p.space = physics.Space{Source: world.Source, Border: world.Border, Bodies: p}
		p.mover = strict.NewMover(strict.NewTerrain(world, &p.changes, &p.sequence, func(geom.ChunkPos) bool { return true }), &p.licence, &strict.Workspace{})
		p.grant(strict.Newborn())
		p.teleport(at)
		for range second {
			p.endTick()
		}
		moves(p)
	})
}

// AppendObstacles adds the unseen ones in a region.
func (p *puppet) AppendObstacles(boxes []geom.Box, _ *physics.Body, region geom.Box) []geom.Box {
	for _, box := range p.unseen {
		if box.Overlaps(&region) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

func (p *puppet) showBoat(at geom.Vec) {
	p.unseen = append(p.unseen, geom.BoxAt(at, 1.5, 0.6))
	p.changes.ShowBoat(p.now, at)
}

func (p *puppet) grant(powers strict.Powers) {
	p.licence.Note(p.now, powers)
	p.Speed, p.JumpBoost, p.DepthStrider, p.MayFly = powers.Speed, powers.JumpBoost, powers.DepthStrider, powers.MayFly
	p.Flying = p.Flying && p.MayFly
}

func (p *puppet) teleport(to geom.Vec) {
	p.Place(to)
	p.Motion = geom.Vec{}
	p.mover.Teleport(to, false)
	p.mover.Place(to)
}

func (p *puppet) push(motion geom.Vec) {
	p.Motion = motion
	p.mover.Push(p.now, motion, false)
	p.endTick()
}

// hold runs some ticks, and wants no refusal.
func (p *puppet) hold(keys physics.Keys, ticks int) {
	for range ticks {
		p.Tick(&p.space, keys)
		p.wantAccepted()
	}
}

// botTick runs a tick as mineflayer does: with a box of doubles, and a reported yaw that lags.
func (p *puppet) botTick(keys physics.Keys, yaw float32) {
	const half, height, mostTurn = 0.3, 1.8, 0.15 * 180 / math.Pi
	const sineError = 3e-5 // it has no table
	told := p.Yaw
	if p.Box == geom.BoxAt(p.Pos, p.Width, p.Height) {
		p.Box = geom.Box{Min: p.Pos.Sub(geom.Vec{X: half, Z: half}), Max: p.Pos.Add(geom.Vec{X: half, Y: height, Z: half})}
	}
	p.Yaw, p.Motion = yaw, p.Motion.Scale(1+sineError)
	p.Tick(&p.space, keys)
	if p.stops {
		p.stopDead()
	}
	p.Yaw = told + float32(max(-mostTurn, min(math.Remainder(float64(yaw-told), 360), mostTurn)))
	p.wantAccepted()
}

// stopDead does as the path finder, which jumps to the middle of the block from afar.
func (p *puppet) stopDead() {
	way := func(v float64) float64 {
		off := math.Floor(v) + 0.5 - v
		if math.Abs(off) <= 0.2 {
			return 0
		}
		return off
	}
	jump := geom.Vec{X: way(p.Pos.X), Z: way(p.Pos.Z)}
	p.stops = false
	if p.space.Clear(&p.Body, p.Box.Sweep(jump)) {
		p.Pos, p.Box, p.Motion = p.Pos.Add(jump), p.Box.Offset(jump), geom.Vec{Y: p.Motion.Y}
	}
}

// thickenLadder gives a column of ladders the shape that mineflayer has for them.
func (p *puppet) thickenLadder(foot geom.BlockPos, height int) {
	p.unseen = append(p.unseen, geom.Box{Min: foot.Corner().Add(geom.Vec{Z: 0.8125}), Max: foot.Add(1, height, 1).Corner()})
}

func (p *puppet) wantAccepted() {
	fault := p.report()
	if fault.Found() {
		p.t.Errorf("tick %d, at %v: %+v", p.now, p.Pos, fault)
		p.mover.Resume(p.Pos)
	} else if p.mover.Pardoned() && !p.mayBePardoned {
		p.t.Errorf("tick %d, at %v: a move fitted no input", p.now, p.Pos)
	}
}

// report ends a tick of the client.
func (p *puppet) report() strict.Fault {
	for _, action := range p.reported.Actions(&p.Player) {
		p.posture.Received(&packet.EntityAction{Action: action}, p.now, p.sequence.Applied())
	}
	hasPos := p.reported.Move(&p.Player).HasPos || p.isBot
	claim := strict.Claim{Pos: p.Pos, HasPos: hasPos, OnGround: p.OnGround, Yaw: p.Yaw, Flying: p.Flying && !p.hidesFlight}
	claim.Stance = p.posture.Stance(p.sequence.Applied(), p.UsingItem)
	p.sequence.Move()
	verdict := p.mover.Move(&claim)
	p.mover.Note(&claim)
	p.posture.EndTick()
	p.endTick()
	return verdict.Fault
}

func (p *puppet) endTick() {
	mark := p.sequence.Next(p.now)
	if !p.stalled {
		p.sequence.Answer(mark.Action())
	}
	p.licence.Forget(p.sequence.Applied())
	p.now++
}
