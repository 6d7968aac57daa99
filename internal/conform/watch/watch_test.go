package watch_test

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
	"testing"
	"time"

	"mc47/internal/conform/golden"
	"mc47/internal/conform/watch"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// play returns the findings in some steps, which all come at the same moment.
func play(w *watch.Watcher, steps []watchtest.Step) (findings []watch.Finding) {
	for _, step := range steps {
		findings = append(findings, w.See(step.From, step.Bytes()).Findings...)
	}
	return findings
}

func still() *watch.Watcher {
	return watch.New(watch.Options{Clock: func() time.Duration { return 0 }, Key: watchtest.Key()})
}

func TestEveryPlantedFaultIsNamed(t *testing.T) {
	unplanted := map[packet.Side]map[watch.Rule]string{
		packet.Client: maps.Clone(watch.Due[packet.Client]), packet.Server: maps.Clone(watch.Due[packet.Server]),
	}
	for _, fault := range watchtest.Faults() {
		w, last := still(), len(fault.Steps)-1
		early := play(w, slices.Concat(watchtest.Opening(fault.Stage), fault.Steps[:last]))
		found := play(w, fault.Steps[last:])
		if len(early) > 0 || len(found) != 1 || found[0].Rule != fault.Rule || found[0].Effect != fault.Effect {
			t.Errorf("%s: got %v and then %v, want %s, %v", fault.About, early, found, fault.Rule, fault.Effect)
		}
		if watch.Due[fault.From()][fault.Rule] == "" {
			t.Errorf("%s: nothing says what is due", fault.Rule)
		}
		delete(unplanted[fault.From()], fault.Rule)
	}
	for side, rules := range unplanted {
		for rule := range rules {
			t.Errorf("no fault plants the %s's rule %s", side, rule)
		}
	}
}

func TestOneMalformedPacketOfEachKind(t *testing.T) {
	unpacker, err := gzip.NewReader(bytes.NewReader(golden.Packets))
	if err != nil {
		t.Fatal(err)
	}
	stages := map[packet.State]watchtest.Stage{
		packet.InHandshake: watchtest.Connected, packet.InStatus: watchtest.Pinging,
		packet.InLogin: watchtest.LoggingIn, packet.InPlay: watchtest.Playing,
	}
	named := map[string]bool{}
	lines := bufio.NewScanner(unpacker)
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		var c struct {
			State      packet.State
			From       packet.Side
			Hex, About string
			Valid      bool
		}
		err := json.Unmarshal(lines.Bytes(), &c)
		if err != nil {
			t.Fatal(err)
		}
		data, _ := hex.DecodeString(c.Hex)
		w := still()
		play(w, watchtest.Opening(stages[c.State]))
		seen := w.See(c.From, data)
		malformed := len(seen.Findings) > 0 && seen.Findings[0].Rule == watch.Malformed
		if malformed == c.Valid {
			t.Errorf("%s: got %v", c.About, seen.Findings)
		}
		if malformed && seen.Fault.HasID && seen.Set.Name(seen.Fault.ID) != "" {
			named[string(c.State)+seen.Findings[0].Packet] = true
		}
	}
	if len(named) != 111 {
		t.Errorf("%d kinds were named, want 111", len(named))
	}
}

func TestAChatLineWearsOffInASecond(t *testing.T) {
	var now time.Duration
	w := watch.New(watch.Options{Clock: func() time.Duration { return now }})
	play(w, watchtest.Opening(watchtest.Playing))
	for ; now < time.Minute; now += time.Second {
		found := play(w, client(&packet.Say{Message: "hi"}))
		if len(found) > 0 {
			t.Fatalf("after %v: %v", now, found)
		}
	}
}

func FuzzWatcher(f *testing.F) {
	for _, fault := range watchtest.Faults() {
		var stream []byte
		for _, step := range fault.Steps[:min(3, len(fault.Steps))] {
			stream = wire.Uncompressed.AppendFrame(stream, append([]byte{step.From[0]}, step.Bytes()...))
		}
		f.Add(uint8(fault.Stage), stream)
	}
	f.Fuzz(func(t *testing.T, stage uint8, stream []byte) {
		w := still()
		play(w, watchtest.Opening(watchtest.Stage(stage)%(watchtest.Playing+1)))
		for {
			data, size, _ := wire.Uncompressed.Cut(stream)
			if len(data) == 0 {
				return
			}
			from := packet.Server
			if data[0] == packet.Client[0] {
				from = packet.Client
			}
			for _, finding := range w.See(from, data[1:]).Findings {
				if watch.Due[from][finding.Rule] == "" {
					t.Errorf("the %s has no rule for %v", from, finding)
				}
			}
			stream = stream[size:]
		}
	})
}
