// Package starter writes the first files of a new plugin.
package starter

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"mc47/internal/durable"
)

//go:embed js go
var files embed.FS

// Types declares the API for editors.
func Types() []byte {
	types, _ := files.ReadFile("js/mc47.d.ts") // it is embedded
	return types
}

// Script writes a plugin in JavaScript into a new folder.
func Script(dir string) error {
	err := makeNew(dir)
	if err != nil {
		return err
	}
	script, _ := fs.Sub(files, "js")
	return os.CopyFS(dir, script)
}

// Module writes a Go module into a new folder. It requires what the checkout
// of mc47 at source does, so it builds wherever that has been built.
func Module(dir, name, source string) error {
	source, err := filepath.Abs(source)
	if err != nil {
		return err
	}
	requirements, isCheckout := requirementsOf(source)
	if !isCheckout {
		return fmt.Errorf("%s is not a checkout of mc47: it has no go.mod for that module", source)
	}
	sums, err := os.ReadFile(filepath.Join(source, "go.sum"))
	if err != nil {
		return err
	}
	module := fmt.Sprintf("module example.com/%s%s\nrequire mc47 v0.0.0\n\nreplace mc47 => %q\n", name, requirements, filepath.ToSlash(source))
	err = makeNew(dir)
	if err != nil {
		return err
	}
	write := func(file string, data []byte) error {
		return durable.Replace(durable.OS{}, filepath.Join(dir, file), data)
	}
	return errors.Join(
		write("go.mod", []byte(module)), write("go.sum", sums),
		write("main.go", goFile("main.go", name)), write("main_test.go", goFile("main_test.go", name)),
	)
}

func goFile(file, name string) []byte {
	text, _ := files.ReadFile("go/" + file + ".txt") // it is embedded
	return bytes.ReplaceAll(text, []byte("NAME"), []byte(name))
}

// requirementsOf is all of a checkout's go.mod after the module's name.
func requirementsOf(dir string) (string, bool) {
	module, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	first, rest, _ := strings.Cut(string(module), "\n")
	return "\n" + rest, err == nil && strings.TrimSpace(first) == "module mc47"
}

// FindSource looks for a checkout of mc47 around the working folder, and around the program.
func FindSource() (dir string, found bool) {
	here, _ := os.Getwd()
	program, _ := os.Executable()
	for _, dir := range []string{here, program} {
		for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			_, found = requirementsOf(dir)
			if found {
				return dir, true
			}
		}
	}
	return "", false
}

func makeNew(dir string) error {
	err := os.MkdirAll(filepath.Dir(dir), durable.DirMode)
	if err != nil {
		return err
	}
	err = os.Mkdir(dir, durable.DirMode)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s is there already: choose another name", dir)
	}
	return err
}
