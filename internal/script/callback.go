package script

import (
	"errors"
	"reflect"

	"github.com/grafana/sobek"

	"mc47/internal/plugin"
)

// callback is a script's function in the hands of Go: a listener, a timer or a command.
type callback struct {
	engine   *engine
	function sobek.Callable
	signature
	wasInterrupted bool
}

func (e *engine) callbackOf(function sobek.Callable, t reflect.Type) reflect.Value {
	c := &callback{engine: e, function: function, signature: signatureOf(t, 0)}
	return reflect.MakeFunc(t, c.call)
}

// call fails as a Go plugin does, with a panic, which the API contains.
func (c *callback) call(in []reflect.Value) (out []reflect.Value) {
	limit := calling
	if c.wasInterrupted {
		limit = retrying
	}
	err := c.engine.run(limit, func() (err error) {
		out, err = c.callWith(in)
		return err
	})
	failed, _ := errors.AsType[*failure](err)
	c.wasInterrupted = failed != nil && failed.interrupted
	if err != nil {
		panic(plugin.Thrown{Cause: err})
	}
	if c.fails {
		out = append(out, reflect.Zero(errorType))
	}
	return out
}

func (c *callback) callWith(in []reflect.Value) ([]reflect.Value, error) {
	e, args := c.engine, make([]sobek.Value, len(in))
	event := e.copyEvent(in)
	if event != nil {
		args[0] = event.class.show(event)
		defer event.finish(in[0])
	}
	for i, arg := range in {
		if args[i] == nil {
			args[i] = e.toScript(arg)
		}
	}
	result, err := e.call(c.function, args...)
	if err != nil || len(c.results) == 0 {
		return nil, err
	}
	return e.resultOf(result, c.results[0])
}

func (e *engine) resultOf(result sobek.Value, t reflect.Type) ([]reflect.Value, error) {
	out := []reflect.Value{reflect.New(t).Elem()}
	switch {
	case sobek.IsUndefined(result):
		return out, nil
	case out[0].Kind() == reflect.Bool:
		out[0].SetBool(result.ToBoolean())
		return out, nil
	}
	return out, e.try(func() {
		wrong := e.fill(out[0], result)
		if wrong != nil {
			e.throw("the result of a function: %v", wrong)
		}
	})
}

// copyEvent is nil unless the first argument points to a struct with fields. The game uses an event's
// memory again, so a script gets a copy, which its closures may keep.
func (e *engine) copyEvent(in []reflect.Value) *object {
	if len(in) == 0 || in[0].Kind() != reflect.Pointer || in[0].Elem().Kind() != reflect.Struct {
		return nil
	}
	original := in[0].Elem()
	c := e.classOf(original.Type())
	if len(c.names) == 0 {
		return nil
	}
	event := &object{class: c, value: copyOf(original)}
	event.event = event
	return event
}

func (o *object) finish(original reflect.Value) {
	o.over = true
	original.Elem().Set(o.value)
}
