// Package plugin loads and unloads plugins, and contains their faults. Package api is what they see.
package plugin

import (
	"fmt"
	"regexp"
	"runtime/debug"
	"slices"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/command"
	"mc47/internal/config"
	"mc47/internal/item"
	"mc47/internal/jobs"
	"mc47/internal/play"
)

// Definition is a plugin that is yet to be started.
type Definition struct {
	Name  string
	Start func(*Scope) error
}

// Package api sets these, since none of its own names may show an internal type.
var (
	// Define takes an api.Plugin.
	Define func(apiPlugin any) Definition
	// Item gives an api.Item.
	Item func(item.Stack) any
)

// validName is safe as the name of a file, on a disk that ignores case too.
var validName = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,31}$`)

// CheckName tells why a plugin cannot have a name.
func CheckName(name string) error {
	if !validName.MatchString(name) {
		return fmt.Errorf("%q is no name for a plugin: use up to 32 small letters, digits, - and _", name)
	}
	return nil
}

// Host runs the plugins of one game. Only its scopes and Granted may be used while realms tick side by side.
type Host struct {
	Game     *play.Game
	Commands *command.Dispatcher
	Config   config.Config // as at the start

	running   []*Scope          // in order of loading
	stores    map[string]*Store // by plugin
	jobs      *jobs.Queue
	instances int // made so far

	// Instances that run side by side share these, and their plugins' counts of failures.
	mu         sync.Mutex
	grants     map[*play.Session][]string
	timers     timers
	timersMade int
	moment     int // see madeAt
}

// NewHost returns a host without plugins.
func NewHost(game *play.Game, commands *command.Dispatcher, cfg config.Config) *Host {
	h := &Host{
		Game: game, Commands: commands, Config: cfg, jobs: game.Main().Jobs.Sibling(),
		stores: map[string]*Store{}, grants: map[*play.Session][]string{},
	}
	game.Main().Events.PhaseEnded.On(h.endPhase)
	game.Committing.On(h.putStores)
	return h
}

// Running lists the plugins in order of loading, for reading only.
func (h *Host) Running() []*Scope { return h.running }

func (h *Host) index(name string) int {
	return slices.IndexFunc(h.running, func(s *Scope) bool { return s.Name == name })
}

// Load starts a plugin, while no realm is ticking. One that fails leaves nothing behind.
func (h *Host) Load(d Definition) error {
	if h.index(d.Name) >= 0 {
		return fmt.Errorf("there are two plugins named %s", d.Name)
	}
	return h.Reload(d)
}

// Reload is Load for a plugin that may be running. The old version stops only once the new one has started.
func (h *Host) Reload(d Definition) error {
	err := CheckName(d.Name)
	if err != nil {
		return err
	}
	log := h.Game.Log().With(zap.String("plugin", d.Name))
	scope := &Scope{Host: h, Name: d.Name, Log: log, failures: map[string]uint{}, instance: &instance{}}
	h.Game.HoldDuring(func() { // so that a version which fails has taken nobody into its arenas
		err = start(d, scope)
		if err != nil {
			scope.Close()
		}
	})
	if err != nil {
		return fmt.Errorf("plugin %s cannot be loaded: %w", d.Name, err)
	}
	h.Unload(d.Name)
	h.running = append(h.running, scope)
	return nil
}

func start(d Definition, scope *Scope) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case Thrown:
			err = cause.Cause
		default:
			err = fmt.Errorf("%v\n%s", cause, debug.Stack())
		}
	}()
	err = scope.Host.openStore(d.Name)
	if err != nil {
		return err
	}
	return d.Start(scope)
}

// Unload stops a plugin, if it is running.
func (h *Host) Unload(name string) {
	i := h.index(name)
	if i < 0 {
		return
	}
	scope := h.running[i]
	h.running = slices.Delete(h.running, i, i+1)
	scope.Close()
}

// Close stops all plugins, the last one first.
func (h *Host) Close() {
	for len(h.running) > 0 {
		h.Unload(h.running[len(h.running)-1].Name)
	}
}
