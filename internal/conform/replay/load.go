package replay

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"mc47/internal/conform/golden"
	"mc47/internal/trace"
)

// Case is a trace that has been read and checked.
type Case struct {
	Name      string
	trace     *trace.Trace
	variables []string // its settings, as NAME=value
}

// Load reads trace files and the traces below folders, or the built-in traces
// if there are no paths. One broken trace is an error, before any server starts.
func Load(paths []string) ([]Case, error) {
	if len(paths) == 0 {
		return loadFolder(golden.Traces, "")
	}
	var cases []Case
	for _, name := range paths {
		found, err := loadPath(name)
		if err != nil {
			return nil, err
		}
		cases = append(cases, found...)
	}
	return cases, nil
}

func loadPath(name string) ([]Case, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return loadFolder(os.DirFS(name), name)
	}
	c, err := read(file, name)
	return []Case{c}, err
}

func loadFolder(files fs.FS, folder string) (cases []Case, _ error) {
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		_, isTrace := trace.CutExtension(name)
		if err != nil || entry.IsDir() || !isTrace {
			return err
		}
		file, err := files.Open(name)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		c, err := read(file, filepath.Join(folder, name))
		cases = append(cases, c)
		return err
	})
	if err == nil && len(cases) == 0 {
		err = fmt.Errorf("%s holds no traces (*%s or *%s)", folder, trace.Extension, trace.CompressedExtension)
	}
	return cases, err
}

func read(file fs.File, name string) (Case, error) {
	t, err := trace.Read(file, name)
	if err != nil {
		return Case{}, err
	}
	variables, err := variablesOf(t.Settings)
	if err != nil {
		return Case{}, fmt.Errorf("%s: the header: %w", name, err)
	}
	title, _ := trace.CutExtension(filepath.ToSlash(name))
	return Case{Name: title, trace: t, variables: variables}, nil
}
