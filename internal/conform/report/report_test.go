package report_test

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"mc47/internal/conform/report"
)

const hostile = "\x1b[2J\npass \u202e</failure>\"]]>\x00"

func sample(out io.Writer, stopped error) report.Summary {
	r := report.New("conform test", out)
	r.Add(report.Check("one", true, "1", "1"))
	broken := report.Check("two", false, "2", hostile)
	broken.Detail = []string{hostile}
	r.Add(broken)
	r.Add(report.Skip("three", "PvP is off"))
	return r.Finish(stopped)
}

func TestPrintsALinePerRuleWhateverThePeerSaid(t *testing.T) {
	var out strings.Builder
	sample(&out, nil)
	want := `pass  one                    expected 1; observed 1
FAIL  two                    [differs] expected 2; observed \x1b[2J\npass \u202e</failure>"]]>\x00
      \x1b[2J\npass \u202e</failure>"]]>\x00
skip  three                  PvP is off
1 passed, 1 failed, 1 skipped
`
	if diff := cmp.Diff(want, out.String()); diff != "" {
		t.Error(diff)
	}
}

func TestJSONKeepsEverything(t *testing.T) {
	summary := sample(io.Discard, errors.New("cut short"))
	var file bytes.Buffer
	var back report.Summary
	if err := errors.Join(summary.WriteJSON(&file), json.Unmarshal(file.Bytes(), &back)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(summary, back); diff != "" || back.Error != "cut short" {
		t.Errorf("error %q, %s", back.Error, diff)
	}
}

func TestJUnitIsWellFormedAndCounts(t *testing.T) {
	var file bytes.Buffer
	var suite struct {
		Tests    int        `xml:"tests,attr"`
		Failures []struct{} `xml:"testcase>failure"`
		Skipped  []struct{} `xml:"testcase>skipped"`
		Errors   []struct{} `xml:"testcase>error"`
	}
	if err := errors.Join(sample(io.Discard, errors.New(hostile)).WriteJUnit(&file), xml.Unmarshal(file.Bytes(), &suite)); err != nil {
		t.Fatal(err)
	}
	if suite.Tests != 4 || len(suite.Failures) != 1 || len(suite.Skipped) != 1 || len(suite.Errors) != 1 {
		t.Errorf("got %+v from\n%s", suite, &file)
	}
}

func TestSkipsAloneAreNoPass(t *testing.T) {
	r := report.New("conform test", io.Discard)
	r.Add(report.Skip("one", "no ground"))
	if got := r.Finish(nil).Error; got != report.ErrNothingJudged.Error() {
		t.Errorf("the error is %q", got)
	}
}
