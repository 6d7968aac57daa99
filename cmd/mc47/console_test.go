//go:build unix

package main

import (
	"bufio"
	"encoding/binary"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"mc47/internal/expect"
)

// TestADayOfHosting has the tools around one server use it in turn.
func TestADayOfHosting(t *testing.T) {
	dir := t.TempDir()
	write := func(file, text string) {
		expect.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600))
	}
	write("server.properties", "enable-query=true\nenable-rcon=true\nrcon.password=pw\n")
	s := launchServe(t, builtBinary(t), "--dir", dir, "--rcon", "127.0.0.1:0")
	addr := s.address()
	rconAddr := strings.Trim(s.expect(`RCON is on {"address": `), `"}`)
	s.expect(`s)! For help, type "help" or "?"`)
	s.join(addr)

	write("config.yaml", "motd: Fresh\nrcon: "+rconAddr)
	s.signal(syscall.SIGHUP)
	s.expect("Changed: motd")
	reply := askQuery(t, addr)
	expect.Contains(t, "the query's reply", reply, "hostname\x00Fresh\x00")
	expect.Contains(t, "the query's reply", reply, "player_\x00\x00Alice\x00\x00")

	runBinary(t, []string{"rcon", "--dir", dir, "ping", "Alice"}, 0, "Alice's ping is")
	runBinary(t, []string{"rcon", "--dir", dir, "--rcon-password", "x", "list"}, 1, "wrong password")
	runBinary(t, []string{"rcon", "--dir", t.TempDir(), "list"}, 1, "RCON is off")
	remote := exec.CommandContext(t.Context(), builtBinary(t), "rcon")
	remote.Env, remote.Stdin = []string{"MC47_DIR=" + dir}, strings.NewReader("time set 5\rstop\r\n")
	printed, err := remote.CombinedOutput()
	expect.NoError(t, err)
	expect.Equal(t, "the remote console", string(printed), "Set the time to 5\nStopping the server\n")

	expect.Equal(t, "the exit code", s.exitCode(), 0)
	logged, err := os.ReadFile(filepath.Join(dir, "logs", "latest.log"))
	expect.NoError(t, err)
	expect.Equal(t, "the log file", string(logged), s.printed.String())
}

func askQuery(t *testing.T, addr string) string {
	socket, err := net.Dial("udp", addr)
	expect.NoError(t, err)
	defer socket.Close()
	expect.NoError(t, socket.SetDeadline(time.Now().Add(serveLifetime)))
	exchange := func(request []byte) string {
		_, err := socket.Write(request)
		expect.NoError(t, err)
		reply := make([]byte, 1000)
		n, err := socket.Read(reply)
		expect.NoError(t, err)
		return string(reply[5:n])
	}
	token, err := strconv.Atoi(strings.TrimSuffix(exchange([]byte("\xFE\xFD\x09abcd")), "\x00"))
	expect.NoError(t, err)
	return exchange(append(binary.BigEndian.AppendUint32([]byte("\xFE\xFD\x00abcd"), uint32(token)), 0, 0, 0, 0))
}

func TestTerminalTakesPastesAndStrayKeys(t *testing.T) {
	cmd := serveIn(t, builtBinary(t))
	cmd.Env = append(cmd.Env, "TERM=xterm")
	terminal, err := pty.Start(cmd)
	expect.NoError(t, err)
	t.Cleanup(func() { _, _ = cmd.Wait(), terminal.Close() })
	s := &serveProcess{t: t, cmd: cmd, input: terminal, output: bufio.NewScanner(terminal)}
	s.address()
	for i, typed := range []string{
		"\x1b[200~\x03time\tset 0\r\n\x1b[201~",
		"\x1btime set 1\n",
		"\xff\xc3time set 2\xe9\r",
		"time set \x1b" + "3\x1b\r",
	} {
		s.typeIn(typed)
		s.expect("Set the time to " + strconv.Itoa(i))
	}
	s.typeIn("say " + strings.Repeat("x", 5000) + "\r")
	s.expect("The line was not run")

	// This returns only if the console reads on while nobody reads the screen.
	s.typeIn(strings.Repeat("seed"+strings.Repeat(" ", 85)+"\r", 1000))
	s.signal(syscall.SIGHUP) // on a terminal, it is a hang-up
	expect.Equal(t, "the exit code", s.exitCode(), 0)
}
