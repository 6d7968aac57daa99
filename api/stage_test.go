package api_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/api"
	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/plugin"
	"mc47/internal/servertest"
)

// stage is two vulnerable players who send single packets, and a plugin whose handle the test holds.
type stage struct {
	*servertest.Env
	t    *testing.T
	a, b *servertest.Player
	api  *api.Server
}

func newStage(t *testing.T) *stage {
	s := &stage{t: t}
	s.Env, s.a, s.b = servertest.Duel(t, "gamerule randomTickSpeed 0")
	s.reload(func(*api.Server) {})
	t.Cleanup(func() {
		for _, entry := range s.Logs.FilterLevelExact(zap.ErrorLevel).All() {
			t.Errorf("logged: %s %v", entry.Message, entry.ContextMap())
		}
	})
	return s
}

// reload replaces the plugin.
func (s *stage) reload(start func(*api.Server)) {
	definition := plugin.Define(pluginOf(func(server *api.Server) {
		s.api = server
		start(server)
	}))
	var err error
	s.Server.Between(func(*play.Game) {
		if len(s.Server.Plugins().Running()) == 0 {
			err = s.Server.Plugins().Load(definition)
		} else {
			err = s.Server.Plugins().Reload(definition)
		}
	})
	expect.NoError(s.t, err)
}

// do calls the API between two ticks.
func (s *stage) do(work func(a, b *api.Player)) {
	s.Server.Between(func(*play.Game) { work(s.api.Player("A"), s.api.Player("B")) })
}

// ok is for the game's goroutine, where a test must not stop.
func (s *stage) ok(err error) {
	if err != nil {
		s.t.Error(err)
	}
}

func (s *stage) hold(it api.Item) {
	s.do(func(a, _ *api.Player) { s.ok(a.SetKit(api.Kit{Items: []api.Item{it}})) })
	s.Tick()
}

func (s *stage) held() (it api.Item) {
	s.do(func(a, _ *api.Player) { it = a.Item(0) })
	return it
}

func (s *stage) health() (a, b float64) {
	s.do(func(first, second *api.Player) { a, b = first.Health(), second.Health() })
	return a, b
}

func (s *stage) block(pos geom.BlockPos) block.State { return s.Zone().World.Block(pos) }

// toldOf is what the last tick has told A of a cell.
func (s *stage) toldOf(pos geom.BlockPos) (state block.State, told bool) {
	for _, change := range servertest.All[*packet.BlockChange](s.a) {
		if change.Pos == pos {
			state, told = block.State(change.State), true
		}
	}
	return state, told
}

// toldOfHeld reports whether the last tick has sent A the stack in its hand.
func (s *stage) toldOfHeld() bool {
	for _, slot := range servertest.All[*packet.SetSlot](s.a) {
		if slot.Window == 0 && slot.Slot == firstHotbarSlot {
			return true
		}
	}
	return count[*packet.WindowItems](s.a) > 0
}

const firstHotbarSlot = 36 // of a player's own window

func count[P packet.Packet](p *servertest.Player) int { return len(servertest.All[P](p)) }

func useInAir(look geom.Look) []packet.Packet {
	return []packet.Packet{&packet.Move{HasLook: true, Look: look, OnGround: true}, &packet.Place{Face: packet.NoFace}}
}
