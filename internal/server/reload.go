package server

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/play"
)

var errStopping = errors.New("the server is stopping")

// inForce is the settings that the server runs with.
type inForce struct {
	sync.Mutex // held while their files are read or written, and never by the game's goroutine
	config.Config
}

// Reload is the command of that name, for a signal. It reports to the log.
func (s *Server) Reload() {
	report, err := s.loop.Reload()
	if err != nil {
		s.loop.log.Error("cannot reload", zap.Error(err))
		return
	}
	s.loop.log.Info("reloaded", zap.String("result", report))
}

// Reload reads the settings, the lists and the icon again. What is in a bad file keeps its old values.
func (l *loop) Reload() (report string, err error) {
	l.settings.Lock()
	defer l.settings.Unlock()
	unsaved := l.lists.Flush() // "whitelist on" may be on its way to server.properties
	listsErr := l.lists.Reload()
	if listsErr != nil {
		listsErr = fmt.Errorf("%w\nThat list stays as it was", listsErr)
	}
	report, err = l.reloadSettings(unsaved == nil)
	switch {
	case err != nil:
		return "", errors.Join(fmt.Errorf("%w\nAll settings stay as they were", err), listsErr)
	case listsErr != nil:
		return "", fmt.Errorf("%w. The rest is reloaded\n%s", listsErr, report)
	}
	return "Reloaded the settings and lists\n" + report, nil
}

func (l *loop) reloadSettings(switchIsSaved bool) (report string, err error) {
	next, err := l.settings.Reload()
	if err != nil {
		return "", err
	}
	if l.recorder != nil && len(next.Changed) > 0 {
		return "", errors.New("a recording has one set of settings, so they cannot change while the game is recorded")
	}
	// A whitelist that a command has switched stays so, unless the files have taken that up or say something new.
	setsWhitelist := next.Whitelist != l.settings.Whitelist || !next.WhitelistFixed && switchIsSaved
	settings := settingsOf(next.Config, policyOf(next.Config, l.lists, l.log))
	var dropped []string
	applied := l.between(func() {
		dropped = l.settings.Tuned(tuningOf(&l.game.Knockback))
		if next.PlayerIdleTimeout == l.settings.PlayerIdleTimeout { // setidletimeout may have changed it
			settings.Policy.IdleMinutes = l.game.Settings.Policy.IdleMinutes
		}
		l.lists.Configure(next.Config, setsWhitelist)
		l.game.Reconfigure(settings, knockbackOf(next.Config))
	})
	if !applied {
		return "", errStopping
	}
	l.settings.Config = next.Config
	return describeReload(next, dropped), nil
}

func describeReload(r config.Reloaded, droppedTuning []string) string {
	var lines []string
	list := func(heading string, keys []string) {
		if len(keys) > 0 {
			lines = append(lines, heading+": "+strings.Join(keys, ", "))
		}
	}
	list("Changed", r.Changed)
	list("Needs a restart", r.NeedRestart)
	list("Tuned but not saved, and now as in the file again", droppedTuning)
	if len(lines) == 0 {
		lines = []string{"No setting has changed"}
	}
	return strings.Join(append(lines, r.NewNotices...), "\n")
}

// SaveKnockback writes what commands have tuned into the settings' file.
func (l *loop) SaveKnockback() (path string, err error) {
	l.settings.Lock()
	defer l.settings.Unlock()
	var tuning config.Tuning
	running := l.between(func() { tuning = tuningOf(&l.game.Knockback) })
	if !running {
		return "", errStopping
	}
	return l.settings.File(), l.settings.SaveTuning(tuning, writeSettings)
}

func writeSettings(path string, data []byte) error {
	err := os.MkdirAll(filepath.Dir(path), durable.DirMode) // it is not there yet if the world lies elsewhere
	if err != nil {
		return err
	}
	return durable.Replace(durable.OS{}, path, data)
}

func tuningOf(k *play.Knockback) config.Tuning {
	t := config.Tuning{Default: k.Default, Profiles: map[string]config.Profile{}, Players: maps.Clone(k.Players)}
	for name, profile := range k.Profiles {
		t.Profiles[name] = config.Profile(profile)
	}
	delete(t.Profiles, config.VanillaProfile)
	return t
}
