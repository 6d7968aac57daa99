package entity

import (
	"mc47/internal/block"
	"mc47/internal/geom"
)

const (
	sleeperSize = 0.2
	soundAsleep = 100 // steps
	mattress    = 0.6875
	occupiedBit = 4 // in the metadata of a bed's head
)

type sleep struct {
	inBed bool
	bed   geom.BlockPos // its head, also after waking
	slept bool          // at any time
	steps int
}

// Asleep reports whether the player lies in a bed.
func (p *Player) Asleep() bool { return p.sleep.inBed }

// Bed is the head of the bed that the player sleeps in.
func (p *Player) Bed() geom.BlockPos { return p.sleep.bed }

// BedFacing is the way from the foot of a bed to its head.
func BedFacing(bed block.State) geom.Face { return Facings[bed.Meta()&3] }

// Facings are the horizontal faces as saves and metadata number them.
var Facings = [...]geom.Face{geom.South, geom.West, geom.North, geom.East}

// LieDown puts the player to sleep, with its head on a bed's pillow.
func (p *Player) LieDown(head geom.BlockPos) {
	p.Dismount()
	p.sleep = sleep{inBed: true, slept: true, bed: head}
	p.Resize(sleeperSize, sleeperSize)
	p.Motion = geom.Vec{}
	pillow := BedFacing(p.Level.World.Block(head)).Step().Corner().Scale(0.4)
	p.Place(geom.Vec{
		X: float64(float32(head.X) + float32(0.5+pillow.X)),
		Y: float64(head.Y) + mattress,
		Z: float64(float32(head.Z) + float32(0.5+pillow.Z)),
	})
	p.Client.LayDown(head)
	p.Level.World.SetBlockUnseen(head, p.Level.World.Block(head)|occupiedBit)
}

// WakeUp gets the player out of bed, if it is in one. Only one who is rested,
// and not roused by a blow or the loss of the bed, has its spawn point there.
func (p *Player) WakeUp(rested bool) {
	if !p.Asleep() {
		return
	}
	p.Level.Audience.Animated(&p.Entity, &p.Entity, LeftBed)
	p.sleep.inBed, p.sleep.steps = false, 0
	p.Resize(p.Kind.Width, p.Kind.Height)
	p.OnGround = false
	p.standBesideBed(rested)
}

// LeaveBedAgain is what vanilla does to a player who asks to leave a bed while
// awake: it is put beside the last one that it lay in, from any distance.
func (p *Player) LeaveBedAgain() {
	if p.sleep.slept {
		p.standBesideBed(true)
	}
}

func (p *Player) standBesideBed(rested bool) {
	l, bed := p.Level, p.sleep.bed
	if l.World.Block(bed).Is(block.Bed) {
		l.VacateBed(bed)
		exit, ok := l.bedside(bed)
		if !ok {
			exit = bed.Side(geom.Up)
		}
		p.Place(standingIn(exit))
	}
	if rested {
		p.HomeAt, p.HomeInBed = &bed, true
	}
	p.Client.Displaced()
}

// VacateBed clears the mark of a sleeper from the head of a bed.
func (l *Level) VacateBed(head geom.BlockPos) {
	l.World.SetBlockUnseen(head, l.World.Block(head)&^occupiedBit)
}

// UpdateAgain is the extra once-a-tick update that vanilla gives a sleeper for each move packet.
func (p *Player) UpdateAgain() {
	switch {
	case p.Removed:
	case p.Vehicle == nil:
		p.Level.update(&p.Entity)
	case p.Vehicle.Removed:
		p.LeaveVehicle()
	default:
		p.Level.updateRider(&p.Entity)
	}
}

func (p *Player) doze() {
	if !p.Asleep() {
		return
	}
	p.sleep.steps++
	w := p.Level.World
	if !w.Block(p.sleep.bed).Is(block.Bed) {
		p.WakeUp(false)
	} else if w.IsDay() {
		p.WakeUp(true)
	}
}

// passTheNight brings the morning once all but spectators are sound asleep.
func (l *Level) passTheNight() {
	sleepers := false
	for _, p := range l.players {
		if p.Mode != Spectator && p.sleep.steps < soundAsleep {
			return
		}
		sleepers = sleepers || p.Asleep()
	}
	if !sleepers {
		return
	}
	l.World.SkipNight()
	for _, p := range l.players {
		p.WakeUp(true)
	}
}

// bedside is the first cell with room to stand around the head of a bed, then around its foot.
func (l *Level) bedside(head geom.BlockPos) (geom.BlockPos, bool) {
	w := l.World
	for _, part := range [...]geom.BlockPos{head, head.Side(BedFacing(w.Block(head)).Opposite())} {
		for pos := range geom.Cells(part.Add(-1, 0, -1), part.Add(1, 0, 1)) {
			if w.Block(pos.Side(geom.Down)).Variant().SolidTop && !w.Block(pos).Kind().Solid && !w.Block(pos.Side(geom.Up)).Kind().Solid {
				return pos, true
			}
		}
	}
	return head, false
}
