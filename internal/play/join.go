package play

import (
	"go.uber.org/zap"

	"mc47/internal/nbt"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
	"mc47/internal/score/stat"
	"mc47/internal/text"
	"mc47/internal/world"
)

const brand = "mc47"

// join takes nil tags for a new player.
func (g *Game) join(r login.Request, saved nbt.Compound, counts *stat.Sheet) {
	z := g.Main().zoneOfSaved(saved)
	s := &Session{saved: saved, properties: r.Properties, game: g, conn: r.Conn, log: g.log.With(zap.String("player", r.Name))}
	p := z.Level.LoadPlayer(g.playerIDs.take(), r.Name, r.UUID, z.Level.DefaultMode, saved, &client{s})
	if g.Settings.Policy.ForceGameMode {
		p.SetMode(z.Level.DefaultMode)
	}
	if saved != nil && p.Inventory.EnchantmentSeed == 0 { // only a new player has that seed
		p.Inventory.EnchantmentSeed = p.Level.Rand.Int32()
	}
	s.Player, s.statistics = p, statistics{Sheet: counts}
	s.referee = newReferee(s)
	s.enterZone(z)
	s.log.Info("joined", zap.Stringer("address", r.Conn.RemoteAddr()), vecField("at", p.Pos))
	if g.journal != nil {
		g.journal.Joined(p.Name, s.entityID(), p.UUID)
	}

	g.sendAll(tabList(packet.TabGameMode, s))
	if saved != nil {
		g.sendAll(tabList(packet.TabGameMode, s)) // vanilla sets a saved player's mode twice
	}
	s.sendWelcome()
	joined, heard := g.joinMessage(s), s.Realm().Events.Join.Heard()
	if !heard { // vanilla announces it here, before a listener could be given the player
		g.pass(s.Realm().Events.Join, s, joined)
	}

	// Clients discard the spawn of a player who is not in their tab list yet.
	g.add(s)
	g.byConn[s.conn], g.statusStale = s, true
	g.sendAll(tabList(packet.TabAdd, s))
	s.enterLevel()
	for _, other := range g.sessions {
		s.send(tabList(packet.TabAdd, other))
	}

	s.Teleport(packet.Teleport{Vec: p.Pos, Look: p.Look})
	s.sendWorldState()
	if g.Settings.ResourcePack.URL != "" {
		s.send(&g.Settings.ResourcePack)
	}
	s.sendEffects()
	s.showInventory()
	s.returnVehicles()
	if heard {
		g.pass(s.Realm().Events.Join, s, joined)
	}
}

func (s *Session) sendWelcome() {
	w := s.zone.World
	s.send(&packet.JoinGame{
		Entity: s.entityID(), Gamemode: s.modeOnJoining(), Dimension: int8(w.Dimension.ID), Difficulty: uint8(w.Difficulty),
		MaxPlayers: uint8(min(s.game.Settings.MaxPlayers, 255)), LevelType: s.Realm().LevelType(),
		ReducedDebug: w.Rules.On(world.ReducedDebugInfo),
	})
	s.send(&packet.ServerPayload{Payload: packet.Brand(brand)})
	s.send(&packet.Difficulty{Difficulty: uint8(w.Difficulty)})
	s.send(&packet.SpawnPosition{Pos: w.Spawn})
	s.sendAbilities()
	s.sendHeldSlot()
	s.sendAchievements()
	s.showScoreboard()
	s.showNameTags()
}

func (g *Game) quit(s *Session) {
	s.log.Info("left", zap.String("reason", s.conn.Reason().Words))
	g.pass(s.Realm().Events.Quit, s, text.Translate("multiplayer.player.left", DisplayName(s.Player)))
	s.travel() // or what a listener has given it in another world would be lost
	s.noteQuit()
	s.Player.Count(stat.LeaveGame, 1)
	s.parkVehicle()
	s.leaveLevel()
	s.save()
	g.handOver(s)
	s.leaveZone(nil)
	s.left = true
	g.remove(s)
	g.forgetHidden(s)
	g.removeNameTag(s)
	delete(g.byConn, s.conn)
	g.playerIDs.free(s.Player.ID)
	g.statusStale = true
	g.lastLeft = len(g.sessions) == 0
	g.sendAll(tabList(packet.TabRemove, s))
	g.SessionEnded.Fire(s)
}
