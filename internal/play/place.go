package play

import (
	"strconv"

	"mc47/internal/behaviour"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

const placeReachSq = 8 * 8 // from the feet to the block's centre

// handlePlace obeys a C08 with the server's own idea of the held stack.
func (s *Session) handlePlace(place *packet.Place) {
	p := s.Player
	switch {
	case place.Face != packet.NoFace:
		s.useOnBlock(place)
	case p.Inventory.Held().Empty():
		return
	default:
		s.useInAir()
	}
	held := p.Inventory.Held()
	if held.Kind().UseDuration == 0 {
		s.windows.AbsorbChanges()
		if !held.Equal(place.Item) {
			s.windows.SendHeldStack()
		}
	}
}

func (s *Session) useInAir() {
	if !s.allowsUse(UseEvent{Action: UseItem}) {
		return
	}
	s.zone.Realm.meter.noteUse(s.Player.Inventory.Held())
	affected := s.zone.Behaviour.UseInAir(s.Player)
	if affected && !s.Player.UsingItem() {
		s.windows.SendInventory()
	}
}

func (s *Session) useOnBlock(place *packet.Place) {
	w, face := s.zone.World, faceOf(place.Face)
	beside, limit := place.Pos.Side(face), s.game.Settings.BuildHeight
	switch {
	case place.Pos.Y >= limit || beside.Y >= limit:
		message := text.Translate("build.tooHigh", text.Of(strconv.Itoa(limit)))
		s.Tell(message.Colored(text.Red))
	case s.Player.Pos.DistSq(place.Pos.Centre()) >= placeReachSq:
	case !s.gate.open || s.offLimits(place.Pos):
		s.resendUpperHalf(beside)
	case !s.allowsUse(UseEvent{Action: UseBlock, Pos: place.Pos, Face: face}):
	case !s.mayPlaceHeldTag():
	default:
		s.zone.Realm.meter.noteUse(s.Player.Inventory.Held())
		cursor := geom.Vec{X: float64(place.CursorX), Y: float64(place.CursorY), Z: float64(place.CursorZ)}.Scale(1.0 / 16)
		s.zone.Behaviour.UseOnBlock(behaviour.Click{Player: s.Player, Pos: place.Pos, State: w.Block(place.Pos), Face: face, Cursor: cursor})
	}
	s.referee.clicked(place, beside)
	s.resendBlock(place.Pos)
	s.resendBlock(beside)
}

// mayPlaceHeldTag refuses an item whose tag would go into a block entity for which there is no room.
func (s *Session) mayPlaceHeldTag() bool {
	held := s.Player.Inventory.Held()
	if held.Tag == nil || !behaviour.LeavesData(held.ID) {
		return true
	}
	err := s.admitNearby(held.Tag)
	if err != nil {
		s.windows.Refuse("The item is not placed: ", err)
		return false
	}
	s.zone.Realm.meter.noteShown(held.Tag)
	return true
}

// resendUpperHalf takes back the top of a door or a tall plant that the client
// could not know would be refused. Vanilla leaves it as a ghost.
func (s *Session) resendUpperHalf(lower geom.BlockPos) {
	placed := s.Player.Inventory.Held().Kind().Block.With(0)
	if s.zone.Behaviour.Row(placed).TwoHigh {
		s.resendBlock(lower.Side(geom.Up))
	}
}
