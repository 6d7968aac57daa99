package script

import (
	"strconv"

	"github.com/grafana/sobek"
)

// No interrupt reaches a built-in function while it runs, so those that can be
// asked for any amount of work in one call refuse beyond these sizes.
const (
	maxItems = 1 << 22
	maxBytes = 1 << 26
)

var (
	arrayWalkers = []string{
		"concat", "copyWithin", "every", "fill", "filter", "find", "findIndex", "findLast", "findLastIndex", "flat", "flatMap",
		"forEach", "includes", "indexOf", "join", "lastIndexOf", "map", "reduce", "reduceRight", "reverse", "shift", "slice",
		"some", "sort", "splice", "toLocaleString", "toReversed", "toSorted", "toSpliced", "unshift", "with", "values",
	}
	bufferMakers = []string{
		"ArrayBuffer", "Int8Array", "Uint8Array", "Uint8ClampedArray", "Int16Array", "Uint16Array", "Int32Array", "Uint32Array",
		"Float16Array", "Float32Array", "Float64Array", "BigInt64Array", "BigUint64Array",
	}
)

func (e *engine) limitBuiltins() {
	for _, name := range arrayWalkers {
		e.precede(e.prototype("Array"), name, func(c sobek.FunctionCall) { e.limitSize(e.length(c.This), maxItems, "items") })
	}
	arrays := e.prototype("Array")
	e.precede(arrays, "flat", func(c sobek.FunctionCall) { e.limitFlat(c.This, c.Argument(0).ToFloat(), 0, new(0.0)) })
	_ = arrays.SetSymbol(sobek.SymIterator, arrays.Get("values"))
	e.precede(e.vm.Get("Array").ToObject(e.vm), "from", func(c sobek.FunctionCall) { e.limitSize(e.length(c.Argument(0)), maxItems, "items") })

	e.precede(e.prototype("String"), "repeat", func(c sobek.FunctionCall) {
		e.limitSize(e.length(c.This)*c.Argument(0).ToFloat(), maxBytes, "characters")
	})
	for _, name := range []string{"padStart", "padEnd"} {
		e.precede(e.prototype("String"), name, func(c sobek.FunctionCall) { e.limitSize(c.Argument(0).ToFloat(), maxBytes, "characters") })
	}
	for _, name := range bufferMakers {
		e.limitBuffers(name)
	}
	// Unwinding through generators takes a time that is quadratic in their depth, unless each ends Go's panic and begins another.
	generators := e.must(e.vm.RunString("Object.getPrototypeOf(function * () {}).prototype"))
	e.precede(generators.ToObject(e.vm), "next", func(sobek.FunctionCall) {})
	e.precede(e.prototype("WeakMap"), "set", e.refuseWeakHandle)
	e.precede(e.prototype("WeakSet"), "add", e.refuseWeakHandle)
}

func (e *engine) prototype(class string) *sobek.Object {
	return e.vm.Get(class).ToObject(e.vm).Get("prototype").ToObject(e.vm)
}

// precede has a check run before a built-in method.
func (e *engine) precede(object *sobek.Object, name string, check func(sobek.FunctionCall)) {
	method, _ := sobek.AssertFunction(object.Get(name))
	_ = object.Set(name, func(c sobek.FunctionCall) sobek.Value {
		check(c)
		return e.must(method(c.This, c.Arguments...))
	})
}

func (e *engine) limitBuffers(name string) {
	maker := e.vm.Get(name).ToObject(e.vm)
	construct, _ := sobek.AssertConstructor(maker)
	_ = e.vm.Set(name, e.vm.NewProxy(maker, &sobek.ProxyTrapConfig{
		Construct: func(_ *sobek.Object, args []sobek.Value, target *sobek.Object) *sobek.Object {
			if len(args) > 0 && sobek.IsNumber(args[0]) {
				e.limitSize(args[0].ToFloat(), maxBytes, "items")
			}
			return e.must(construct(target, args...)).(*sobek.Object)
		},
	}))
}

// limitFlat walks as flat would, which with an array that holds itself would overflow Go's stack.
func (e *engine) limitFlat(value sobek.Value, wanted float64, depth int, items *float64) {
	list, isObject := value.(*sobek.Object)
	if !isObject || list.ClassName() != "Array" {
		return
	}
	length := e.length(list)
	*items += length
	e.limitSize(*items, maxItems, "items")
	e.limitSize(float64(depth), maxCallDepth, "nested arrays")
	for i := 0; i < int(length) && float64(depth) < wanted; i++ {
		e.limitFlat(list.Get(strconv.Itoa(i)), wanted, depth+1, items)
	}
}

func (e *engine) length(value sobek.Value) float64 {
	length := value.ToObject(e.vm).Get("length")
	if length == nil {
		return 0
	}
	return length.ToFloat()
}

func (e *engine) limitSize(size float64, most int, unit string) {
	if size > float64(most) {
		e.throw("%.0f %s are too many: a script may have %d in one piece", size, unit, most)
	}
}

// A handle's object is made anew once no script holds it, so it would drop out of a weak collection by chance.
func (e *engine) refuseWeakHandle(c sobek.FunctionCall) {
	object := asObject(c.Argument(0))
	if object != nil {
		e.throw("a %s cannot be kept weakly: use a Map or a Set, and delete it when it is gone", object.class.name)
	}
}
