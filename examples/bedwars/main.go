// Command bedwars is mc47 with a game of bed wars, written on the public API alone.
//
// Players type /bedwars join. Each team has an island with a bed, a generator and a shop. A player
// comes back after a death for as long as the team's bed stands, and the last team left wins.
package main

import (
	"mc47/api"
	"mc47/api/run"
)

var plugin = api.Plugin{Name: "bedwars", Start: start}

func main() { run.Main(plugin) }
