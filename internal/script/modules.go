package script

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"

	"github.com/grafana/sobek"
	"github.com/grafana/sobek/parser"

	"mc47/internal/config"
)

const (
	maxSource = 8 << 20
	builtIn   = "(built in)" // names the source that comes with the server
)

// modules are the files of one plugin that have been imported.
type modules struct {
	root   *os.Root // which no path or link can leave
	name   string   // of the folder, as messages give it
	byPath map[string]sobek.ModuleRecord
	paths  map[sobek.ModuleRecord]string
}

// load runs a file of a folder with all that it imports, and returns its exports.
func (e *engine) load(dir, name, file string) (*sobek.Object, error) {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	m := &modules{root, name, map[string]sobek.ModuleRecord{}, map[sobek.ModuleRecord]string{}}
	module, err := m.open(file)
	if err != nil {
		return nil, err
	}
	err = module.Link()
	if err != nil {
		return nil, err
	}
	err = e.settled(module.Evaluate(e.vm))
	if err != nil {
		return nil, err
	}
	return e.vm.NamespaceObjectFor(module), nil
}

func (m *modules) open(file string) (sobek.ModuleRecord, error) {
	module, known := m.byPath[file]
	if known {
		return module, nil
	}
	name := path.Join(m.name, file)
	source, err := readPlainFile(m.root, file, maxSource)
	if pathErr, is := errors.AsType[*fs.PathError](err); is {
		err = pathErr.Err
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	module, err = sobek.ParseModule(name, string(config.ToUTF8(source)), m.resolve, parser.WithDisableSourceMaps)
	if err != nil {
		return nil, err
	}
	m.byPath[file], m.paths[module] = module, file
	return module, nil
}

// readPlainFile refuses a pipe or a device, whose reading might never end.
func readPlainFile(root *os.Root, file string, limit int64) ([]byte, error) {
	info, err := root.Stat(file)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > limit:
		return nil, fmt.Errorf("it has over %d MiB", limit>>20)
	}
	return root.ReadFile(file)
}

func (m *modules) resolve(importer any, specifier string) (sobek.ModuleRecord, error) {
	from := m.paths[importer.(sobek.ModuleRecord)]
	file := path.Join(path.Dir(from), specifier)
	relative := strings.HasPrefix(specifier, "./") || strings.HasPrefix(specifier, "../")
	if !relative || !fs.ValidPath(file) {
		return nil, fmt.Errorf(`%s imports %q: a plugin can import only the files in its own folder, as in "./kits.js"`, path.Join(m.name, from), specifier)
	}
	module, err := m.open(file)
	if err != nil {
		return nil, fmt.Errorf("%w (imported by %s)", err, from)
	}
	return module, nil
}
