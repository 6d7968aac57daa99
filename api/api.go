// Package api is what a plugin of mc47 is written against. A plugin is a name and a function:
//
//	func main() {
//		run.Main(api.Plugin{Name: "protect", Start: func(s *api.Server) error {
//			s.OnBreak(func(e *api.BreakEvent) { e.Cancelled = true })
//			return nil
//		}})
//	}
//
// A plugin's code runs on one of the game's goroutines at a time, so its state needs no locks, and it must not block.
// No other goroutine may call the API. Whatever a plugin registers ends when it is unloaded.
//
// A [*Player], [*Entity] or [*World] is a handle: the same thing always gives a plugin the same pointer, which
// can be compared and used as a key. A handle is safe to keep. Once its player has quit, its entity is removed
// or its arena is dropped, its methods change nothing, and return zero values or [ErrGone].
package api

import (
	"errors"

	"mc47/internal/item"
	"mc47/internal/plugin"
)

// Plugin is a piece of a server's behaviour.
type Plugin struct {
	// Name has up to 32 small letters, digits, - and _.
	Name string
	// Start registers the plugin's listeners, commands and timers. An error or a panic stops the server's start.
	Start func(*Server) error
	// StartWorld, if it is set, runs once for each save and arena, future ones included. It is for rules that each
	// world follows by itself. If it fails at the server's start, so does that. If it fails later, the arena is dropped.
	// Its instances must share no state that changes, nor use the Server or the handles of Start in their listeners,
	// since their worlds may tick on different goroutines.
	StartWorld func(*World) error
}

// ErrGone says that a handle's player has quit, its entity was removed or its arena was dropped.
var ErrGone = errors.New("the player, entity or world is gone")

func init() {
	plugin.Item = func(stack item.Stack) any { return itemOf(stack) }
	plugin.Define = func(apiPlugin any) plugin.Definition {
		p := apiPlugin.(Plugin)
		return plugin.Definition{Name: p.Name, Start: p.start}
	}
}

func (p Plugin) start(scope *plugin.Scope) (err error) {
	if p.Start == nil && p.StartWorld == nil {
		return errors.New("it has no Start function")
	}
	if p.Start != nil {
		err = p.Start(newServer(scope, nil))
	}
	if err != nil || p.StartWorld == nil {
		return err
	}
	return p.startInWorlds(scope)
}
