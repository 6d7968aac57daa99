package script

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"mc47/internal/config"
	"mc47/internal/durable"
)

const (
	taskLimit = 30 * time.Second
	maxAnswer = 8 << 20 // bytes of a file, a response or a program's output
)

// Host is the machine that the server runs on. Each method throws unless the
// setting plugin-grants allows it, and does its work off the tick.
type Host struct {
	plugin string
	dir    string // the server's, from which relative paths count
	grants config.Grants
	ctx    context.Context // ends when the plugin stops
}

func newHost(ctx context.Context, plugin string, cfg config.Config) (*Host, error) {
	dir, err := filepath.Abs(cfg.Dir)
	return &Host{plugin, dir, cfg.PluginGrants[plugin], ctx}, err
}

func (h *Host) refuse(kind, what string) error {
	return fmt.Errorf("%q is not granted to this plugin: the server's owner can list it under plugin-grants: {%s: {%s: [...]}}", what, h.plugin, kind)
}

// ReadFile reads a text file in a granted folder. A relative path counts from the server's folder.
func (h *Host) ReadFile(path string) (task[string], error) {
	return inGrantedFolder(h, path, func(folder *os.Root, name string) (string, error) {
		data, err := readPlainFile(folder, name, maxAnswer)
		return string(config.ToUTF8(data)), err
	})
}

// WriteFile replaces a file in a granted folder, whole or not at all. It gives the number of bytes.
func (h *Host) WriteFile(path, text string) (task[int], error) {
	return inGrantedFolder(h, path, func(folder *os.Root, name string) (int, error) {
		err := folder.MkdirAll(filepath.Dir(name), durable.DirMode)
		if err != nil {
			return 0, err
		}
		return len(text), replaceIn(folder, name, text)
	})
}

// replaceIn is durable.Replace for a name that must not lead out of its folder.
func replaceIn(folder *os.Root, name, text string) error {
	draft := name + "." + rand.Text() + ".tmp"
	file, err := folder.Create(draft)
	if err != nil {
		return err
	}
	defer func() { _ = folder.Remove(draft) }()
	_, err = file.WriteString(text)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		return err
	}
	return folder.Rename(draft, name)
}

func inGrantedFolder[T any](h *Host, path string, work func(*os.Root, string) (T, error)) (task[T], error) {
	for _, granted := range h.grants.Folders {
		name, err := filepath.Rel(h.absolute(granted), h.absolute(path))
		if err != nil || !filepath.IsLocal(name) {
			continue
		}
		return func() (result T, err error) {
			folder, err := os.OpenRoot(h.absolute(granted))
			if err != nil {
				return result, err
			}
			defer folder.Close()
			return work(folder, name)
		}, nil
	}
	return nil, h.refuse("folders", path)
}

func (h *Host) absolute(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(h.dir, path)
}

// Outcome is how a program has ended.
type Outcome struct {
	Status int    // 0 for success
	Output string // what it printed, errors included
}

// Run starts a granted program in the server's folder, without a shell, and waits for its end.
func (h *Host) Run(program string, args ...string) (task[Outcome], error) {
	if !slices.Contains(h.grants.Programs, program) {
		return nil, h.refuse("programs", program)
	}
	return func() (Outcome, error) {
		ctx, cancel := context.WithTimeout(h.ctx, taskLimit)
		defer cancel()
		var output boundedText
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = h.dir, &output, &output, time.Second
		cmd.Env = slices.DeleteFunc(os.Environ(), isSetting) // they may hold the server's passwords
		err := cmd.Run()
		if exit, exited := errors.AsType[*exec.ExitError](err); exited {
			return Outcome{exit.ExitCode(), output.text.String()}, errors.Join(ctx.Err(), output.err)
		}
		return Outcome{0, output.text.String()}, err
	}, nil
}

func isSetting(variable string) bool { return strings.HasPrefix(variable, "MC47_") }

// boundedText gathers up to maxAnswer bytes.
type boundedText struct {
	text strings.Builder
	err  error
}

func (b *boundedText) Write(data []byte) (int, error) {
	if b.text.Len()+len(data) > maxAnswer {
		b.err = fmt.Errorf("the answer has over %d MiB", maxAnswer>>20)
		return 0, b.err
	}
	return b.text.Write(data)
}
