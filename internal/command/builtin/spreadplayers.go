package builtin

import (
	"math"
	"strconv"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

var spreadplayers = command.Command{
	Name: "spreadplayers", Usage: "<x> <z> <distance> <range> <true|false> <target>", UsageKey: "commands.spreadplayers.usage",
	Permission: command.Cheats, Run: runSpreadplayers,
}

// spreading is a spreadplayers command at work. It pauses while the chunks of its points load.
type spreading struct {
	*command.Call
	scatter
	what     string // players or teams, as the replies' keys end
	entities []*entity.Entity
	pointOf  []int // by entity
}

func runSpreadplayers(c *command.Call) error {
	from := c.Sender.Block.Corner()
	s := &spreading{Call: c, what: "players"}
	s.centre = geom.Vec{X: c.Axis(from.X, true), Z: c.Axis(from.Z, true)}
	s.distance = c.Float(0, command.MaxCoordinate)
	s.reach = c.Float(s.distance+1, math.MaxFloat64)
	byTeams := c.Switch()
	s.entities = readTargets(c)
	if c.Failed() {
		return c.Err()
	}
	c.Count(entity.AffectedEntities, len(s.entities))
	points := s.assignPoints(byTeams)
	begun := s.phrase("spreading", "Spreading %s "+s.what+" %s blocks around %s, %s (at least %s blocks apart)")
	c.Tell(begun.With(text.Number(len(s.entities)),
		command.Decimal(s.reach), command.Decimal(s.centre.X), command.Decimal(s.centre.Z), command.Decimal(s.distance)))
	s.Call = c.In(s.entities[0].Level)
	s.begin(points, c.World.Rand)
	return s.run()
}

// readTargets reads the rest of the line: names, and selectors with at least one match.
func readTargets(c *command.Call) (all []*entity.Entity) {
	for first := true; first || c.More(); first = false {
		if command.IsSelector(c.Peek()) {
			all = append(all, c.Entities()...)
			continue
		}
		s := c.Player()
		if s != nil {
			all = append(all, &s.Player.Entity)
		}
	}
	return all
}

func (s *spreading) phrase(stem, english string) text.Phrase {
	return phrase("commands.spreadplayers."+stem+"."+s.what, english)
}

// assignPoints gives each entity a point, or each team. All who are on none then share one.
func (s *spreading) assignPoints(byTeams bool) (points int) {
	ofTeam := map[string]int{}
	for i, e := range s.entities {
		team := strconv.Itoa(i)
		if byTeams {
			s.what, team = "teams", ""
		}
		if byTeams && e.Player != nil {
			team = command.TeamOf(e)
		}
		_, assigned := ofTeam[team]
		if !assigned {
			ofTeam[team] = len(ofTeam)
		}
		s.pointOf = append(s.pointOf, ofTeam[team])
	}
	return len(ofTeam)
}

func (s *spreading) run() error {
	const maxRounds = 10_000
	for ; s.rounds < maxRounds; s.rounds++ {
		err := s.Afford(len(s.points) * (len(s.points)/4 + command.WorkPerWrite))
		if err != nil {
			return err
		}
		moved := s.pushApart()
		if moved {
			continue
		}
		unloaded := s.survey(s.World)
		if len(unloaded) > 0 {
			return s.resumeWhenLoaded(unloaded)
		}
		redrawn := s.redrawUnsafe()
		if !redrawn {
			s.finish()
			return nil
		}
	}
	failure := s.phrase("failure", "Could not spread %s "+s.what+" around %s, %s. Try a distance of at most %s")
	least, _ := s.gaps()
	return command.Refuse(failure, text.Number(len(s.points)), command.Decimal(s.centre.X), command.Decimal(s.centre.Z), textf("%.2f", least))
}

func (s *spreading) resumeWhenLoaded(points []*point) error {
	const workPerLoad = 10_000
	err := s.Afford(len(points) * workPerLoad)
	awaited := len(points)
	for i := 0; i < len(points) && err == nil; i++ {
		chunk := points[i].Chunk()
		err = s.WhenLoaded(chunk, chunk, func() error {
			points[i].survey(s.World)
			awaited--
			if awaited > 0 {
				return nil
			}
			return s.run()
		})
	}
	return err
}

func (s *spreading) finish() {
	for i, e := range s.entities {
		ground := s.points[s.pointOf[i]].ground
		to := packet.Teleport{Vec: ground.Corner().Add(geom.Vec{X: 0.5, Y: 1, Z: 0.5}), Look: e.Look}
		if e.Hanging == nil && !e.Removed {
			_ = teleport(s.Call, e, to, func() {}) // one whose place cannot be read stays, and the others go
		}
	}
	success := s.phrase("success", "Spread %s "+s.what+" around %s, %s")
	s.Announce(success.With(text.Number(len(s.points)), command.Decimal(s.centre.X), command.Decimal(s.centre.Z)))
	if len(s.points) > 1 {
		_, mean := s.gaps()
		info := s.phrase("info", "(They are %s blocks from their nearest on average, after %s rounds)")
		s.Tell(info.With(textf("%.2f", mean), text.Number(s.rounds+1)))
	}
}
