package play

import (
	"slices"

	"go.uber.org/zap"

	"mc47/internal/access"
	"mc47/internal/nbt"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
)

const joinsPerTick = 8

// arrival is a login on its way into the world. It waits for the player's file,
// and for any older connection of the same player to leave.
type arrival struct {
	login.Request
	saved    nbt.Compound // nil for a new player
	read     bool
	admitted bool // Login Success has been sent
}

// TakeLogins starts to read the files of those who wait to join. Each tick does
// so too, but then they have to wait for the next.
func (g *Game) TakeLogins() {
	for _, r := range g.lobby.TakeRequests() {
		a := &arrival{Request: r}
		g.arriving = append(g.arriving, a)
		var saved nbt.Compound
		var err error
		g.World.Jobs.Go(func() { saved, err = g.Save.ReadPlayer(r.UUID, r.Name) }, func() {
			switch {
			case a.read: // an older connection has handed over
			case err != nil:
				// Starting afresh would overwrite what might yet be rescued.
				g.log.Error("cannot read a player's file", zap.String("player", r.Name), zap.Error(err))
				r.Conn.Kick("Your saved player file cannot be read. The server's log has the cause.")
			default:
				a.saved, a.read = saved, true
			}
		})
	}
}

// handOver gives what a leaving player has saved to its newer connections.
func (g *Game) handOver(s *Session) {
	for _, a := range g.arriving {
		if a.UUID == s.Player.UUID {
			a.saved, a.read = s.saved.Clone(), true
		}
	}
}

// admitLogins lets in only a few in a tick that runs by the clock. A join costs as
// much as there are players, so a slow tick would make the next one slower still.
func (g *Game) admitLogins() {
	before := len(g.sessions)
	g.arriving = slices.DeleteFunc(g.arriving, func(a *arrival) bool {
		return (len(g.sessions)-before < joinsPerTick || g.now.IsZero()) && g.advance(a)
	})
}

func (g *Game) refusal(a *arrival) string {
	who := access.Player{UUID: a.UUID, Name: a.Name}
	g.Lists().Recognise(who)
	return g.Lists().Refusal(who, addressOf(a.Conn), len(g.sessions) >= g.Settings.MaxPlayers)
}

func (g *Game) advance(a *arrival) (done bool) {
	if a.Conn.Closed() || !a.read {
		return a.Conn.Closed()
	}
	if refusal := g.refusal(a); refusal != "" { // also a ban that came while it waited
		a.Conn.Kick(refusal)
		return true
	}
	if !a.admitted {
		a.admitted = true
		a.Conn.BeginPlay(g.Settings.Threshold, &packet.LoginSuccess{UUID: a.UUID.String(), Name: a.Name})
	}
	if old := g.sessionOf(a.UUID); old != nil {
		old.Kick("You logged in from another location")
		return false
	}
	g.join(a)
	return true
}
