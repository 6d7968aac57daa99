package cli

import (
	"bytes"
	"strings"
	"testing"
)

func TestBenchRefusesBadInput(t *testing.T) {
	for line, want := range map[string]string{
		"melee":                               `no scene "melee"`,
		"crowd arenas":                        "name one scene",
		"-n 1 --window 0s":                    "--window: 0s",
		"--rate NaN":                          "--rate: NaN",
		"join --search":                       "no size to hold",
		"join --floor":                        "no steady traffic",
		"--pid 1":                             "for the server at --addr",
		"--addr 127.0.0.1:0 -- --pvp=false":   "runs already",
		"--addr 127.0.0.1:0 --online":         "--session-port",
		"--addr nowhere -n 2":                 "not HOST:PORT",
		"-- --world elsewhere":                "decides --world itself",
		"floor":                               `no scene "floor"`,
		"--time-period 64":                    "for the server at --addr",
		"--addr 127.0.0.1:0 --session-port 1": "needs --online",
		"--addr 127.0.0.1:0 --metrics x":      "only in a churn",
		"-- --help":                           "mc47 serve --help",
		"-- --nonsense":                       "unknown flag: --nonsense",
	} {
		var stdout, stderr bytes.Buffer
		status := Run(t.Context(), strings.Fields("bench "+line), &stdout, &stderr)
		if status != exitFailed || stdout.Len() > 0 || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: status %d with %q and %q; want a failure that says %q", line, status, &stdout, &stderr, want)
		}
	}
}
