package play

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/tracker"
)

// The flags of C0C.
const (
	steerJump  = 1
	steerSneak = 2
)

// parkedTag lists the vehicles in a player's file besides the one in Riding.
const parkedTag = "ParkedVehicles"

// handleSteer takes a rider's keys. Sneaking is how it asks to get off.
func (s *Session) handleSteer(steer packet.Steer) {
	p := s.Player
	if p.Vehicle == nil || !s.referee.admitsSteering(&steer) {
		return
	}
	if steer.Sideways >= -1 && steer.Sideways <= 1 {
		p.Keys.Sideways = steer.Sideways
	}
	if steer.Forward >= -1 && steer.Forward <= 1 {
		p.Keys.Forward = steer.Forward
	}
	p.Keys.Jump = steer.Flags&steerJump != 0
	p.SetSneaking(steer.Flags&steerSneak != 0)
}

// stepRiding is all that a rider's move packet does: only its look and its ground flag count.
func (s *Session) stepRiding(move *packet.Move) {
	const strayedSq = 2 * 2
	p, vehicle := s.Player, s.Player.Vehicle
	strayed := move.HasPos && move.DistSq(s.gate.anchor) > strayedSq
	p.TakeSeat()
	p.OnGround = move.OnGround
	p.Step()
	s.sendVitals()
	_, look := claimed(move, p)
	p.Look = look.Mod360()
	if p.Vehicle != vehicle { // the step has thrown it off
		p.Place(s.gate.anchor)
		return
	}
	p.TakeSeat()
	s.recentreView()
	if strayed && s.referee.correctsRiders() {
		s.send(tracker.TeleportPacket(vehicle))
		s.setPlayerLocation(packet.Teleport{Vec: p.Pos, Look: p.Look})
	}
	vehicle.Airborne = true
	if s.gate.open {
		s.gate.anchor = p.Pos
	}
	s.updateAgain()
}

// updateAgain follows the move packet of a rider or a sleeper.
func (s *Session) updateAgain() {
	if !s.game.Settings.Rules.CheckActions { // it would speed up the clock of digging
		s.Player.UpdateAgain()
	}
}

// keepUpWithVehicle loads the way ahead for a rider who sends no moves.
func (s *Session) keepUpWithVehicle() {
	p := s.Player
	if p.Vehicle != nil && !s.zone.World.Active(p.Vehicle.Chunk) {
		s.recentreView()
	}
}

// A vehicle is parked while it is in its rider's file and not in the level: until its
// chunk has come, and for good if its kind is not simulated.
type parkedVehicle struct{ saved nbt.Compound }

// returnVehicles ends a join.
func (s *Session) returnVehicles() {
	all := nbt.Items[nbt.Compound](s.saved, parkedTag)
	riding, rides := nbt.Get[nbt.Compound](s.saved, "Riding")
	if rides {
		all = slices.Insert(all, 0, riding)
	}
	for _, saved := range all {
		s.parked = append(s.parked, &parkedVehicle{saved})
	}
	s.awaitParked()
}

// awaitParked has the vehicles of the player's dimension return once their ground is there.
func (s *Session) awaitParked() {
	z := s.zone
	for _, parked := range slices.Clone(s.parked) {
		pos, placed := tag.Pos(parked.saved)
		if placed && tag.Number[int](parked.saved, "Dimension") == z.World.Dimension.ID {
			z.World.WhenActive(pos.Chunk(), pos.Chunk(), func(error) { s.unpark(parked, z) })
		}
	}
}

func (s *Session) unpark(parked *parkedVehicle, z *Zone) {
	const besideSq = 4 * 4
	if s.left || s.zone != z || !slices.Contains(s.parked, parked) {
		return
	}
	vehicle, err := z.Level.ReturnVehicle(parked.saved)
	if err != nil {
		return
	}
	s.parked = slices.DeleteFunc(s.parked, func(other *parkedVehicle) bool { return other == parked })
	z.tracker.ShowWithoutChunk(vehicle)
	p := s.Player
	if p.Vehicle == nil && p.Mode != entity.Spectator && p.Pos.DistSq(vehicle.Pos) < besideSq {
		p.Mount(vehicle)
	}
}

// parkVehicle takes the vehicle of a player who quits out of the world, if there is a file to keep it.
func (s *Session) parkVehicle() {
	if s.Realm() != s.game.Main() {
		return
	}
	saved := s.Player.TakeVehicle()
	if saved != nil {
		s.parked = slices.Insert(s.parked, 0, &parkedVehicle{saved})
	}
}

func (s *Session) saveVehicles() {
	var all []nbt.Compound
	ridden := s.Player.SavedVehicle()
	if ridden != nil {
		all = append(all, ridden)
	}
	for _, parked := range s.parked {
		all = append(all, parked.saved)
	}
	s.saved.Delete("Riding")
	s.saved.Delete(parkedTag)
	if len(all) > 0 {
		s.saved.Set("Riding", all[0])
	}
	if len(all) > 1 {
		s.saved.Set(parkedTag, nbt.ListOf(all[1:]...))
	}
}
