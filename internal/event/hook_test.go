package event_test

import (
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/event"
	"mc47/internal/expect"
)

func TestListenersRunInOrderAndMayLeaveMeanwhile(t *testing.T) {
	hook := event.NewHook[string](zap.NewNop())
	var offB func()
	hook.On(func(e *string) { *e += "a" })
	hook.On(func(*string) { offB() })
	offB = hook.On(func(e *string) { *e += "b" })
	hook.On(func(e *string) { *e += "c" })
	expect.Equal(t, "the event", hook.Fire(">"), ">ac")
}

func TestAListenerMayFireTheSameHook(t *testing.T) {
	hook := event.NewHook[int](zap.NewNop())
	hook.On(func(n *int) {
		if *n > 1 {
			below := hook.Fire(*n - 1)
			*n *= below
		}
	})
	expect.Equal(t, "5!", hook.Fire(5), 120)
}

func TestAPanicCostsOneCallAndFewLines(t *testing.T) {
	core, logs := observer.New(zap.ErrorLevel)
	hook := event.NewHook[int](zap.New(core))
	hook.On(func(*int) { panic("a bug") })
	hook.On(func(n *int) { *n++ })
	count := 0
	for range 100 {
		count = hook.Fire(count)
	}
	expect.Equal(t, "calls of the second listener", count, 100)
	expect.Equal(t, "lines", logs.Len(), 7)
}

func TestFireAllocatesNothing(t *testing.T) {
	hook := event.NewHook[[8]int](zap.NewNop())
	hook.On(func(e *[8]int) { e[0]++ })
	expect.Equal(t, "allocations", testing.AllocsPerRun(100, func() { hook.Fire([8]int{}) }), 0)
}

func TestAListenerThatNeverStopsFiringIsStopped(t *testing.T) {
	core, logs := observer.New(zap.ErrorLevel)
	hook := event.NewHook[int](zap.New(core))
	hook.On(func(n *int) { *n = hook.Fire(*n + 1) })
	expect.Equal(t, "depths reached", []int{hook.Fire(1), hook.Fire(1)}, []int{64, 64})
	expect.Equal(t, "lines", logs.Len(), 2)
}
