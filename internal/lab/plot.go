package lab

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// leastRange is in blocks, and gives a flat line an axis.
const leastRange = 0.1

// line is a value for each tick from 1 on.
type line struct {
	Name, Colour string
	values       []float64
	Points       string
}

// mark is a label on an axis.
type mark struct {
	At    string
	Label string
}

// chart is lines laid out for the template. Places are percentages, so that
// the plot takes any width while its labels keep their size.
type chart struct {
	Title         string
	Lines         []line
	Ticks, Levels []mark
}

func newChart(title string, lines ...line) chart {
	low, high := 0.0, leastRange
	for _, l := range lines {
		for _, v := range l.values {
			low, high = min(low, v), max(high, v)
		}
	}
	ticks := float64(len(lines[0].values))
	x := func(tick float64) float64 { return 100 * (tick - 1) / (ticks - 1) }
	y := func(v float64) float64 { return 100 * (high - v) / (high - low) }
	for i, l := range lines {
		var points strings.Builder
		for tick, v := range l.values {
			fmt.Fprintf(&points, "%.2f,%.2f ", x(float64(tick+1)), y(v))
		}
		lines[i].Points = points.String()
	}
	return chart{Title: title, Lines: lines, Ticks: marks(1, ticks, x), Levels: marks(low, high, y)}
}

// marks labels a few round numbers from low to high.
func marks(low, high float64, place func(float64) float64) (marks []mark) {
	step := roundUp((high - low) / 7)
	for n := int(math.Ceil(low / step)); float64(n)*step <= high; n++ {
		v := float64(n) * step
		marks = append(marks, mark{fmt.Sprintf("%.2f", place(v)), strconv.FormatFloat(v, 'g', 6, 64)})
	}
	return marks
}

// roundUp returns the next of ... 0.5, 1, 2, 5, 10 ...
func roundUp(v float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(v)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power >= v {
			return factor * power
		}
	}
	return 10 * power
}
