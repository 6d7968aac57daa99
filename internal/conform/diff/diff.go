// Package diff finds differences between two servers that nobody wrote a trace
// for. It makes a random scene, records it on the reference and replays it on
// the other server. If that fails, it shrinks the scene to what the failure needs.
package diff

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/replay"
	"mc47/internal/conform/report"
	"mc47/internal/trace"
)

// confirmations is how often a difference has to come again, on fresh servers of
// both sorts, before it is believed. What a server leaves to chance will not.
const confirmations = 4

// Pair is the two servers.
type Pair struct {
	Reference lockstep.Fresh // says what is right
	Server    lockstep.Fresh // is judged
}

// outcome is what came of a scene on both servers.
type outcome struct {
	recorded *trace.Trace      // from the reference, up to the failure if there is one
	ended    *lockstep.Failure // why the reference did not get to the end
	failure  *lockstep.Failure // of the judged server
	output   []string          // its last lines
}

// Judge plays a scene, and writes a difference as a trace below folder. An error
// means that a server did not start, or that the trace could not be written.
func (p Pair) Judge(ctx context.Context, scene Scene, folder string) (report.Result, error) {
	whole, err := p.play(ctx, scene.asTrace(scene.steps()))
	if err != nil {
		return report.Result{}, err
	}
	result := report.Check(scene.Name(), true, fmt.Sprintf("%d ticks as on the reference", ticksOf(whole.recorded.Steps)), "no difference")
	switch {
	case whole.failure == nil && whole.ended != nil:
		return report.Skip(scene.Name(), fmt.Sprintf("the reference could not play tick %d: %v", whole.ended.Tick, whole.ended.Err)), nil
	case whole.failure == nil:
		return result, nil
	}
	found, err := p.pinDown(ctx, scene, whole)
	if errors.Is(err, errChance) {
		return report.Skip(scene.Name(), fmt.Sprintf("tick %d: %v", whole.failure.Tick, err)), nil
	}
	if err != nil {
		return report.Result{}, err
	}
	file := filepath.Join(folder, filepath.FromSlash(scene.Name())+trace.Extension)
	result = replay.Failed(result, found.failure, found.output)
	result.Detail = append(result.Detail, fmt.Sprintf("shrunk from %d to %d packets and commands: %s",
		inputsOf(scene.steps()), inputsOf(found.recorded.Steps), file))
	return result, write(file, found.recorded)
}

// pinDown gives the smallest form of a difference that it can confirm.
func (p Pair) pinDown(ctx context.Context, scene Scene, whole outcome) (outcome, error) {
	err := p.confirm(ctx, whole)
	if err != nil {
		return whole, err
	}
	small, err := p.shrink(ctx, scene, whole)
	if err != nil {
		return whole, err
	}
	err = p.confirm(ctx, small)
	if errors.Is(err, errChance) { // shrinking has removed what kept chance out
		return whole, nil
	}
	return small, err
}

// play records a scene on the reference, and replays that on the judged server.
func (p Pair) play(ctx context.Context, scene *trace.Trace) (o outcome, _ error) {
	o.recorded = &trace.Trace{Header: scene.Header}
	_, err := p.Reference(ctx, func(session *lockstep.Session) {
		steps, err := session.Record(scene)
		o.recorded.Steps = steps
		errors.As(err, &o.ended)
	})
	if err != nil {
		return o, fmt.Errorf("the reference: %w", err)
	}
	o.failure, o.output, err = replayOn(ctx, p.Server, o.recorded)
	if o.failure != nil {
		o.recorded.Steps = upTo(o.recorded.Steps, o.failure.Tick)
	}
	return o, err
}

var errChance = errors.New("a difference is left to chance")

// confirm requires that the reference always passes the recording, and that the judged server never does.
func (p Pair) confirm(ctx context.Context, o outcome) error {
	for range confirmations {
		failure, _, err := replayOn(ctx, p.Reference, o.recorded)
		if err != nil {
			return fmt.Errorf("the reference: %w", err)
		}
		if failure != nil {
			return fmt.Errorf("%w: the reference differs from itself", errChance)
		}
		failure, _, err = replayOn(ctx, p.Server, o.recorded)
		if err != nil {
			return err
		}
		if failure == nil {
			return fmt.Errorf("%w: the server does not repeat it", errChance)
		}
	}
	return nil
}

func replayOn(ctx context.Context, fresh lockstep.Fresh, t *trace.Trace) (failure *lockstep.Failure, output []string, err error) {
	output, err = fresh(ctx, func(session *lockstep.Session) { errors.As(session.Replay(t), &failure) })
	return failure, output, err
}

// upTo cuts off the steps that follow a tick.
func upTo(steps []trace.Step, tick int) []trace.Step {
	for i := range steps {
		tick -= steps[i].Ticks()
		if tick <= 0 {
			return steps[:i+1]
		}
	}
	return steps
}

// ticksOf counts the ticks that are compared.
func ticksOf(steps []trace.Step) (ticks int) {
	for _, step := range steps {
		if !step.Unchecked {
			ticks += step.Ticks()
		}
	}
	return ticks
}

// inputsOf counts the commands and packets that follow the warm-up.
func inputsOf(steps []trace.Step) (inputs int) {
	for _, step := range slices.Backward(steps) {
		switch {
		case step.Unchecked:
			return inputs
		case step.IsTick():
			inputs += step.Times() * len(step.Send)
		default:
			inputs++
		}
	}
	return inputs
}

func write(file string, t *trace.Trace) error {
	var text bytes.Buffer
	writer := trace.NewWriter(&text, t.Header)
	for _, step := range t.Steps {
		_ = writer.Write(step) // Flush gives the error
	}
	err := errors.Join(writer.Flush(), os.MkdirAll(filepath.Dir(file), 0o750))
	if err != nil {
		return err
	}
	return os.WriteFile(file, text.Bytes(), 0o600)
}
