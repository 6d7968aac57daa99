package api

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"mc47/internal/plugin"
	"mc47/internal/world"
)

// Template is a box of blocks and entities in a void, with its world's rules, time and spawn point. It never changes.
type Template struct{ cells *world.Template }

// Copy makes a template of the box between two corners, which keeps its coordinates. The box has to be loaded.
func (w *World) Copy(corner, opposite BlockPos) (*Template, error) {
	b, err := w.reach(corner, opposite)
	if err != nil {
		return nil, err
	}
	return templateOf(w.zone.World.Copy(b.lo, b.hi))
}

// LoadTemplate is [World.Copy] for a Minecraft save inside the plugin's folder, such as maps/castle.
// It leaves the save as it is. It waits for the disk, so call it in Start.
func (s *Server) LoadTemplate(folder string, corner, opposite BlockPos) (*Template, error) {
	if !filepath.IsLocal(folder) {
		return nil, fmt.Errorf("the map %q is not inside %s", folder, s.Folder())
	}
	b, err := boxOf(corner, opposite)
	if err != nil {
		return nil, err
	}
	return templateOf(world.ReadTemplate(filepath.Join(s.Folder(), folder), b.lo, b.hi))
}

func templateOf(cells *world.Template, err error) (*Template, error) {
	if err != nil {
		return nil, err
	}
	return &Template{cells}, nil
}

const maxArenas = 10_000

// NewArena makes a world that shares a template's memory until it changes. With nil it is a void at a
// lasting noon. An arena has no rain and no natural mobs, is never saved, and stands still while nobody
// is in it. It lasts until Drop, or until the plugin is unloaded.
//
// A player comes in with a copy of its inventory, health, experience, effects and mode, and takes nothing
// out. Back in a save, or after a quit or a crash, it is as it was when it left.
func (s *Server) NewArena(template *Template) (*World, error) {
	if s.scope.Closed() {
		return nil, ErrGone
	}
	if len(s.game.Realms()) > maxArenas {
		return nil, fmt.Errorf("there are %d arenas already: drop those that are done with", maxArenas)
	}
	if template == nil || template.cells == nil {
		template = &Template{world.EmptyTemplate()}
	}
	realm := s.game.AddArena(template.cells)
	if realm.Removed() {
		return nil, errors.New("a plugin has failed to start in the new arena")
	}
	w := s.world(realm.Home())
	w.scope.Track(realm.Remove)
	return w, nil
}

// IsArena reports whether the world is one, and not part of a save.
func (w *World) IsArena() bool { return w.Exists() && w.realm.IsArena() }

// Drop ends an arena. By the end of the tick, players who are still
// in it return to where they were in the main save. It does nothing to a save.
func (w *World) Drop() {
	if w.IsArena() {
		w.realm.Remove()
	}
}

// SaveOptions say how a save is made if it is new.
type SaveOptions struct {
	// Generator is default, flat, void, amplified or largeBiomes. Empty means default.
	Generator string
	// Seed is picked at random if it is 0.
	Seed int64
}

// OpenSave opens or creates a further save, in worlds/NAME inside the main one, and returns its overworld.
// A name is like a plugin's. The save stays open, and is written in the same commits as the main one.
// Players keep one inventory in all saves. It waits for the disk, so call it in Start.
func (s *Server) OpenSave(name string, options SaveOptions) (*World, error) {
	if plugin.CheckName(name) != nil {
		return nil, fmt.Errorf("%q is no name for a save: use up to 32 small letters, digits, - and _", name)
	}
	if options.Generator == "" {
		options.Generator = "default"
	}
	if !slices.Contains([]string{"default", "flat", "void", "amplified", "largeBiomes"}, options.Generator) {
		return nil, fmt.Errorf("there is no generator %q", options.Generator)
	}
	main := s.game.Main()
	realm, err := s.game.OpenSave(name, world.Options{
		Generator: options.Generator, Seed: options.Seed, GameMode: main.GameMode, Difficulty: main.Difficulty,
	})
	if err != nil {
		return nil, err
	}
	return s.world(realm.Home()), nil
}
