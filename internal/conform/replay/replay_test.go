//go:build unix

package replay_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/pflag"
	"go.uber.org/goleak"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/replay"
	"mc47/internal/conform/report"
	"mc47/internal/expect"
	"mc47/internal/server"
)

// TestMain lets the test binary stand in for mc47 serve.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		fmt.Println(serve(os.Args[2:]))
		os.Exit(1)
	}
	goleak.VerifyTestMain(m)
}

func serve(args []string) error {
	flags := pflag.NewFlagSet("serve", pflag.ExitOnError)
	config.AddFlags(flags)
	_ = flags.Parse(args) // it exits
	cfg, err := config.Load(flags)
	if err != nil {
		return err
	}
	s, err := server.Start(cfg, zap.NewNop())
	if err != nil {
		return err
	}
	return s.Wait()
}

func options(t *testing.T, flags string) replay.Options {
	self, err := os.Executable()
	expect.NoError(t, err)
	return replay.Options{
		Command: "'" + self + "' serve --dir {dir} --listen 127.0.0.1:{port} --rcon 127.0.0.1:{rcon} --rcon-password {password}" +
			" --generator flat --view-distance 4 " + flags,
		Jobs: 2, Ports: replay.DefaultPorts, StartLimit: time.Minute,
	}
}

func write(t *testing.T, path string, lines ...string) string {
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	expect.NoError(t, os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600))
	return path
}

// joinsOnHard passes only on a server that has taken the header's setting.
func joinsOnHard(t *testing.T) string {
	return write(t, filepath.Join(t.TempDir(), "hard.jsonl"),
		`{"compare":["S41"],"settings":{"difficulty":"hard","max-players":"3"}}`,
		`{"join":"A"}`,
		`{"tick":1,"span":5,"expect":{"A":[{"id":"S41","difficulty":3}]}}`)
}

func run(ctx context.Context, t *testing.T, options replay.Options, paths ...string) report.Summary {
	cases, err := replay.Load(paths)
	expect.NoError(t, err)
	results := report.New("test", io.Discard)
	return results.Finish(replay.Run(ctx, options, cases, results))
}

func TestReplaysFilesAndFolders(t *testing.T) {
	example, err := fs.ReadFile(golden.Traces, "tracker/worked-example.jsonl.gz")
	expect.NoError(t, err)
	folder := t.TempDir()
	expect.NoError(t, os.Mkdir(filepath.Join(folder, "deep"), 0o755))
	expect.NoError(t, os.WriteFile(filepath.Join(folder, "deep", "example.jsonl.gz"), example, 0o644))
	write(t, filepath.Join(folder, "idle.jsonl"), `{"compare":["S41"]}`, `{"join":"A"}`)
	write(t, filepath.Join(folder, "notes.txt"), "not a trace")
	if s := run(t.Context(), t, options(t, ""), folder, joinsOnHard(t)); s.Passed != 2 || s.Skipped != 1 || s.Failed != 0 || s.Error != "" {
		t.Errorf("got %+v", s)
	}
}

func TestFlagsOverrideTheHeader(t *testing.T) {
	s := run(t.Context(), t, options(t, "--difficulty easy"), joinsOnHard(t))
	if s.Failed != 1 || !strings.Contains(s.Results[0].Expected, `"difficulty":3`) || !strings.Contains(s.Results[0].Observed, `"difficulty":1`) {
		t.Errorf("got %+v", s)
	}
}

func TestServerThatStopsFailsTheTrace(t *testing.T) {
	path := write(t, filepath.Join(t.TempDir(), "stop.jsonl"), `{"compare":["S41"]}`, `{"command":"stop"}`, `{"tick":1,"repeat":100}`)
	if s := run(t.Context(), t, options(t, ""), path); s.Failed != 1 || !strings.Contains(s.Results[0].Observed, "(line ") {
		t.Errorf("got %+v", s)
	}
}

func TestBuiltInTracesAreTheDefault(t *testing.T) {
	cases, err := replay.Load(nil)
	expect.NoError(t, err)
	files, _ := fs.Glob(golden.Traces, "*/*")
	if len(cases) != len(files) || cases[0].Name+".jsonl.gz" != files[0] {
		t.Errorf("got %d traces from %s on, want %d from %s on", len(cases), cases[0].Name, len(files), files[0])
	}
}

func TestLoadNamesWhatIsWrong(t *testing.T) {
	file := func(lines ...string) string { return write(t, filepath.Join(t.TempDir(), "t.jsonl"), lines...) }
	for cause, path := range map[string]string{
		"t.jsonl:2: ":          filepath.Dir(file(`{"compare":[]}`, `{"tick":`)),
		"no such file":         filepath.Join(t.TempDir(), "absent"),
		"holds no traces":      t.TempDir(),
		`the setting "dir"`:    file(`{"compare":[],"settings":{"dir":"elsewhere"}}`),
		`the setting "DIR"`:    file(`{"compare":[],"settings":{"DIR":"elsewhere"}}`),
		`the setting "a=b"`:    file(`{"compare":[],"settings":{"a=b":"c"}}`),
		`the setting "listen"`: file(`{"compare":[],"settings":{"listen":"127.0.0.1:1"}}`),
	} {
		if _, err := replay.Load([]string{path}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want an error that says %q, got %v", cause, err)
		}
	}
}

func TestRunNamesWhyItCannotRun(t *testing.T) {
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	expect.NoError(t, err)
	defer busy.Close()
	port := busy.Addr().(*net.TCPAddr).Port
	for cause, change := range map[string]func(*replay.Options){
		"(exit status 3) before it accepted RCON; its last output was: no luck": func(o *replay.Options) { o.Command = "echo no luck; exit 3" },

		"did not accept RCON": func(o *replay.Options) { o.Command, o.StartLimit = "cat", 50*time.Millisecond },
		"{password}":          func(o *replay.Options) { o.Command += " --rcon-password other" },
		"at least 1 job":      func(o *replay.Options) { o.Jobs = 0 },
		"not a range":         func(o *replay.Options) { o.Ports = "9-3" },
		"each job needs two":  func(o *replay.Options) { o.Ports = fmt.Sprintf("%d-%d", port-1, port) },
		"no server command":   func(o *replay.Options) { o.Command = " " },
	} {
		o := options(t, "")
		change(&o)
		if s := run(t.Context(), t, o, joinsOnHard(t)); !strings.Contains(s.Error, cause) || len(s.Results) > 0 {
			t.Errorf("want an error that says %q, got %+v", cause, s)
		}
	}
}

// The command leaves a child behind that holds a pipe open, so the pipe's end
// shows that the whole group has gone.
func TestInterruptEndsTheGroupAndRemovesItsFolder(t *testing.T) {
	fifo := filepath.Join(t.TempDir(), "fifo")
	expect.NoError(t, syscall.Mkfifo(fifo, 0o600))
	o := options(t, "")
	o.Command = fmt.Sprintf("(echo {dir}; exec sleep 600) > '%s' & wait", fifo)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	path := joinsOnHard(t)
	finished := make(chan report.Summary)
	go func() { finished <- run(ctx, t, o, path) }()

	pipe, err := os.Open(fifo)
	expect.NoError(t, err)
	defer pipe.Close()
	var dir string
	_, err = fmt.Fscanln(pipe, &dir)
	expect.NoError(t, err)
	interrupt()
	_, err = io.ReadAll(pipe)
	expect.NoError(t, err)
	if s := <-finished; s.Error == "" || len(s.Results) > 0 {
		t.Errorf("got %+v", s)
	}
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%s is left: %v", dir, err)
	}
}
