package access

import (
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// timeLayout is how vanilla writes a time.
const timeLayout = "2006-01-02 15:04:05 -0700"

// javaTime is what Java reads with that layout: numbers of any length, and a zone that anything may follow.
var javaTime = regexp.MustCompile(`(?i)^\s*(-?\d+)-\s*(-?\d+)-\s*(-?\d+) \s*(-?\d+):\s*(-?\d+):\s*(-?\d+) \s*` +
	`(?:(?:GMT)?([+-])(\d\d?):?(\d\d)|(\pL+))`)

// zoneHours holds common names of zones. Any other counts as UTC.
var zoneHours = map[string]int{
	"PST": -8, "PDT": -7, "MST": -7, "MDT": -6, "CST": -6, "CDT": -5, "EST": -5, "EDT": -4, "BRT": -3,
	"BST": 1, "WEST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "MSK": 3, "JST": 9, "KST": 9, "AEST": 10, "AEDT": 11,
}

// parseTime is as lenient as Java: the 32nd of January is in February.
func parseTime(typed string) (_ time.Time, ok bool) {
	parts := javaTime.FindStringSubmatch(strings.Map(asciiDigit, typed))
	if parts == nil {
		return time.Time{}, false
	}
	number := func(i int) int {
		n, _ := strconv.ParseInt(parts[i], 10, 32) // 0 if it is absent, and the nearest if it is too large
		return int(n)
	}
	offset := number(8)*60 + number(9) + zoneHours[strings.ToUpper(parts[10])]*60
	if parts[7] == "-" {
		offset = -offset
	}
	zone := time.FixedZone("", offset*60)
	return time.Date(number(1), time.Month(number(2)), number(3), number(4), number(5), number(6), 0, zone), true
}

// asciiDigit undoes Java's use of the digits of the host's language.
func asciiDigit(r rune) rune {
	for _, digits := range unicode.Nd.R16 {
		if rune(digits.Lo) <= r && r <= rune(digits.Hi) {
			return '0' + (r-rune(digits.Lo))%10
		}
	}
	return r
}
