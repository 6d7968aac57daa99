package play

import (
	"slices"

	"go.uber.org/zap"

	"mc47/internal/access"
	"mc47/internal/nbt"
	"mc47/internal/net/kick"
	"mc47/internal/net/login"
	"mc47/internal/net/packet"
	"mc47/internal/save"
	"mc47/internal/score/stat"
	"mc47/internal/world/anvil"
)

const joinsPerTick = 8

// arrival is a login on its way into the world. It waits for the player's file,
// and for any older connection of the same player to leave.
type arrival struct {
	login.Request
	found      *save.Found  // nil until the files are read
	handedOver nbt.Compound // by an older connection, which makes found out of date
	statistics *stat.Sheet  // likewise
	admitted   bool         // Login Success has been sent
	reading    bool
	failures   int // of the disk, for a cause that may pass
	retryAt    int // the game's tick
}

// TakeLogins starts to read the files of those who wait to join. Each tick does
// so too, but then they have to wait for the next.
func (g *Game) TakeLogins() {
	for _, r := range g.lobby.TakeRequests() {
		a := &arrival{Request: r}
		g.arriving = append(g.arriving, a)
		g.readFiles(a)
	}
}

// readFiles starts to read a player's files, unless that is under way.
func (g *Game) readFiles(a *arrival) {
	if a.reading {
		return
	}
	a.reading = true
	who := save.Login{UUID: a.UUID, Name: a.Name, Local: a.Local, Namesakes: g.Lists().Namesakes(a.Name)}
	var found *save.Found
	var err error
	g.Main().Jobs.Go(func() { found, err = g.Save.FindPlayer(who) }, func() {
		a.reading = false
		switch {
		case a.handedOver != nil:
		case anvil.Passing(err):
			g.postpone(a, err)
		case err != nil:
			// Starting afresh would overwrite what might yet be rescued.
			g.log.Error("cannot read a player's file", zap.String("player", a.Name), zap.Error(err))
			a.Conn.Kick(kick.ServerError.Saying("Your saved player file cannot be read. The server's log has the cause."))
		default:
			a.found = found
		}
	})
}

// handOver gives what a leaving player has saved to its newer connections.
func (g *Game) handOver(s *Session) {
	for _, a := range g.arriving {
		if a.UUID == s.Player.UUID {
			a.handedOver, a.statistics = s.saved.Clone(), s.statistics.Sheet
		}
	}
}

// admitLogins lets in only a few in a tick that runs by the clock. A join costs as
// much as there are players, so a slow tick would make the next one slower still.
func (g *Game) admitLogins() {
	before := len(g.sessions)
	g.arriving = slices.DeleteFunc(g.arriving, func(a *arrival) bool {
		return (len(g.sessions)-before < joinsPerTick || g.stepped) && g.advance(a)
	})
}

func (g *Game) refusal(a *arrival) kick.Reason {
	who := access.Player{UUID: a.UUID, Name: a.Name}
	g.Lists().Recognise(who)
	return g.Lists().Refusal(who, addressOf(a.Conn), len(g.sessions) >= g.Settings.MaxPlayers)
}

// requestSpawn asks for a new player's ground. A tick that has to be repeatable waits
// for it, so that a login takes as many ticks wherever the player is put.
func (g *Game) requestSpawn() (ready bool, err error) {
	home := g.Home()
	ready, err = home.Level.RequestSpawn()
	if ready || err != nil || !home.World.Jobs.Patient() {
		return ready, err
	}
	home.World.FinishWaits()
	return home.Level.RequestSpawn()
}

func (g *Game) advance(a *arrival) (done bool) {
	if a.Conn.Closed() || g.ticks < a.retryAt {
		return a.Conn.Closed()
	}
	if a.found == nil && a.handedOver == nil {
		g.readFiles(a)
		return false
	}
	spawnReady, err := g.requestSpawn()
	if err != nil {
		g.postpone(a, err)
	}
	if !spawnReady {
		return false
	}
	refusal := g.refusal(a) // also a ban that came while it waited
	if refusal.Kind != kick.None {
		a.Conn.Kick(refusal)
		return true
	}
	if g.playerIDs.exhausted() {
		return false
	}
	if !a.admitted {
		refusal = g.offerLogin(a)
		if refusal.Kind != kick.None {
			a.Conn.Kick(refusal)
			return true
		}
		a.admitted = true
		a.Conn.BeginPlay(g.Settings.Threshold, &packet.LoginSuccess{UUID: a.UUID.String(), Name: a.Name})
	}
	old := g.sessionOf(a.UUID)
	if old != nil {
		old.Kick(kick.Duplicate.Saying("You logged in from another location"))
		return false
	}
	saved := a.handedOver
	if saved == nil {
		saved = g.Save.AdmitPlayer(a.found)
	}
	g.join(a.Request, saved, g.admitStatistics(a))
	return true
}
