package course_test

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"mc47/internal/conform/course"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/report"
)

func capture(t testing.TB, file string) string {
	t.Helper()
	data, err := fs.ReadFile(golden.Client, file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestModelReproducesEveryCapture(t *testing.T) {
	t.Parallel()
	files := append(golden.Courses(), golden.RemoteInterpolation)
	if len(files) < 46 {
		t.Fatalf("only %d captures", len(files))
	}
	for _, file := range files {
		t.Run(file, func(t *testing.T) {
			got, err := course.Check(strings.NewReader(capture(t, file)), file, 0)
			if err != nil || got.Status != report.Passed {
				t.Errorf("%v: %s\n%s", err, got.Observed, strings.Join(got.Detail, "\n"))
			}
		})
	}
}

// edited replaces some text in one line of a capture, the header being line 1.
func edited(t *testing.T, file string, line int, old, replacement string) *strings.Reader {
	t.Helper()
	lines := strings.Split(capture(t, file), "\n")
	if !strings.Contains(lines[line-1], old) {
		t.Fatalf("line %d has no %s: %s", line, old, lines[line-1])
	}
	lines[line-1] = strings.Replace(lines[line-1], old, replacement, 1)
	return strings.NewReader(strings.Join(lines, "\n"))
}

func TestFirstDifferenceIsNamed(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file                       string
		line                       int
		old, replacement, tick, in string
	}{
		{"doors.jsonl", 2, "256.5979999899864", "256.5979999899865", "tick 0", "pos"},
		{"doors.jsonl", 2, "0.05350800074768003", "0.0535080007476801", "tick 0", "motion"},
		{"doors.jsonl", 7, `"onGround":true`, `"onGround":false`, "tick 5", "onGround"},
		{"doors.jsonl", 7, `"id":"C04"`, `"id":"C06"`, "tick 5", "sent"},
		{"doors.jsonl", 7, `["forward"]`, `["back"]`, "tick 5", "pos"},
		{"sword-block.jsonl", 2, `"usingItem"`, `"inWeb"`, "tick 0", "state"},
		{golden.RemoteInterpolation, 97, `"yaw":-12`, `"yaw":-13`, "tick 95", "yaw"},
		{golden.RemoteInterpolation, 7, `"dx":13`, `"dx":12`, "tick 5", "pos"},
	} {
		got, err := course.Check(edited(t, c.file, c.line, c.old, c.replacement), c.file, 0)
		if err != nil || got.Status != report.Failed || !strings.HasPrefix(got.Observed, c.tick+" differs") || !strings.HasPrefix(got.Detail[0], c.in) {
			t.Errorf("with %s: got %+v, %v; want %s to differ in %s", c.replacement, got, err, c.tick, c.in)
		}
	}
}

func TestBrokenCaptureIsAnError(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		file                   string
		line                   int
		old, replacement, want string
	}{
		{"doors.jsonl", 5, `"keys"`, `"kyes"`, `x:5: unknown field "kyes"`},
		{"doors.jsonl", 1, `"survival"`, `"peaceful"`, `x: there is no game mode "peaceful"`},
		{"doors.jsonl", 1, `"box":[-63.8`, `"box":[-9963.8`, "x: the start: the box is not"},
		{"doors.jsonl", 1, `"motion":[0,`, `"motion":[1e9,`, "x: the start: the motion 1e+09 is out of range"},
		{"teleport.jsonl", 5, `"x":-124.5`, `"x":1e300`, "x: tick 3: S08: the coordinate 1e+300 is out of range"},
		{golden.RemoteInterpolation, 7, `"S17"`, `"S99"`, `x:7: a capture of another player has no "S99"`},
		{golden.RemoteInterpolation, 2, `[0.5,4,260.5]`, `[0.5]`, `x:2: "pos" is not a list of 3`},
		{golden.RemoteInterpolation, 1, `197`, `198`, "x:1: the header announces 198 ticks, but 197"},
	} {
		if _, err := course.Check(edited(t, c.file, c.line, c.old, c.replacement), "x", 0); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestLoginCaptureIsSkipped(t *testing.T) {
	t.Parallel()
	if got, err := course.Check(strings.NewReader(capture(t, golden.Login)), golden.Login, 0); err != nil || got.Status != report.Skipped {
		t.Errorf("got %+v, %v", got, err)
	}
}

func FuzzCheck(f *testing.F) {
	f.Add([]byte(capture(f, "look-around.jsonl")))
	f.Add([]byte(`{"start":{"pos":[0,4,0]},"ticks":1}` + "\n" + `{"t":0,"recv":[{"id":"S15","dx":3}],"pos":[0,4,0]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, err := course.Check(bytes.NewReader(data), "x", 0); err == nil && got.Status == "" {
			t.Error("neither a verdict nor an error")
		}
	})
}

func TestToleranceForgivesOnlyWhatIsWithinIt(t *testing.T) {
	t.Parallel()
	nudged := strings.ReplaceAll(capture(t, "doors.jsonl"), "256.5979999899864", "256.5980000899864")
	for tolerance, want := range map[float64]report.Status{0: report.Failed, 1e-8: report.Failed, 1e-6: report.Passed} {
		got, err := course.Check(strings.NewReader(nudged), "doors.jsonl", tolerance)
		if err != nil || got.Status != want || want == report.Failed && got.Observed != "tick 0 differs by 1e-07 block" {
			t.Errorf("within %v: got %+v, %v", tolerance, got, err)
		}
	}
}
