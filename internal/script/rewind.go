package script

import (
	"reflect"

	"github.com/grafana/sobek"
)

// registers are the fields of sobek's interpreter that hold a call in progress.
var registers = []string{
	"prg", "pc", "stack", "sp", "sb", "args", "stash", "privEnv",
	"callStack", "iterStack", "refStack", "tryStack", "newTarget", "result", "curAsyncRunner",
}

// rewinder returns a function that brings a new runtime back to rest, and keeps the script's variables.
//
// When an async function is interrupted or overflows before its first await, sobek leaves its frames on
// the stack (asyncRunner.start does not defer their removal), and never again runs a promise. It has no
// public way to undo that. The tests of failed listeners show whether an upgrade still needs this.
func rewinder(vm *sobek.Runtime) (rewind func()) {
	runtime := reflect.ValueOf(vm).Elem()
	fields := []reflect.Value{unexported(runtime, "jobQueue")}
	for _, name := range registers {
		fields = append(fields, unexported(runtime.FieldByName("vm").Elem(), name))
	}
	atRest := make([]reflect.Value, len(fields))
	for i, field := range fields {
		atRest[i] = copyOf(field)
	}
	return func() {
		for i, field := range fields {
			field.Set(atRest[i])
		}
		vm.ClearInterrupt()
	}
}

func unexported(structure reflect.Value, name string) reflect.Value {
	field := structure.FieldByName(name)
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer()).Elem()
}
