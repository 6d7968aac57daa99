package builtin

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"mc47/internal/command"
)

const (
	day     = 24 * time.Hour
	maxTerm = 36500 * day
)

var (
	termUnits   = map[byte]time.Duration{'s': time.Second, 'm': time.Minute, 'h': time.Hour, 'd': day, 'w': 7 * day}
	suggestTerm = command.Suggestions{"duration": command.Words("30m", "2h", "7d")}
)

// readTerm reads how long a ban or a mute lasts.
func readTerm(c *command.Call) time.Duration {
	typed := c.Word()
	term, ok := parseTerm(typed)
	if !ok {
		c.Fail(fmt.Errorf("'%.40s' is not a duration: use whole numbers with s, m, h, d or w, such as 30m or 1d12h, up to 36500d", typed))
	}
	return term
}

// parseTerm takes its units in lower case only, since 1M may be meant for a month.
func parseTerm(typed string) (term time.Duration, ok bool) {
	for typed != "" {
		digits := strings.IndexFunc(typed, func(r rune) bool { return !unicode.IsDigit(r) })
		if digits < 0 {
			return 0, false
		}
		count, err := strconv.ParseInt(typed[:digits], 10, 64)
		unit, known := termUnits[typed[digits]]
		if err != nil || !known || time.Duration(count) > (maxTerm-term)/unit {
			return 0, false
		}
		term += time.Duration(count) * unit
		typed = typed[digits+1:]
	}
	return term, term > 0
}

func until(end time.Time) string { return end.Format(" until " + time.DateTime + " MST") }
