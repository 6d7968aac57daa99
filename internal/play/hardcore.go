package play

import (
	"mc47/internal/access"
	"mc47/internal/net/kick"
)

// hardcoreFlag goes with the game mode in S01.
const hardcoreFlag = 8

// loseTheGame answers a request to respawn in a hardcore world, even that of a living player.
func (s *Session) loseTheGame() {
	ban := access.NewBan("(You just lost the game)", "Death in Hardcore")
	ban.Player = s.Identity()
	s.Realm().Later(func(g *Game) { g.Lists().Bans.Add(ban) })
	s.Kick(kick.Banned.Saying("You have died. Game over, man, it's game over!"))
}

// modeOnJoining is the game mode as S01 has it.
func (s *Session) modeOnJoining() uint8 {
	if s.Realm().Hardcore() {
		return uint8(s.Player.Mode) | hardcoreFlag
	}
	return uint8(s.Player.Mode)
}
