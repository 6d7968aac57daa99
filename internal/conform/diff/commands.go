package diff

import (
	"strings"

	"mc47/internal/net/packet"
)

// commandForms are lines whose words in capitals are filled in at random. None
// tells the time, chooses by chance or lists in the order of a hash table.
var commandForms = []string{
	"gamemode MODE WHO", "difficulty SMALL", "xp NUMBER WHO", "xp NUMBERL WHO", "effect WHO EFFECT", "effect WHO EFFECT NUMBER SMALL",
	"effect WHO clear", "replaceitem entity WHO slot.hotbar.SMALL THING NUMBER", "clear WHO THING -1 NUMBER", "enchant WHO sharpness SMALL",
	"tp WHO ~SMALL ~ ~-SMALL", "tp WHO ~ ~ ~ NUMBER NUMBER", "setblock CELL THING SMALL", "fill CELL CELL THING 0 FILLING",
	"clone CELL CELL CELL", "testforblock CELL THING", "testfor WHO", "execute WHO ~ ~ ~ say WHO", "tell WHO NUMBER", "me NUMBER",
	"time set NUMBER", "scoreboard objectives add NAME dummy", "scoreboard objectives setdisplay sidebar NAME",
	"scoreboard players CHANGE WHO NAME NUMBER", "scoreboard players operation A NAME OPERATION B NAME",
	"scoreboard players test WHO NAME NUMBER", "scoreboard teams add NAME", "scoreboard teams join NAME WHO",
}

var commandWords = [][2]string{
	{"WHO", "A, A, B, @p, @a, @a[m=0], @a[lm=2], @a[score_x_min=2], Nobody"},
	{"MODE", "0, 1, a, creative, 7"},
	{"NUMBER", "0, 1, 2, 7, 30, 65, 1000, -1, x"},
	{"SMALL", "0, 1, 2, 3"},
	{"EFFECT", "speed, 8, night_vision, instant_health, saturation, luck"},
	{"THING", "stone, wool, glass, iron_sword, nothing"},
	{"CELL", "7 9 7, 8 10 9, 9 9 8, 8 -1 8"},
	{"FILLING", "replace, keep, hollow, outline"},
	{"NAME", "x, x, y"},
	{"CHANGE", "set, add, remove"},
	{"OPERATION", "+=, -=, *=, /=, %=, =, <, >, ><"},
}

// commands has A, an operator, type commands, of which some are wrong.
func commands(s *script) {
	s.command("op A")
	s.command("scoreboard objectives add x dummy")
	for range 50 {
		line := oneOf(s, commandForms...)
		for _, word := range commandWords {
			for strings.Contains(line, word[0]) {
				line = strings.Replace(line, word[0], s.pick(word[1]), 1)
			}
		}
		s.send(s.a, &packet.Say{Message: "/" + line})
		s.tick()
	}
}
