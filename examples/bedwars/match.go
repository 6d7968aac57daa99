package main

import (
	"errors"
	"fmt"
	"slices"

	"mc47/api"
)

const endingTicks = 3 * second

// match is one game in an arena of its own. Its listeners, timers and shopkeepers end with the arena.
type match struct {
	lobby  *lobby
	world  *api.World
	teams  []*team
	teamOf map[*api.Player]*team // of all in the arena, also those who are out
	homes  map[*api.Player]api.Location
	placed map[api.BlockPos]bool // by players
	over   bool
}

type team struct {
	island
	hasBed  bool
	players []*api.Player // who are still in the game
}

func newMatch(l *lobby) (*match, error) {
	w, err := l.server.NewArena(l.template)
	if err != nil {
		return nil, err
	}
	m := &match{
		lobby: l, world: w,
		teamOf: map[*api.Player]*team{}, homes: map[*api.Player]api.Location{}, placed: map[api.BlockPos]bool{},
	}
	m.enforceRules()
	m.generate(middle, "diamond", 30*second)
	w.Every(second, m.noticeDeserters)
	return m, nil
}

func (m *match) begin(players []*api.Player) {
	size := m.lobby.settings.TeamSize
	count := max(2, (len(players)+size-1)/size)
	for i, c := range colours {
		t := &team{island: islandOf(c, m.lobby.settings.Distance), hasBed: true}
		if i < count {
			m.settle(t)
		} else {
			m.lobby.warn(t.removeBed(m.world))
		}
	}
	for i, p := range players {
		t := m.teams[i%count]
		t.players = append(t.players, p)
		m.teamOf[p], m.homes[p], m.lobby.matches[p] = t, p.Location(), m
		p.SetNameTag(api.NameTag{Prefix: t.code, Order: i % count})
		m.spawn(p)
		p.ShowTitle(api.Title{Text: t.code + t.name + " team", Subtitle: "Guard your bed, and break the others"})
	}
	m.showSidebars()
}

func (m *match) settle(t *team) {
	m.teams = append(m.teams, t)
	m.generate(t.generator, "iron_ingot", second)
	m.generate(t.generator, "gold_ingot", 6*second)
	shopkeeper := api.Figure{Lines: []string{api.Yellow + "Shop"}, Clicked: func(p *api.Player) { p.OpenMenu(m.lobby.shop) }}
	_, err := m.lobby.server.AddFigure(api.Location{World: m.world, Pos: t.shop.Floor(), Yaw: t.yaw}, shopkeeper)
	m.lobby.warn(err)
}

func (m *match) spawn(p *api.Player) {
	t := m.teamOf[p]
	leather := func(piece string) api.Item {
		return api.Item{Type: "leather_" + piece, Unbreakable: true, Tags: fmt.Sprintf("{display:{color:%d}}", t.leather)}
	}
	kit := api.Kit{Items: []api.Item{{Type: "wooden_sword", Unbreakable: true}}, Helmet: leather("helmet"), Chestplate: leather("chestplate")}
	m.lobby.warn(p.Teleport(api.Location{World: m.world, Pos: t.spawn.Floor(), Yaw: t.yaw}), p.SetMode(api.Survival), p.SetKit(kit))
	p.Heal()
}

// die takes the place of a death, so that nobody waits at the death screen.
func (m *match) die(p, killer *api.Player) {
	t := m.teamOf[p]
	if t == nil || !slices.Contains(t.players, p) {
		return
	}
	m.lobby.warn(p.Teleport(m.world.Spawn()), p.SetMode(api.Spectator), p.SetKit(api.Kit{}))
	if m.over {
		return
	}
	if killer == nil {
		m.world.Broadcast(m.nameOf(p) + " died.")
	} else {
		m.world.Broadcast(m.nameOf(p) + " was killed by " + m.nameOf(killer) + ".")
	}
	if !t.hasBed {
		m.eliminate(p)
		return
	}
	delay := m.lobby.settings.Respawn
	p.ShowTitle(api.Title{Text: api.Red + "You died", Subtitle: fmt.Sprintf("Back in %d s", delay)})
	m.world.After(delay*second, func() {
		if m.teamOf[p] != nil {
			m.spawn(p)
		}
	})
}

func (m *match) nameOf(p *api.Player) string {
	t := m.teamOf[p]
	if t == nil {
		return p.Name()
	}
	return t.code + p.Name() + api.Reset
}

func (m *match) breakBed(t *team, by *api.Player) {
	t.hasBed = false
	m.lobby.warn(t.removeBed(m.world), m.world.PlaySound(t.bedHead.Floor(), api.Sound{Name: "mob.enderdragon.growl", Volume: 10}))
	m.world.Broadcast(m.nameOf(by) + " broke the bed of " + t.code + t.name + api.Reset + ".")
	for _, p := range t.players {
		p.ShowTitle(api.Title{Text: api.Red + "Bed destroyed", Subtitle: "You will not come back"})
	}
	m.showSidebars()
}

func (m *match) eliminate(p *api.Player) {
	t := m.teamOf[p]
	t.players = slices.DeleteFunc(t.players, func(other *api.Player) bool { return other == p })
	m.showSidebars()
	m.world.After(1, m.endIfDecided) // a server that stops sends all away in one tick, and nobody has won then
}

func (m *match) endIfDecided() {
	left := slices.DeleteFunc(slices.Clone(m.teams), func(t *team) bool { return len(t.players) == 0 })
	if len(left) > 1 || m.over {
		return
	}
	m.over = true
	for _, winner := range left {
		m.honour(winner)
	}
	m.world.After(endingTicks, func() {
		m.noticeDeserters()
		for _, p := range m.world.Players() {
			m.leave(p)
		}
		m.world.Drop()
	})
}

func (m *match) honour(winner *team) {
	m.world.Broadcast(winner.code + winner.name + " wins!")
	for _, p := range winner.players {
		p.ShowTitle(api.Title{Text: api.Gold + "Victory"})
		m.lobby.warn(m.lobby.countWin(p))
	}
}

// leave takes a player out of the match. The server gives it back what it had before.
func (m *match) leave(p *api.Player) {
	if m.teamOf[p] == nil {
		return
	}
	m.eliminate(p)
	p.RemoveSidebar()
	p.SetNameTag(api.NameTag{})
	if p.World() == m.world {
		err := p.Teleport(m.homes[p])
		if errors.Is(err, api.ErrGone) { // it came from another plugin's arena
			err = p.Teleport(m.lobby.server.MainWorld().Spawn())
		}
		m.lobby.warn(err)
	}
	delete(m.teamOf, p)
	delete(m.lobby.matches, p)
}

// noticeDeserters finds those whom an operator or another plugin has taken elsewhere.
func (m *match) noticeDeserters() {
	for _, p := range m.lobby.server.Players() {
		if m.teamOf[p] != nil && p.World() != m.world {
			m.leave(p)
		}
	}
}

func (m *match) showSidebars() {
	var lines []string
	for _, t := range m.teams {
		state := api.Green + "bed"
		switch {
		case len(t.players) == 0:
			state = api.Gray + "out"
		case !t.hasBed:
			state = fmt.Sprintf("%s%d left", api.Yellow, len(t.players))
		}
		lines = append(lines, t.code+t.name+api.Reset+": "+state)
	}
	for _, p := range m.world.Players() {
		if m.teamOf[p] != nil {
			p.SetSidebar(api.Gold+"Bed wars", lines)
		}
	}
}
