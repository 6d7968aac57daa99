package script

import (
	"errors"
	"reflect"
	"slices"
	"sync"

	"github.com/dlclark/regexp2/v2"
	"github.com/grafana/sobek"
	"github.com/grafana/sobek/parser"
)

const (
	maxCallDepth  = 1000
	maxRejections = 16 // that one call reports
)

// An interrupt does not stop a backtracking match.
var limitRegexps = sync.OnceFunc(func() { regexp2.DefaultMatchTimeout = calling.time })

// engine is one script's runtime, with its limits and its picture of Go's values.
// It is used by one goroutine at a time.
type engine struct {
	vm       *sobek.Runtime
	watchdog *watchdog
	rewind   func()
	depth    int              // of calls from Go
	rejected []*sobek.Promise // and not handled so far
	nesting  int              // of the lists that are being converted
	tasks    int              // under way
	owner    owner

	classes map[reflect.Type]*class
	handles handles

	// These are taken before a script can replace them.
	parseJSON, writeJSON, freeze sobek.Callable
}

// owner is what an engine needs of the plugin that it runs.
type owner interface {
	// report logs a failure that has no caller to go to.
	report(error)
	// offTick runs work elsewhere, and then the function that it returns on the engine's goroutine.
	offTick(work func() (then func()))
}

func newEngine(owner owner) *engine {
	limitRegexps()
	vm := sobek.New()
	vm.SetMaxCallStackSize(maxCallDepth)
	vm.SetParserOptions(parser.WithDisableSourceMaps) // a comment in eval's text could name any file
	e := &engine{vm: vm, watchdog: newWatchdog(vm), rewind: rewinder(vm), owner: owner, classes: map[reflect.Type]*class{}}
	e.parseJSON, e.writeJSON = e.builtin("JSON", "parse"), e.builtin("JSON", "stringify")
	e.freeze = e.builtin("Object", "freeze")
	vm.SetPromiseRejectionTracker(e.trackRejection)
	e.limitBuiltins()
	return e
}

func (e *engine) builtin(object, name string) sobek.Callable {
	function, _ := sobek.AssertFunction(e.vm.Get(object).ToObject(e.vm).Get(name))
	return function
}

// run is the one way into the script. A call from within another shares its limit.
func (e *engine) run(limit limit, work func() error) (err error) {
	if e.depth == 0 {
		e.watchdog.begin(limit)
	}
	e.depth++
	defer func() { err = e.leave(err) }()
	return e.explain(work())
}

func (e *engine) leave(err error) error {
	if e.depth == 1 && len(e.rejected) > 0 {
		e.reportRejections()
	}
	e.depth--
	if e.depth > 0 {
		return err
	}
	verdict := e.watchdog.end()
	if verdict == nil {
		return err
	}
	e.rewind()
	if err == nil {
		return &failure{message: verdict.Error(), interrupted: true}
	}
	return err
}

// call runs a script's function. An async one that has thrown by its return fails as a plain one would.
func (e *engine) call(function sobek.Callable, args ...sobek.Value) (sobek.Value, error) {
	result, err := function(nil, args...)
	if err != nil || len(e.rejected) == 0 {
		return result, err
	}
	promise := asPromise(result)
	if promise == nil || promise.State() != sobek.PromiseStateRejected {
		return result, nil
	}
	return nil, e.rejection(promise)
}

// try runs Go code that may throw, as it touches a script's values.
func (e *engine) try(work func()) error {
	function, _ := sobek.AssertFunction(e.vm.ToValue(func(sobek.FunctionCall) sobek.Value {
		work()
		return nil
	}))
	_, err := function(nil)
	return err
}

// must passes an error on to the script, whose code is running.
func (e *engine) must(value sobek.Value, err error) sobek.Value {
	if err != nil {
		panic(err)
	}
	return value
}

func asPromise(value sobek.Value) *sobek.Promise {
	object, isObject := value.(*sobek.Object)
	if !isObject || object.ExportType() != reflect.TypeFor[*sobek.Promise]() {
		return nil
	}
	return object.Export().(*sobek.Promise)
}

func (e *engine) trackRejection(promise *sobek.Promise, operation sobek.PromiseRejectionOperation) {
	if operation == sobek.PromiseRejectionHandle {
		e.forget(promise)
	} else if len(e.rejected) < maxRejections {
		e.rejected = append(e.rejected, promise)
	}
}

func (e *engine) forget(promise *sobek.Promise) {
	e.rejected = slices.DeleteFunc(e.rejected, func(p *sobek.Promise) bool { return p == promise })
}

// rejection handles a rejected promise, by making an error of it.
func (e *engine) rejection(promise *sobek.Promise) error {
	e.forget(promise)
	return e.explain(e.try(func() {
		object, isObject := promise.Result().(*sobek.Object)
		if isObject && object.ExportType().Implements(errorType) { // how a module's failure is passed on
			panic(object.Export())
		}
		panic(promise.Result())
	}))
}

func (e *engine) reportRejections() {
	for _, promise := range slices.Clone(e.rejected) {
		e.owner.report(e.rejection(promise))
	}
	e.rejected = nil
}

var errStillWaiting = errors.New("it awaits something that cannot come before it has ended")

// settled is the outcome of a promise that has to be over by now.
func (e *engine) settled(promise *sobek.Promise) error {
	switch promise.State() {
	case sobek.PromiseStateRejected:
		return e.rejection(promise)
	case sobek.PromiseStatePending:
		return errStillWaiting
	}
	return nil
}
