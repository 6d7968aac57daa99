package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"mc47/api/apitest"
	"mc47/internal/plugin"
	"mc47/internal/script"
)

const pluginTestHelp = `Run the *.test.js files of scripts: all in the plugins folder, or those named.

Each test gets a new flat world with only its plugin, and a clock that it steps
itself. It touches neither the server's world nor the plugin's store.`

func pluginTestCommand(serverDir *string) *cobra.Command {
	cmd := &cobra.Command{Use: "test [NAME|FOLDER]...", Short: "Run scripts' tests in stepped time", Long: pluginTestHelp}
	only := cmd.Flags().String("run", "", "run only the tests whose names have this `TEXT`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dirs, err := pluginFolders(*serverDir, args)
		if err != nil {
			return err
		}
		run := testRun{out: cmd.OutOrStdout(), only: *only}
		for _, dir := range dirs {
			err = run.plugin(dir)
			if err != nil {
				return err
			}
		}
		return run.verdict()
	}
	return cmd
}

func pluginFolders(serverDir string, named []string) (dirs []string, err error) {
	if len(named) == 0 {
		named, _, err = script.Find(serverDir)
	}
	for _, name := range named {
		places := []string{script.Folder(serverDir, name), name}
		if plugin.CheckName(name) != nil {
			places = places[1:]
		}
		found := slices.IndexFunc(places, hasScript)
		if found < 0 {
			return nil, fmt.Errorf("there is no %s in %s", script.Entry, strings.Join(places, " or "))
		}
		dirs = append(dirs, places[found])
	}
	return dirs, err
}

func hasScript(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, script.Entry))
	return err == nil
}

type testRun struct {
	out         io.Writer
	only        string
	ran, failed int
}

func (r *testRun) plugin(dir string) error {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	name := filepath.Base(absolute)
	tests, err := script.Tests(dir, func(line string) { fmt.Fprintln(r.out, "     ", line) })
	if err != nil {
		return err
	}
	for _, test := range tests {
		if !strings.Contains(test.Name, r.only) {
			continue
		}
		r.ran++
		err = runScriptTest(dir, name, test)
		if err == nil {
			fmt.Fprintf(r.out, "ok    %s: %s\n", name, test.Name)
			continue
		}
		r.failed++
		fmt.Fprintf(r.out, "FAIL  %s: %s\n      %v\n", name, test.Name, err)
	}
	return nil
}

func (r *testRun) verdict() error {
	switch {
	case r.ran == 0:
		return errors.New("there is no test to run: tests are in a plugin's *.test.js files")
	case r.failed > 0:
		return fmt.Errorf("%d of %d tests failed", r.failed, r.ran)
	}
	_, err := fmt.Fprintln(r.out, "Tests passed:", r.ran)
	return err
}

func runScriptTest(dir, name string, test script.Test) error {
	serverDir, err := os.MkdirTemp("", "mc47-test-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(serverDir) }()
	err = os.CopyFS(script.Folder(serverDir, name), os.DirFS(dir))
	if err != nil {
		return err
	}
	t := new(scriptT)
	t.attempt(func() { err = test.Run(apitest.StartWith(t, apitest.Options{Dir: serverDir})) })
	for _, cleanUp := range slices.Backward(t.cleanUps) {
		t.attempt(cleanUp)
	}
	if err != nil {
		return err
	}
	return t.failure
}

// scriptT is an apitest.T. Inside a test its panic becomes an exception, which names the test's line.
type scriptT struct {
	failure  error // the first
	cleanUps []func()
}

func (t *scriptT) Helper() {}

func (t *scriptT) Cleanup(cleanUp func()) { t.cleanUps = append(t.cleanUps, cleanUp) }

func (t *scriptT) Fatal(args ...any) {
	err := errors.New(fmt.Sprint(args...))
	if t.failure == nil {
		t.failure = err
	}
	panic(plugin.Thrown{Cause: err})
}

func (t *scriptT) attempt(work func()) {
	defer func() {
		cause := recover()
		_, isFatal := cause.(plugin.Thrown)
		if cause != nil && !isFatal {
			panic(cause)
		}
	}()
	work()
}
