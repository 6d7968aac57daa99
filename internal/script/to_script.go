package script

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"reflect"
	"slices"

	"github.com/grafana/sobek"

	"mc47/internal/plugin"
)

// toScript converts any value of the API. Only pointers stay shared with Go.
func (e *engine) toScript(v reflect.Value) sobek.Value {
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		return e.vm.ToValue(v.Bool())
	case kind == reflect.String:
		return e.vm.ToValue(v.String())
	case kind == reflect.Int64: // a seed has more digits than a number
		return e.vm.ToValue(big.NewInt(v.Int()))
	case v.CanInt():
		return e.vm.ToValue(v.Int())
	case v.CanUint():
		return e.vm.ToValue(v.Uint())
	case v.CanFloat():
		return e.vm.ToValue(v.Float())
	case kind == reflect.Struct:
		return e.classOf(v.Type()).wrap(copyOf(v), nil)
	case v.Type() == bytesType:
		return e.must(e.vm.New(e.vm.Get("Uint8Array"), e.vm.ToValue(e.vm.NewArrayBuffer(bytes.Clone(v.Bytes())))))
	case kind == reflect.Slice || kind == reflect.Array:
		return e.arrayOf(v)
	case kind == reflect.Map:
		return e.recordOf(v)
	case v.IsNil():
		return sobek.Null()
	case v.Type() == errorType:
		return e.errorOf(v.Interface().(error))
	case kind == reflect.Pointer && v.Elem().Kind() == reflect.Struct:
		return e.handleOf(v)
	case kind == reflect.Pointer || kind == reflect.Interface:
		return e.toScript(v.Elem())
	case v.Type().Implements(taskType):
		return e.promiseOf(v.Interface().(startable))
	}
	bound := &goFunction{"the function", v, signatureOf(v.Type(), 0)}
	return e.vm.ToValue(func(call sobek.FunctionCall) sobek.Value { return e.invoke(bound, call.Arguments) })
}

func copyOf(v reflect.Value) reflect.Value {
	duplicate := reflect.New(v.Type()).Elem()
	duplicate.Set(v)
	return duplicate
}

func (e *engine) arrayOf(list reflect.Value) sobek.Value {
	items := make([]any, list.Len())
	for i := range items {
		items[i] = e.toScript(list.Index(i))
	}
	return e.vm.NewArray(items...)
}

// recordOf sorts the keys, since a tick must not depend on a map's order.
func (e *engine) recordOf(table reflect.Value) sobek.Value {
	record, keys := e.vm.NewObject(), table.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	for _, key := range keys {
		_ = record.DefineDataProperty(fmt.Sprint(key), e.toScript(table.MapIndex(key)), sobek.FLAG_TRUE, sobek.FLAG_TRUE, sobek.FLAG_TRUE)
	}
	return record
}

// goFunction is a function or a method that scripts call.
type goFunction struct {
	name     string
	function reflect.Value
	signature
}

func (e *engine) invoke(f *goFunction, args []sobek.Value, receiver ...reflect.Value) sobek.Value {
	in := e.appendArguments(receiver, f, args)
	var decoded *target
	if f.decodes {
		decoded = e.newTarget(sobek.FunctionCall{Arguments: args}.Argument(len(f.params)))
		in = append(in, reflect.ValueOf(decoded))
	}
	out, err := f.call(in)
	switch {
	case err != nil:
		panic(e.errorOf(err))
	case f.decodes:
		return decoded.value
	case f.optional && !out[len(f.results)].Bool():
		return sobek.Undefined()
	case len(f.results) == 0:
		return sobek.Undefined()
	case len(f.results) == 1:
		return e.toScript(out[0])
	}
	var results []any
	for _, result := range out[:len(f.results)] {
		results = append(results, e.toScript(result))
	}
	return e.vm.NewArray(results...)
}

func (e *engine) appendArguments(in []reflect.Value, f *goFunction, args []sobek.Value) []reflect.Value {
	count := len(f.params)
	if f.variadic {
		count = max(count-1, len(args))
	}
	for i := range count {
		arg := sobek.FunctionCall{Arguments: args}.Argument(i)
		converted, err := e.toGo(arg, f.params[min(i, len(f.params)-1)])
		if err != nil {
			e.throw("%s, argument %d: %v", f.name, i+1, err)
		}
		in = append(in, converted)
	}
	return in
}

// call gives the error that the function returns, or its panic, by which the API refuses misuse.
func (f *goFunction) call(in []reflect.Value) (out []reflect.Value, err error) {
	defer func() {
		switch problem := recover().(type) {
		case nil:
		case plugin.Thrown:
			err = problem.Cause
		default:
			err = fmt.Errorf("%s: %v", f.name, problem)
		}
	}()
	out = f.function.Call(in)
	if f.fails {
		err, _ = out[len(out)-1].Interface().(error)
	}
	return out, err
}
