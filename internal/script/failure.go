package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grafana/sobek"
)

const (
	maxFrames  = 8
	maxMessage = 2000
)

var errTooDeep = fmt.Errorf("interrupted: calls are nested over %d deep", maxCallDepth)

// failure is what a script has thrown, or why it was stopped. It holds nothing of the runtime.
type failure struct {
	message     string
	places      []string // file:line:column, the innermost first
	interrupted bool
}

func (f *failure) Error() string {
	if len(f.places) == 0 {
		return f.message
	}
	text := f.places[0] + ": " + f.message
	if len(f.places) > 1 {
		text += " (called from " + strings.Join(f.places[1:], ", ") + ")"
	}
	return text
}

// explain makes a failure of the runtime's errors. It has to run within the limits,
// since what a script throws may have a toString of its own.
func (e *engine) explain(err error) error {
	if err == nil {
		return nil
	}
	if _, explained := err.(*failure); explained { //nolint:errorlint // one that is wrapped has been thrown again
		return err
	}
	if interrupt, is := errors.AsType[*sobek.InterruptedError](err); is {
		return &failure{fmt.Sprint(interrupt.Value()), placesOf(interrupt.Stack()), true}
	}
	if overflow, is := errors.AsType[*sobek.StackOverflowError](err); is {
		e.watchdog.abort(errTooDeep) // the calls around this one cannot go on either: see rewinder
		return &failure{errTooDeep.Error(), placesOf(overflow.Stack()), false}
	}
	exception, is := errors.AsType[*sobek.Exception](err)
	if !is {
		return err
	}
	message := "it threw something that cannot be shown"
	_ = e.try(func() { message = fmt.Sprintf("%.*s", maxMessage, exception.Value().String()) })
	return &failure{message, placesOf(exception.Stack()), false}
}

// placesOf keeps the frames that are in the script's own files.
func placesOf(stack []sobek.StackFrame) (places []string) {
	for _, frame := range stack {
		at := frame.Position()
		if at.Filename != "" && at.Filename != builtIn && len(places) < maxFrames {
			places = append(places, at.String())
		}
	}
	return slices.Compact(places)
}

// throw raises a TypeError in the script whose code is running.
func (e *engine) throw(format string, args ...any) {
	panic(e.vm.NewTypeError("%s", fmt.Sprintf(format, args...)))
}

// errorOf makes a plain Error, through which no Go value can be reached.
func (e *engine) errorOf(err error) *sobek.Object {
	object, failed := e.vm.New(e.vm.Get("Error"), e.vm.ToValue(err.Error()))
	if failed != nil {
		panic(failed)
	}
	return object
}
