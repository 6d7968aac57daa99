package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestBench runs the built binary, since that starts itself as the server and as the floor.
func TestBench(t *testing.T) {
	binary := builtBinary(t)
	bench := func(t *testing.T, line string) ([]byte, error) {
		t.Parallel()
		cmd, scratch := exec.Command(binary, strings.Fields("bench --warmup 0s --window 1s "+line)...), t.TempDir()
		cmd.Env = append(cmd.Environ(), "TMPDIR="+scratch, "TMP="+scratch, "MC47_WORLD="+filepath.Join(scratch, "real"))
		out, err := cmd.CombinedOutput()
		if left, _ := os.ReadDir(scratch); len(left) > 0 {
			t.Errorf("it left %v behind", left)
		}
		return out, err
	}

	t.Run("samples a churn and its floor", func(t *testing.T) {
		out, err := bench(t, "churn -n 6 --online --floor --every 1s --json")
		var r struct {
			Connected, Joins int
			Samples          []struct{ Goroutines int }
			Floor            struct {
				Received float64 `json:"received_bytes_per_s"`
			}
		}
		if err != nil || json.Unmarshal(out, &r) != nil ||
			r.Connected != 6 || r.Joins == 0 || len(r.Samples) != 2 || r.Samples[1].Goroutines == 0 || r.Floor.Received == 0 {
			t.Errorf("got %s, %v", out, err)
		}
	})
	t.Run("pairs bots through the practice plugin", func(t *testing.T) {
		out, err := bench(t, "practice -n 4 --setup 20s --json")
		var r struct {
			Connected, Stragglers, Missing int
			Attacks                        *float64 `json:"attacks_per_s"`
		}
		if err != nil || json.Unmarshal(out, &r) != nil || r.Connected != 4 || r.Stragglers != 0 || r.Missing != 0 || r.Attacks == nil {
			t.Errorf("got %s, %v", out, err)
		}
	})
	t.Run("passes flags on, and says what fell short", func(t *testing.T) {
		out, err := bench(t, "join -n 3 -- --max-players 2")
		if err != nil || !bytes.Contains(out, []byte("2 of 3 bots are connected")) || !bytes.Contains(out, []byte("full")) {
			t.Errorf("got %s, %v", out, err)
		}
	})
	t.Run("does not count its own rate against the server", func(t *testing.T) {
		if out, err := bench(t, "join -n 4 --rate 1 --setup 2s --json"); err != nil || !bytes.Contains(out, []byte(`"held":true`)) {
			t.Errorf("got %s, %v", out, err)
		}
	})
	t.Run("has no figures for a window without bots", func(t *testing.T) {
		out, err := bench(t, "flight -n 2 --setup 10s --json -- --generator flat --gamemode survival")
		if err != nil || !bytes.Contains(out, []byte("does not let new players fly")) || !bytes.Contains(out, []byte(`"server_cores":null`)) {
			t.Errorf("got %s, %v", out, err)
		}
	})
	t.Run("says why the server did not start", func(t *testing.T) {
		if out, err := bench(t, "-- --generator moon"); err == nil || !bytes.Contains(out, []byte("moon")) {
			t.Errorf("got %s, %v", out, err)
		}
	})
}
