package script

import (
	"reflect"

	"github.com/grafana/sobek"
)

const maxTasks = 64 // of one plugin at once

// task is slow work, which runs off the tick. A script gets a promise of its result.
type task[T any] func() (T, error)

type startable interface {
	start() (reflect.Value, error)
}

func (t task[T]) start() (reflect.Value, error) {
	result, err := t()
	return reflect.ValueOf(result), err
}

func (e *engine) promiseOf(t startable) sobek.Value {
	if e.tasks >= maxTasks {
		e.throw("%d files, requests and programs are under way already: await some of them first", maxTasks)
	}
	promise, resolve, reject := e.vm.NewPromise()
	// The place is that of the call, which would be lost by the time that the work fails.
	refusal := e.must(e.vm.New(e.vm.Get("Error"))).(*sobek.Object)
	e.tasks++
	e.owner.offTick(func() func() {
		result, err := t.start()
		return func() {
			e.tasks--
			e.resume(func() error {
				if err != nil {
					_ = refusal.Set("message", err.Error())
					return reject(refusal)
				}
				return resolve(e.toScript(result))
			})
		}
	})
	return e.vm.ToValue(promise)
}

func (e *engine) resume(settle func() error) {
	err := e.run(calling, settle)
	if err != nil {
		e.owner.report(err)
	}
}
