package play

import (
	"slices"

	"github.com/Tnze/go-mc/chat"
	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/nbt"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
	"mc47/internal/world"
)

const brand = "mc47"

func (g *Game) sessionOf(id uuid.UUID) *Session {
	if i := slices.IndexFunc(g.sessions, func(s *Session) bool { return s.Player.UUID == id }); i >= 0 {
		return g.sessions[i]
	}
	return nil
}

// join takes nil tags for a new player.
func (g *Game) join(r login.Request, saved nbt.Compound) {
	p := g.Level.LoadPlayer(r.Name, r.UUID, g.Settings.GameMode, saved)
	if g.Settings.Policy.ForceGameMode {
		p.SetMode(g.Settings.GameMode)
	}
	s := &Session{Player: p, saved: saved, properties: r.Properties, game: g, conn: r.Conn, log: g.log.With(zap.String("player", r.Name))}
	s.ear, s.conn.Out.Owed = g.earshot.Open(&s.conn.Out, p.Pos), s.listen
	s.log.Info("joined", zap.Stringer("address", r.Conn.RemoteAddr()), vecField("at", p.Pos))
	if g.Journal != nil {
		g.Journal.Joined(p.Name, s.entityID(), p.UUID)
	}

	g.sendAll(tabList(packet.TabGameMode, s))
	if saved != nil {
		g.sendAll(tabList(packet.TabGameMode, s)) // vanilla sets a saved player's mode twice
	}
	s.sendWelcome()
	g.announceJoin(s)

	// Clients discard the spawn of a player who is not in their tab list yet.
	g.sessions = append(g.sessions, s)
	g.byConn[s.conn], g.byEntity[p.ID], g.statusStale = s, s, true
	g.sendAll(tabList(packet.TabAdd, s))
	s.viewer = g.tracker.AddViewer(p, &s.conn.Out)
	s.enterLevel()
	for _, other := range g.sessions {
		s.send(tabList(packet.TabAdd, other))
	}

	s.Teleport(packet.Teleport{Vec: p.Pos, Look: p.Look})
	s.sendWorldState()
	s.sendEffects()
	s.showInventory()
}

func (s *Session) sendWelcome() {
	w := s.game.World
	s.send(&packet.JoinGame{
		Entity: s.entityID(), Gamemode: uint8(s.Player.Mode), Difficulty: uint8(w.Difficulty),
		MaxPlayers: uint8(min(s.game.Settings.MaxPlayers, 255)), LevelType: s.game.levelType(),
		ReducedDebug: w.Rules.On(world.ReducedDebugInfo),
	})
	s.send(&packet.ServerPayload{Payload: packet.Brand(brand)})
	s.send(&packet.Difficulty{Difficulty: uint8(w.Difficulty)})
	s.send(&packet.SpawnPosition{Pos: w.Spawn})
	s.sendAbilities()
	s.sendHeldSlot()
	s.send(&packet.Statistics{})
}

func (s *Session) enterLevel() {
	s.view = s.game.streamer.Open(&s.conn.Out, s.Player.Pos)
	s.game.Level.Add(&s.Player.Entity)
}

func (s *Session) leaveLevel() {
	s.closeWindows()
	s.stopDigging()
	s.viewer.HideAll()
	s.game.Level.Remove(&s.Player.Entity)
	s.game.tracker.ChunksDropped(s.viewer, s.view.Close())
	s.landing.release()
}

func (g *Game) quit(s *Session) {
	s.log.Info("left", zap.String("reason", s.conn.Reason()))
	g.Announce(chat.TranslateMsg("multiplayer.player.left", DisplayName(s.Player.Name)).SetColor(chat.Yellow))
	if g.Journal != nil && !s.kicked {
		g.Journal.Left(s.Player.Name)
	}
	s.leaveLevel()
	s.save()
	g.handOver(s)
	g.tracker.RemoveViewer(s.viewer)
	s.ear.Close()
	s.conn.Out.Owed = nil
	g.sessions = slices.DeleteFunc(g.sessions, func(other *Session) bool { return other == s })
	delete(g.byConn, s.conn)
	delete(g.byEntity, s.Player.ID)
	g.statusStale = true
	g.lastLeft = len(g.sessions) == 0
	g.sendAll(tabList(packet.TabRemove, s))
}

func (s *Session) respawn() {
	g := s.game
	s.leaveLevel()
	p, homeLost := s.Player.Reborn()
	s.Player, s.viewer.Player, s.vitals = p, p, vitals{}

	for range 2 { // vanilla sets the new player's game mode twice
		s.sendAbilities()
		g.sendWhere(tabList(packet.TabGameMode, s), func(other *Session) bool { return other != s })
	}
	if homeLost {
		s.send(&packet.GameState{Reason: packet.BedMissing})
	}
	s.send(&packet.Respawn{Difficulty: uint8(g.World.Difficulty), Gamemode: uint8(p.Mode), LevelType: g.levelType()})
	s.Teleport(packet.Teleport{Vec: p.Pos, Look: p.Look})
	s.send(&packet.SpawnPosition{Pos: g.World.Spawn})
	s.sendExperience()
	s.sendWorldState()
	s.enterLevel()
	s.showInventory()
}
