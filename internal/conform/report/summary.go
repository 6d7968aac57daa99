package report

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

// Summary is a finished run.
type Summary struct {
	Name    string `json:"name"`
	Passed  int    `json:"passed"`
	Failed  int    `json:"failed"`
	Skipped int    `json:"skipped"`
	Known   int    `json:"known,omitempty"`
	// Error says why the run could not be made or completed.
	Error   string   `json:"error,omitempty"`
	Results []Result `json:"results"`
}

// WriteJSON writes the summary as one JSON object.
func (s Summary) WriteJSON(w io.Writer) error {
	if s.Results == nil {
		s.Results = []Result{} // a list, not null
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(s)
}

type junitSuite struct {
	XMLName  xml.Name    `xml:"testsuite"`
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Failure *junitMessage `xml:"failure"`
	Error   *junitMessage `xml:"error"`
	Skipped *junitMessage `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitMessage struct {
	Message string `xml:"message,attr"`
	Text    string `xml:",chardata"`
}

// WriteJUnit writes the summary as one JUnit test suite. A run that could not
// be completed gains a test case in error, so that no viewer shows it green.
func (s Summary) WriteJUnit(w io.Writer) error {
	suite := junitSuite{Name: s.Name, Failures: s.Failed, Skipped: s.Skipped + s.Known}
	for _, result := range s.Results {
		suite.Cases = append(suite.Cases, s.testCase(result))
	}
	if s.Error != "" {
		suite.Errors = 1
		suite.Cases = append(suite.Cases, junitCase{Name: "run", Class: s.Name, Error: &junitMessage{Message: Printable(s.Error)}})
	}
	suite.Tests = len(suite.Cases)
	text, err := xml.MarshalIndent(suite, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func (s Summary) testCase(result Result) junitCase {
	c := junitCase{Name: result.Rule, Class: s.Name}
	message := &junitMessage{Message: result.finding(), Text: strings.Join(result.Detail, "\n")}
	switch result.Status {
	case Passed:
		c.Output = message.Message
	case Failed:
		c.Failure = message
	case Skipped, Known:
		c.Skipped = message
	}
	return c
}
