package script

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.uber.org/zap"

	"mc47/api"
	"mc47/internal/plugin"
)

// folder holds a folder for each plugin.
const folder = "plugins"

// Loader keeps the scripts of a server's folder running.
type Loader struct {
	host       *plugin.Host
	repeatable bool
	loaded     map[string]bool // by name; the host's other plugins are in Go
}

// NewLoader returns one that has loaded nothing yet. In a repeatable game, scripts get no real clock or chance.
func NewLoader(host *plugin.Host, repeatable bool) *Loader {
	return &Loader{host: host, repeatable: repeatable, loaded: map[string]bool{}}
}

// Folder is where a server looks for a plugin.
func Folder(serverDir, name string) string { return filepath.Join(serverDir, folder, name) }

func (l *Loader) folderOf(name string) string { return Folder(l.host.Config.Dir, name) }

// LoadAll starts the scripts in the order of their names, and stops at the first that fails.
func (l *Loader) LoadAll() error {
	names, err := l.find()
	if err != nil {
		return err
	}
	for _, name := range names {
		err = l.load(name)
		if err != nil {
			return err
		}
		l.host.Game.Log().Info("loaded a plugin", zap.String("plugin", name))
	}
	return nil
}

// load starts a script, or a new version of it.
func (l *Loader) load(name string) error {
	definition := plugin.Definition{Name: name, Start: func(scope *plugin.Scope) error {
		report := func(err error) { scope.Guard("a promise", func() { panic(plugin.Thrown{Cause: err}) }) }
		start := func(server *api.Server) error { return l.start(server, report) }
		return plugin.Define(api.Plugin{Name: name, Start: start}).Start(scope)
	}}
	if l.loaded[name] {
		return l.host.Reload(definition)
	}
	err := l.host.Load(definition)
	if err == nil {
		l.loaded[name] = true
	}
	return err
}

func (l *Loader) find() ([]string, error) {
	names, jars, err := Find(l.host.Config.Dir)
	for _, jar := range jars {
		l.host.Game.Log().Warn("mc47 cannot run Java plugins, so this one does nothing", zap.String("file", jar))
	}
	return names, err
}

// Find lists the scripts of a server's folder by name, and the Java plugins beside them.
// A script in a place where it would not run is an error, since it may be meant to guard something.
func Find(serverDir string) (names, jars []string, err error) {
	entries, err := os.ReadDir(Folder(serverDir, ""))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	faults := []error{err}
	for _, entry := range entries {
		name := entry.Name()
		path := Folder(serverDir, name)
		switch {
		case strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_"):
		case strings.EqualFold(filepath.Ext(name), ".jar"):
			jars = append(jars, path)
		case entry.Type().IsRegular() && looksLikeScript(name):
			faults = append(faults, misplaced(path))
		case !entry.Type().IsRegular():
			isScript, err := holdsScript(path)
			faults = append(faults, err)
			if isScript {
				names = append(names, name)
			}
		}
	}
	return names, jars, errors.Join(faults...)
}

// holdsScript is false for a folder that has only data, such as the settings of a Go or Java plugin.
func holdsScript(dir string) (bool, error) {
	files, err := os.ReadDir(dir)
	if err != nil {
		return false, err
	}
	if slices.ContainsFunc(files, func(file fs.DirEntry) bool { return file.Name() == Entry }) {
		return true, nil
	}
	for _, file := range files {
		path := filepath.Join(dir, file.Name())
		_, noEntry := os.Stat(filepath.Join(path, Entry))
		if looksLikeScript(file.Name()) || noEntry == nil {
			return false, misplaced(path)
		}
	}
	return false, nil
}

// looksLikeScript also knows the name that Notepad gives one.
func looksLikeScript(name string) bool {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt"))
	return extension == ".js" || extension == ".mjs"
}

func misplaced(path string) error {
	return fmt.Errorf("%s would not run: a plugin starts from %s/NAME/%s. To leave one out, begin its name with _", path, folder, Entry)
}
