package main

import (
	"errors"

	"mc47/api"
)

const second = 20 // ticks

// settings are read from plugins/bedwars/config.yaml.
type settings struct {
	TeamSize  int `yaml:"team-size"`
	Distance  int `yaml:"distance"`  // of the teams' islands from the middle, in blocks
	Countdown int `yaml:"countdown"` // in seconds, from when two teams can be filled
	Respawn   int `yaml:"respawn"`   // in seconds
}

func readSettings(server *api.Server) (settings, error) {
	s := settings{TeamSize: 1, Distance: 28, Countdown: 15, Respawn: 5}
	err := server.Settings(&s)
	switch {
	case err != nil:
	case s.TeamSize < 1 || s.TeamSize > 8:
		err = errors.New("team-size is from 1 to 8")
	case s.Distance <= 2*islandRadius || s.Distance > 100:
		err = errors.New("distance is from 9 to 100")
	case s.Countdown < 1 || s.Respawn < 1:
		err = errors.New("countdown and respawn are at least 1")
	}
	return s, err
}
