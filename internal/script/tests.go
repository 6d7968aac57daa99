package script

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/grafana/sobek"
)

//go:embed assert.js
var assertSource string

// Test is one call of test() in a plugin's *.test.js files.
type Test struct {
	Name string

	engine *engine
	body   sobek.Callable
	strays *strays
}

// strays are the failures of a test's promises that nothing has awaited.
type strays struct{ errs []error }

func (s *strays) report(err error) { s.errs = append(s.errs, err) }

func (s *strays) offTick(work func() (then func())) { work()() }

// Tests loads the test files in a plugin's folder and below it. Their console writes to log.
func Tests(dir string, log func(string)) (tests []Test, err error) {
	err = fs.WalkDir(os.DirFS(dir), ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("%s: %w", dir, err)
		case entry.Name() == "node_modules":
			return fs.SkipDir
		case entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || !strings.HasSuffix(file, ".test.js"):
			return nil
		}
		found, err := testsIn(dir, file, log)
		tests = append(tests, found...)
		return err
	})
	return tests, err
}

func testsIn(dir, file string, log func(string)) (tests []Test, err error) {
	owner := new(strays)
	e := newEngine(owner)
	e.defineConsole(log, log)
	_ = e.vm.Set("test", func(name string, body sobek.Value) {
		function, isFunction := sobek.AssertFunction(body)
		if !isFunction {
			e.throw("test takes a name and a function")
		}
		tests = append(tests, Test{name, e, function, owner})
	})
	err = e.run(loading, func() error {
		_, err := e.vm.RunScript(builtIn, assertSource)
		if err != nil {
			return err
		}
		_, err = e.load(dir, dir, file)
		return err
	})
	return slices.Clip(tests), err
}

// Run gives a test its server, which is an *apitest.Server. That package imports this one.
func (t Test) Run(server any) error {
	e := t.engine
	t.strays.errs = nil
	err := e.run(checking, func() error {
		result, err := e.call(t.body, e.toScript(reflect.ValueOf(server)))
		if asPromise(result) != nil {
			return e.settled(asPromise(result))
		}
		return err
	})
	return errors.Join(append(t.strays.errs, err)...)
}
