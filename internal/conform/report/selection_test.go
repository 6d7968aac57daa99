package report_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"mc47/internal/conform/report"
	"mc47/internal/expect"
)

func TestSelectionDecidesTheResultsAndTheirOrder(t *testing.T) {
	slight, gross := report.Check("slight", false, "", ""), report.Check("combat/gross", false, "", "")
	fatal, fine := report.Check("fatal", false, "", ""), report.Check("combat/fine", true, "", "")
	gross.Weight, fatal.Severity = 1, report.Breaks
	for _, c := range []struct {
		selection report.Selection
		want      string
	}{
		{report.Selection{}, "fatal failed, combat/gross failed, slight failed, combat/fine passed, "},
		{report.Selection{Only: []string{"combat", " s*"}, Skip: []string{"*/gross"}}, "slight failed, combat/fine passed, "},
		{
			report.Selection{Known: report.ParseKnown("# why\r\n fatal # too\r\n\rcombat/fine\ncombat/gross\nslight")},
			"combat/fine failed, slight known, combat/gross known, fatal known, ",
		},
	} {
		r := report.NewSelected("test", io.Discard, c.selection)
		expect.NoError(t, r.Offer([]string{slight.Rule, gross.Rule, fatal.Rule, fine.Rule}))
		r.AddAll([]report.Result{fine, slight, gross, fatal})
		var got strings.Builder
		for _, result := range r.Finish(nil).Results {
			fmt.Fprintf(&got, "%s %s, ", result.Rule, result.Status)
		}
		expect.Equal(t, "the results", got.String(), c.want)
	}
}
