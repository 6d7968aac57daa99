package scenes

import (
	"math"
	"slices"
)

// What cannot be worked out, such as the median of nothing, is NaN, which is in no range.

func each[T, R any](list []T, of func(T) R) []R {
	results := make([]R, len(list))
	for i, one := range list {
		results[i] = of(one)
	}
	return results
}

func filter[T any](list []T, test func(T) bool) (kept []T) {
	for _, one := range list {
		if test(one) {
			kept = append(kept, one)
		}
	}
	return kept
}

func not[T any](test func(T) bool) func(T) bool { return func(one T) bool { return !test(one) } }

func count[T any](list []T, test func(T) bool) int { return len(filter(list, test)) }

func share[T any](list []T, test func(T) bool) float64 { return ratio(count(list, test), len(list)) }

// all gives a test of whether something has come to hold for the whole list.
func all[T any](list []T, test func(T) bool) func() bool {
	return func() bool { return !slices.ContainsFunc(list, not(test)) }
}

func ratio(a, b int) float64 { return float64(a) / float64(b) }

func sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

func mean(values []float64) float64 { return sum(values) / float64(len(values)) }

func nth(values []float64, i int) float64 {
	if i < 0 || i >= len(values) {
		return math.NaN()
	}
	return values[i]
}

func first(values []float64) float64 { return nth(values, 0) }

func last(values []float64) float64 { return nth(values, len(values)-1) }

func sorted(values []float64) []float64 { return slices.Sorted(slices.Values(values)) }

func median(values []float64) float64 { return nth(sorted(values), len(values)/2) }

func least(values []float64) float64 { return first(sorted(values)) }

func most(values []float64) float64 { return last(sorted(values)) }

func gaps(ticks []float64) (between []float64) {
	for i := 1; i < len(ticks); i++ {
		between = append(between, ticks[i]-ticks[i-1])
	}
	return between
}
