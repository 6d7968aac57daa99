package play

import (
	"math/rand/v2"

	"mc47/internal/net/login"
	"mc47/internal/net/packet"
)

const statusSample = 12 // players named in the server list

func tabList(action packet.TabAction, sessions ...*Session) *packet.TabList {
	list := &packet.TabList{Action: action, Entries: make([]packet.TabEntry, len(sessions))}
	for i, s := range sessions {
		list.Entries[i] = packet.TabEntry{
			UUID: s.Player.UUID, Name: s.Player.Name, Properties: s.properties,
			Gamemode: int32(s.Player.Mode), Latency: int32(s.keepAlive.ping.Milliseconds()),
			HasDisplayName: s.tabName != "", DisplayName: s.tabName,
		}
	}
	return list
}

// publishStatus gives the lobby a snapshot, so that pings never touch the game.
func (g *Game) publishStatus() {
	g.statusStale = false
	random := rand.New(rand.NewPCG(uint64(g.ticks), 0)) // its own, so that it disturbs no outcome
	sample := make([]login.Profile, min(len(g.sessions), statusSample))
	first := random.IntN(len(g.sessions) - len(sample) + 1)
	for i, place := range random.Perm(len(sample)) {
		p := g.sessions[first+i].Player
		sample[place] = login.Profile{ID: p.UUID, Name: p.Name}
	}
	names := make([]string, len(g.sessions))
	for i, s := range g.sessions {
		names[i] = s.Player.Name
	}
	g.lobby.SetStatus(login.Status{
		Names:       names,
		Description: g.Settings.MOTD,
		Favicon:     g.Settings.Policy.Favicon,
		Players:     login.Players{Max: g.Settings.MaxPlayers, Online: len(g.sessions), Sample: sample},
	})
}
