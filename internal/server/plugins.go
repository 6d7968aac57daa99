package server

import (
	"errors"

	"mc47/internal/plugin"
	"mc47/internal/script"
)

// loadPlugins runs before the first tick. If one fails, it closes what the game was made of.
func (l *loop) loadPlugins(definitions []plugin.Definition) error {
	for _, d := range definitions {
		err := l.plugins.Load(d)
		if err != nil {
			return errors.Join(err, l.abandon())
		}
	}
	scripts := script.NewLoader(l.plugins, l.Frozen() || l.recorder != nil)
	l.commands.Register(scripts.Command())
	err := scripts.LoadAll()
	if err != nil {
		return errors.Join(err, l.abandon())
	}
	return nil
}

func (l *loop) abandon() error {
	l.plugins.Close()
	l.recorder.Close()
	return errors.Join(l.game.Save.Close(), l.lists.Close())
}

// closeGame lets plugins hear of the last quits, and stop before the last commit.
func (l *loop) closeGame() {
	l.game.Close(l.plugins.Close)
}

// Plugins may be used only in Between.
func (s *Server) Plugins() *plugin.Host { return s.loop.plugins }
