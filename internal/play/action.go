package play

import (
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
	"mc47/internal/score/stat"
)

// handleAction obeys a C0B unchecked, as vanilla does.
func (s *Session) handleAction(action packet.Action) {
	if s.referee.delays(action) {
		return
	}
	p := s.Player
	switch action {
	case packet.StartSneaking, packet.StopSneaking:
		p.SetSneaking(action == packet.StartSneaking)
	case packet.StartSprinting, packet.StopSprinting:
		p.SetSprinting(action == packet.StartSprinting)
	case packet.LeaveBed:
		s.leaveBed()
	}
}

func (s *Session) handleSettings(settings *packet.Settings) {
	s.chatMode = settings.ChatMode % packet.ChatModes
	s.Player.Metadata.SetInt(metadata.SkinParts, int32(int8(settings.SkinParts)))
}

func (s *Session) handleRequest(request *packet.Request) {
	switch request.Action {
	case packet.RequestRespawn:
		hasWon := s.Player.InCredits() && s.Player.Alive()
		if s.Realm().Hardcore() && !hasWon {
			s.loseTheGame()
			return
		}
		s.awaitsRespawn = !s.Player.Alive() || s.Player.InCredits()
		s.tryRespawn()
	case packet.RequestStatistics:
		s.answerStatistics()
	case packet.RequestInventoryAchievement:
		s.Player.Count(stat.OpenInventory, 1)
	}
}
