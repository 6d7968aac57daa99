package lockstep_test

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"mc47/internal/conform/golden"
	"mc47/internal/conform/lockstep"
	"mc47/internal/expect"
	"mc47/internal/trace"
)

func readTrace(t *testing.T, name string) *trace.Trace {
	t.Helper()
	tr, err := trace.ReadFile(golden.Traces, name+trace.CompressedExtension)
	expect.NoError(t, err)
	return tr
}

func TestGoldenTraces(t *testing.T) {
	t.Parallel()
	files, _ := fs.Glob(golden.Traces, "*/*")
	if len(files) == 0 {
		t.Fatal("there are no traces")
	}
	for i, file := range files {
		const sample = 3 // the race detector looks for faults that most traces would show
		if testing.Short() && i%sample != 0 {
			continue
		}
		name, _ := trace.CutExtension(file)
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect.NoError(t, open(t, serve(t)).Replay(readTrace(t, name)))
		})
	}
}

// firstExpecting finds the first step in which a receiver gets a kind of packet.
func firstExpecting(t *testing.T, tr *trace.Trace, receiver, kind string) (step *trace.Step, index int) {
	t.Helper()
	for i := range tr.Steps {
		if index := slices.IndexFunc(tr.Steps[i].Expect[receiver], func(p trace.Packet) bool { return p.Kind == kind }); index >= 0 {
			return &tr.Steps[i], index
		}
	}
	t.Fatalf("%s never expects %s", receiver, kind)
	return nil, 0
}

func failureOf(t *testing.T, tr *trace.Trace) (failure *lockstep.Failure) {
	t.Helper()
	if err := open(t, serve(t)).Replay(tr); !errors.As(err, &failure) {
		t.Fatalf("the replay ended in %v", err)
	}
	return failure
}

func TestAlteredExpectationFails(t *testing.T) {
	t.Parallel()
	for name, alter := range map[string]func(packets []trace.Packet, i int) []trace.Packet{
		"value":   func(p []trace.Packet, i int) []trace.Packet { p[i].Fields.Set("dx", 99.0); return p },
		"kind":    func(p []trace.Packet, i int) []trace.Packet { p[i].Kind = "S17"; return p },
		"missing": func(p []trace.Packet, i int) []trace.Packet { return slices.Delete(p, i, i+1) },
		"extra":   func(p []trace.Packet, i int) []trace.Packet { return append(p, p[i]) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tr := readTrace(t, "tracker/worked-example")
			step, i := firstExpecting(t, tr, "B", "S15")
			original := step.Expect["B"][i].String()
			step.Expect["B"] = alter(step.Expect["B"], i)

			f := failureOf(t, tr)
			if f.Tick != step.Tick || len(f.Differences) != 1 || len(f.History) != 6 || f.History[5].Step != step {
				t.Fatalf("want one difference in tick %d, got:\n%v", step.Tick, f)
			}
			where := fmt.Sprintf("tick %d (line %d), receiver B, about A:\n  expected ", step.Tick, step.Line)
			if report := f.Error(); !strings.HasPrefix(report, where) || !strings.Contains(report, "  got      "+original) {
				t.Errorf("the report is:\n%s", report)
			}
		})
	}
}

func TestKickedPlayersReasonIsCompared(t *testing.T) {
	t.Parallel()
	tr := readTrace(t, "movement/kick-not-finite")
	step, i := firstExpecting(t, tr, "A", "S40")
	step.Expect["A"][i].Fields.Set("reason", "another")
	if f := failureOf(t, tr); f.Line != step.Line || len(f.Differences) != 1 {
		t.Errorf("want one difference in line %d, got:\n%v", step.Line, f)
	}
}

func TestStepThatCannotBePlayedFails(t *testing.T) {
	t.Parallel()
	tr, err := trace.Read(strings.NewReader(`{"compare":[]}
		{"join":"A"}
		{"tick":1,"span":3}
		{"tick":4,"send":[{"from":"A","id":"C02","target":"B","action":1}]}`), "f")
	expect.NoError(t, err)
	if f := failureOf(t, tr); !strings.HasPrefix(f.Error(), "tick 4 (line 4): C02: target: no entity named B has appeared") {
		t.Errorf("got:\n%v", f)
	}
}

func parseTrace(t *testing.T, text string) *trace.Trace {
	t.Helper()
	tr, err := trace.Read(strings.NewReader(text), "f")
	expect.NoError(t, err)
	return tr
}

func TestNoMobsSpawnUnlessTheTraceHasSettingsForThem(t *testing.T) {
	t.Parallel()
	for header, cleared := range map[string]bool{
		`{"compare":[]}`: true, `{"compare":[],"settings":{"seed":"0"}}`: true, `{"compare":[],"settings":{"spawn-monsters":"true"}}`: false,
	} {
		s := open(t, serve(t))
		expect.NoError(t, s.Replay(parseTrace(t, header)))
		rule, err := s.Command("gamerule doMobSpawning")
		expect.NoError(t, err)
		if strings.Contains(rule, "false") != cleared {
			t.Errorf("after %s: %s", header, rule)
		}
	}
}

func TestAnyKindMayBeExpectedAsItsPayload(t *testing.T) {
	t.Parallel()
	expecting := func(spelled string) *trace.Trace {
		return parseTrace(t, `{"compare":["S37"]}
			{"join":"A"}
			{"tick":1,"expect":{"A":[`+spelled+`]}}`)
	}
	for _, right := range []string{`{"id":"S37","hex":"00"}`, `{"id":"S37","statistics":{}}`} {
		expect.NoError(t, open(t, serve(t)).Replay(expecting(right)))
	}
	f := failureOf(t, expecting(`{"id":"S37","hex":"01016101"}`))
	if !strings.Contains(f.Error(), `got      {"id":"S37","hex":"00"}`) {
		t.Errorf("got:\n%v", f)
	}
}
