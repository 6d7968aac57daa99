//go:build unix

package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

// serveLifetime is when a server is killed, which ends every wait on it.
const serveLifetime = time.Minute

// TestServe runs the built binary as an operator would.
func TestServe(t *testing.T) {
	binary := builtBinary(t)
	t.Run("prints its address and serves it", func(t *testing.T) { servesItsAddress(t, binary) })
	t.Run("runs typed commands", func(t *testing.T) { runsTypedCommands(t, binary) })
	t.Run("outlives its input", func(t *testing.T) { outlivesItsInput(t, binary) })
	t.Run("stops", func(t *testing.T) { stopsCleanly(t, binary) })
	t.Run("takes over a vanilla folder", func(t *testing.T) { takesOverAVanillaFolder(t, binary) })
	t.Run("edits lines in a terminal", func(t *testing.T) { editsLines(t, binary) })
	t.Run("refuses to start", func(t *testing.T) { refusesToStart(t, binary) })
	t.Run("withstands idle sockets", func(t *testing.T) { withstandsIdleSockets(t, binary) })
}

func servesItsAddress(t *testing.T, binary string) {
	s := launchServe(t, binary, "--max-players", "7")
	addr := s.address()
	s.join(addr)
	s.expect("joined")
	status, err := dial.Query(t.Context(), addr)
	if err != nil || status.Version.Protocol != 47 || status.Players.Max != 7 {
		t.Fatalf("status is %+v, %v; want protocol 47 and 7 places", status, err)
	}
}

func runsTypedCommands(t *testing.T, binary string) {
	s := launchServe(t, binary)
	player := s.join(s.address())
	s.typeIn("\nnonsense\n")
	s.expect("Unknown command")
	s.typeIn("list\r\n")
	s.expect("There are 1/20 players online")
	s.typeIn("say good morning\n")
	for !strings.Contains(dial.PlainText(receiveNext[*packet.Message](t, player).Message), "good morning") {
	}
}

func outlivesItsInput(t *testing.T, binary string) {
	s := launchServe(t, binary)
	addr := s.address()
	// A line without an end runs only when the input closes, so the reply shows that the server knows.
	s.typeIn("list")
	if err := s.input.Close(); err != nil {
		t.Fatal(err)
	}
	s.expect("There are 0/20 players online")
	s.join(addr)
}

func stopsCleanly(t *testing.T, binary string) {
	ways := map[string]func(*serveProcess){
		"stop":    func(s *serveProcess) { s.typeIn("stop\n") },
		"SIGINT":  func(s *serveProcess) { s.signal(syscall.SIGINT) },
		"SIGQUIT": func(s *serveProcess) { s.signal(syscall.SIGQUIT) },
		"SIGABRT": func(s *serveProcess) { s.signal(syscall.SIGABRT) },
		"SIGSEGV": func(s *serveProcess) { s.signal(syscall.SIGSEGV) },
		"SIGSYS":  func(s *serveProcess) { s.signal(syscall.SIGSYS) },
		"SIGTERM": func(s *serveProcess) { s.signal(syscall.SIGTERM) },
	}
	for name, stop := range ways {
		t.Run(name, func(t *testing.T) {
			s := launchServe(t, binary)
			player := s.join(s.address())
			stop(s)
			if reason := dial.PlainText(receiveNext[*packet.Disconnect](t, player).Reason); reason != "Server closed" {
				t.Errorf("the player was told %q, want Server closed", reason)
			}
			_ = player.Close()
			if code := s.exitCode(); code != 0 {
				t.Errorf("exit code %d, want 0:\n%s", code, &s.printed)
			}
		})
	}
}

func takesOverAVanillaFolder(t *testing.T, binary string) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"server.properties": "max-players=7\r\nmax-tick-time=60000\r\n",
		"ops.json":          `[{"name": "Alice", "level": 4}]`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	runBinary(t, []string{"init", "--dir", dir}, 0)
	s := launchServe(t, binary, "--dir", dir)
	player := s.join(s.address())
	s.typeIn("list\n")
	s.expect("There are 1/7 players online")
	if err := player.Send(&packet.Say{Message: "/stop"}); err != nil {
		t.Fatal(err)
	}
	if code := s.exitCode(); code != 0 || strings.Count(s.printed.String(), "no effect here: max-tick-time") != 1 {
		t.Errorf("want exit code 0 and one warning, got %d and:\n%s", code, &s.printed)
	}
}

func editsLines(t *testing.T, binary string) {
	cmd := serveIn(t, binary)
	cmd.Env = append(cmd.Env, "TERM=xterm")
	terminal, err := pty.Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Wait(), terminal.Close() })
	s := &serveProcess{t: t, cmd: cmd, input: terminal, output: bufio.NewScanner(terminal)}
	s.join(s.address())
	const up, ctrlC, ctrlD = "\x1b[A", "\x03", "\x04"
	s.typeIn(ctrlD + "gamem\tcr\tal\t\r")
	s.expect("Set Alice's game mode to creative")
	s.typeIn(up + "\r")
	s.expect("Set Alice's game mode to creative")
	s.typeIn("save-o\t")
	s.expect("save-off  save-on")
	s.typeIn(ctrlC)
	if code := s.exitCode(); code != 0 {
		t.Errorf("exit code %d, want 0:\n%s", code, &s.printed)
	}
}

