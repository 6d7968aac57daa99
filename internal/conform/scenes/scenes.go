// Package scenes judges what mobs do at random, which no trace can hold. A scene
// sets mobs up on a server in lockstep, and measures them by what a player is
// sent. Each measure has a range that vanilla 1.8.9 keeps to.
package scenes

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/replay"
	"mc47/internal/conform/report"
)

// Scene is one experiment, for a fresh server.
type Scene struct {
	Name string
	play func(*stage)
}

// All lists the scenes.
func All() []Scene {
	return slices.Concat(animalScenes, petScenes, bossScenes, huntScenes, monsterScenes, netherScenes, spawningScenes, villagerScenes)
}

// slack allows for the rounding of 32-bit floats.
const slack = 1e-4

// measure is a value, which is NaN if it was not seen, and vanilla's range for it.
type measure struct {
	name             string
	value, low, high float64
}

func (m measure) inRange() bool { return m.value >= m.low-slack && m.value <= m.high+slack }

func (m measure) expected() string {
	if m.low == m.high {
		return fmt.Sprint(m.low)
	}
	return fmt.Sprintf("%v to %v", m.low, m.high)
}

func (m measure) observed() string {
	if math.IsNaN(m.value) || math.IsInf(m.value, 0) {
		return "not seen"
	}
	return strconv.FormatFloat(math.Round(m.value/slack)/(1/slack), 'f', -1, 64)
}

func (m measure) String() string {
	verdict := "OUT"
	if m.inRange() {
		verdict = "ok "
	}
	return fmt.Sprintf("%s %s: %s (vanilla %s)", verdict, m.name, m.observed(), m.expected())
}

// Judge plays the scene. An error means that the server did not start.
func (s Scene) Judge(ctx context.Context, fresh lockstep.Fresh) (report.Result, error) {
	var measures []measure
	var failure error
	output, err := fresh(ctx, func(session *lockstep.Session) { measures, failure = perform(session, s.play) })
	if err != nil {
		return report.Result{}, fmt.Errorf("%s: %w", s.Name, err)
	}
	if failure != nil {
		return replay.Failed(report.Check(s.Name, false, "the scene to be played to its end", ""), failure, output), nil
	}
	result := report.Check(s.Name, true, fmt.Sprintf("%d measures in vanilla's ranges", len(measures)), "none out")
	var expected, observed []string
	for _, m := range measures {
		result.Detail = append(result.Detail, m.String())
		if !m.inRange() {
			expected, observed = append(expected, m.name+": "+m.expected()), append(observed, m.observed())
		}
	}
	if len(expected) > 0 {
		result.Status, result.Expected, result.Observed = report.Failed, strings.Join(expected, ", "), strings.Join(observed, ", ")
	}
	return result, nil
}

// halt is the panic that ends a scene at its first error, so that scenes need not check each step.
type halt struct{ err error }

func perform(session *lockstep.Session, play func(*stage)) (measures []measure, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case halt:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	t := openStage(session)
	play(t)
	return t.measures, nil
}

func must(err error) {
	if err != nil {
		panic(halt{err})
	}
}
