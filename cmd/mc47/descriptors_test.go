//go:build unix

package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mc47/internal/net/rcon"
)

// withstandsIdleSockets gives each port more idle sockets than the process may have files.
func withstandsIdleSockets(t *testing.T, binary string) {
	const openFiles = 128
	limited := filepath.Join(t.TempDir(), "limited")
	script := fmt.Sprintf("#!/bin/sh\nulimit -n %d\nexec '%s' \"$@\"\n", openFiles, binary)
	err := os.WriteFile(limited, []byte(script), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	s := launchServe(t, limited, "--http", "127.0.0.1:0", "--rcon", "127.0.0.1:0", "--rcon-password", "secret")
	game := s.address()
	s.typeIn("list\n")
	s.expect("players online") // the start has been logged
	printedAddress := func(before string) string {
		return regexp.MustCompile(before + `.*?(127\.0\.0\.1:\d+)`).FindStringSubmatch(s.printed.String())[1]
	}
	pages, console := printedAddress("metrics"), printedAddress("RCON")

	for range openFiles + 10 {
		openIdle(t, game, "")
		openIdle(t, console, "")
		openIdle(t, pages, "GET /healthz HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
	}

	health, err := http.Get("http://" + pages + "/healthz")
	if err != nil || health.StatusCode != http.StatusOK {
		t.Fatalf("/healthz: %v, %v", health, err)
	}
	health.Body.Close()
	s.join(game)
	operator, err := rcon.Dial(t.Context(), console, "secret")
	if err != nil {
		t.Fatal(err)
	}
	defer operator.Close()
	for _, c := range []struct{ command, reply string }{
		{"setblock 5000 9 5000 stone", "Block placed"},
		{"save-all flush", "Saved"},
	} {
		reply, err := operator.Run(c.command)
		if err != nil || !strings.Contains(reply, c.reply) {
			t.Errorf("%s: %q, %v", c.command, reply, err)
		}
	}
	s.typeIn("stop\n")
	if s.exitCode() != 0 || strings.Contains(s.printed.String(), "too many open files") {
		t.Errorf("the server ran out of descriptors:\n%s", &s.printed)
	}
}

func openIdle(t *testing.T, addr, greeting string) {
	socket, err := net.Dial("tcp", addr)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = socket.Close() })
	_, _ = io.WriteString(socket, greeting) // it may have made way already
}
