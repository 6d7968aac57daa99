package inspect

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"mc47/internal/entity"
	"mc47/internal/play"
)

const (
	maxStreams = 8
	// crowd is the most players for whom all sights are sent, since n players have n² of them.
	crowd = 40
	// playersPerTick spaces the lists of players, so that a longer list comes less often.
	playersPerTick = 50
)

// Inspector feeds the open inspector pages from the game's goroutine, and never
// waits for one. While none is open it only keeps the history.
type Inspector struct {
	game    *play.Game
	streams atomic.Pointer[[]*stream] // replaced whole, so that the game takes no lock
	editing sync.Mutex
	noting  sync.Mutex // realms that tick side by side take turns at their events
	noted   int64      // events so far
	history history
}

func newInspector(game *play.Game) *Inspector {
	return &Inspector{game: game, history: history{tallies: map[string]*tally{}}}
}

func (in *Inspector) current() []*stream {
	streams := in.streams.Load()
	if streams != nil {
		return *streams
	}
	return nil
}

func (in *Inspector) open(s *stream) bool {
	in.editing.Lock()
	defer in.editing.Unlock()
	streams := append(slices.Clone(in.current()), s)
	if len(streams) > maxStreams {
		return false
	}
	in.streams.Store(&streams)
	return true
}

func (in *Inspector) close(s *stream) {
	in.editing.Lock()
	defer in.editing.Unlock()
	streams := slices.DeleteFunc(slices.Clone(in.current()), func(other *stream) bool { return other == s })
	in.streams.Store(&streams)
}

func (in *Inspector) endTick(took time.Duration) {
	streams := in.current()
	if len(streams) == 0 {
		return
	}
	tick, sessions := in.game.Ticks(), in.game.Sessions()
	listDue := tick%(2+len(sessions)/playersPerTick) == 0
	var players []player // one list for all streams
	for _, s := range streams {
		if s.full() {
			s.skip()
			continue
		}
		subject, viewer := named(sessions, s.subject), named(sessions, s.viewer)
		f := frame{Tick: tick, Took: took.Seconds() * 1000, Pair: s.follow(subject, viewer), Kept: in.history.newest()}
		if listDue || !s.begun {
			if players == nil {
				players = list(sessions)
			}
			f.Players, f.Sees = players, sights(sessions, subject, viewer)
		}
		s.send(f)
	}
}

// present is a frame taken between ticks. It lacks the displayed position, whose model needs ticks to run.
func (in *Inspector) present(subjectName, viewerName string) frame {
	sessions := in.game.Sessions()
	subject, viewer := named(sessions, subjectName), named(sessions, viewerName)
	return frame{
		Tick: in.game.Ticks(), Pair: positionsOf(subject, viewer), Kept: in.history.newest(),
		Players: list(sessions), Sees: sights(sessions, subject, viewer),
	}
}

func named(sessions []*play.Session, name string) *play.Session {
	for _, s := range sessions {
		if s.Player.Name == name {
			return s
		}
	}
	return nil
}

func list(sessions []*play.Session) []player {
	players := make([]player, len(sessions))
	for i, s := range sessions {
		p := s.Player
		players[i] = player{
			ID: p.ID, Name: p.Name, Pos: point(p.Pos), Dimension: p.Level.World.Dimension.Name,
			Yaw: int(p.Yaw), Ping: s.Ping().Milliseconds(),
		}
	}
	return players
}

// sights is whom everybody sees, or in a crowd whom the pair do.
func sights(everybody []*play.Session, pair ...*play.Session) map[entity.ID][]entity.ID {
	viewers := everybody
	if len(everybody) > crowd {
		viewers = pair
	}
	sees := map[entity.ID][]entity.ID{}
	for _, s := range viewers {
		if s != nil {
			sees[s.Player.ID] = slices.AppendSeq([]entity.ID{}, s.Sees())
		}
	}
	return sees
}
