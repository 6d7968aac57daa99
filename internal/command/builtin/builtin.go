// Package builtin holds the server's own commands, a file for each.
package builtin

import (
	"fmt"

	"mc47/internal/command"
	"mc47/internal/geom"
	"mc47/internal/text"
)

// Control is what commands need of the loop that runs the game.
type Control interface {
	Frozen() bool
	SetFrozen(frozen bool)
	Step(ticks int)
	Pace(ticks int) Pace
	Stop()

	// These block, and are for other goroutines than the game's.
	BackUp() (path string, err error)
	Reload() (report string, err error)
	SaveKnockback() (path string, err error)
	Between(work func())
}

const ticksPerSecond = 20

// Register adds all the commands of this package to a dispatcher.
func Register(d *command.Dispatcher, control Control) {
	for _, cmd := range []command.Command{
		achievement,
		backup(control),
		ban,
		banIP,
		banlist,
		blockdata,
		clearItems,
		clone,
		debug(control),
		defaultgamemode,
		deop,
		difficulty,
		effect,
		enchant,
		entitydata,
		execute,
		fill,
		gamemode,
		gamerule,
		give,
		help,
		kickPlayer,
		kill,
		knockback(control),
		list,
		locateNearest(),
		unlessMuted(me),
		mute,
		op,
		pardon,
		pardonIP,
		particle,
		ping,
		playsound,
		reload(control),
		replaceitem,
		saveAll,
		saveOff,
		saveOn,
		unlessMuted(say),
		scoreboard,
		seed,
		setblock,
		setidletimeout,
		setworldspawn,
		spawnpoint,
		spreadplayers,
		stats,
		stop(control),
		summon,
		unlessMuted(tell),
		tellraw,
		tempban,
		testfor,
		testforblock,
		testforblocks,
		tick(control),
		timeOfDay,
		timings,
		title,
		toggledownfall,
		tp,
		tps(control),
		unmute,
		trigger,
		weather,
		whitelist,
		worldborder,
		xp,
	} {
		d.Register(cmd)
	}
}

// phrase is a reply that clients know by a key. The English is for the console and RCON.
func phrase(key, english string) text.Phrase { return text.Phrase{Key: key, English: english} }

// textf is a reply that clients have no key for.
func textf(format string, args ...any) text.Component { return text.Of(fmt.Sprintf(format, args...)) }

// coordinates are the arguments of a reply that names a block.
func coordinates(pos geom.BlockPos) []text.Component {
	return []text.Component{text.Number(pos.X), text.Number(pos.Y), text.Number(pos.Z)}
}