func refusesToStart(t *testing.T, binary string) {
	occupant, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer occupant.Close()
	taken := occupant.Addr().String()
	mistyped := filepath.Join(t.TempDir(), "settings.yaml")
	if err := os.WriteFile(mistyped, []byte("max-player: 5\n"), 0o600); err != nil {
		t.Fatal(err)
	}

	for _, c := range []struct {
		name        string
		flags, want []string
	}{
		{"game port in use", []string{"--listen", taken}, []string{"game port", taken, "in use"}},
		{"RCON port in use", []string{"--rcon", taken, "--rcon-password", "x"}, []string{"RCON port", taken, "in use"}},
		{"bad value", []string{"--gamemode", "hardcore"}, []string{"gamemode", "hardcore", "survival"}},
		{"mistyped key", []string{"--config", mistyped}, []string{mistyped, `"max-player"`, "max-players"}},
		{"unknown flag", []string{"--port", "1"}, []string{"unknown flag", "--port"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := launchServe(t, binary, c.flags...)
			code, printed := s.exitCode(), s.printed.String()
			if code != 1 || strings.Count(printed, "\n") != 1 {
				t.Errorf("want exit code 1 and one line, got %d and:\n%s", code, printed)
			}
			for _, want := range c.want {
				if !strings.Contains(printed, want) {
					t.Errorf("%q does not mention %q", printed, want)
				}
			}
		})
	}
}

// serveProcess is a running mc47 serve.
type serveProcess struct {
	t       *testing.T
	cmd     *exec.Cmd
	input   io.WriteCloser
	output  *bufio.Scanner  // standard output and standard error
	printed strings.Builder // the output read so far
}

func serveIn(t *testing.T, binary string, flags ...string) *exec.Cmd {
	ctx, kill := context.WithTimeout(t.Context(), serveLifetime)
	t.Cleanup(kill)
	args := []string{"serve", "--dir", t.TempDir(), "--listen", "127.0.0.1:0", "--generator", "flat", "--view-distance", "3"}
	cmd := exec.CommandContext(ctx, binary, append(args, flags...)...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(pair string) bool { return strings.HasPrefix(pair, "MC47_") })
	return cmd
}

func launchServe(t *testing.T, binary string, flags ...string) *serveProcess {
	t.Helper()
	return launchPiped(t, serveIn(t, binary, flags...))
}

func launchPiped(t *testing.T, cmd *exec.Cmd) *serveProcess {
	t.Helper()
	input, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	output, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test has killed it
	return &serveProcess{t: t, cmd: cmd, input: input, output: bufio.NewScanner(output)}
}

func (s *serveProcess) readLine() bool {
	if !s.output.Scan() {
		return false
	}
	s.printed.WriteString(s.output.Text() + "\n")
	return true
}

// expect reads up to a line that contains the text, and returns the rest of that line.
func (s *serveProcess) expect(text string) string {
	s.t.Helper()
	for s.readLine() {
		if _, rest, found := strings.Cut(s.output.Text(), text); found {
			return rest
		}
	}
	s.t.Fatalf("the server never printed %q:\n%s", text, &s.printed)
	return ""
}

func (s *serveProcess) address() string {
	s.t.Helper()
	return s.expect("Join with Minecraft 1.8.9 at ")
}

// exitCode reads the rest of the output and waits for the exit. Death by a signal is -1.
func (s *serveProcess) exitCode() int {
	for s.readLine() {
	}
	_ = s.cmd.Wait() // its error only repeats the code
	return s.cmd.ProcessState.ExitCode()
}

func (s *serveProcess) typeIn(text string) {
	s.t.Helper()
	if _, err := io.WriteString(s.input, text); err != nil {
		s.t.Fatal(err)
	}
}

func (s *serveProcess) signal(signal os.Signal) {
	s.t.Helper()
	if err := s.cmd.Process.Signal(signal); err != nil {
		s.t.Fatal(err)
	}
}

// join returns once a player is in the game.
func (s *serveProcess) join(addr string) *dial.Conn {
	s.t.Helper()
	player, err := watchtest.Join(s.t.Context(), s.t, addr, "Alice")
	if err != nil {
		s.t.Fatalf("joining %s: %v", addr, err)
	}
	s.t.Cleanup(func() { _ = player.Close() })
	receiveNext[*packet.JoinGame](s.t, player)
	return player
}

// receiveNext skips to the next packet of one kind.
func receiveNext[P packet.Packet](t *testing.T, player *dial.Conn) P {
	t.Helper()
	for {
		received, err := player.Receive()
		wanted, ok := received.(P)
		if err != nil {
			t.Fatalf("waiting for %T: %v", wanted, err)
		}
		if ok {
			return wanted
		}
	}
}
