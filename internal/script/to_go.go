package script

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"strconv"
	"strings"

	"github.com/grafana/sobek"
)

const maxNesting = 16

// toGo converts a script's value. Nothing is coerced, so a slip is reported where it is made.
func (e *engine) toGo(value sobek.Value, t reflect.Type) (reflect.Value, error) {
	out := reflect.New(t).Elem()
	return out, e.fill(out, value)
}

// replace leaves a field as it was if the value is wrong. Only one with parts needs a copy for that.
func (e *engine) replace(field reflect.Value, value sobek.Value) error {
	if field.Kind() == reflect.Bool || field.CanFloat() {
		return e.fill(field, value)
	}
	converted, err := e.toGo(value, field.Type())
	if err == nil {
		field.Set(converted)
	}
	return err
}

func (e *engine) fill(out reflect.Value, value sobek.Value) error {
	switch kind := out.Kind(); {
	case kind == reflect.Bool:
		if value.ExportType() != reflect.TypeFor[bool]() {
			return mismatch("true or false", value)
		}
		out.SetBool(value.ToBoolean())
	case kind == reflect.String:
		if !sobek.IsString(value) {
			return mismatch("a string", value)
		}
		out.SetString(value.String())
	case out.CanInt() || out.CanUint() || out.CanFloat():
		return fillNumber(out, value)
	case kind == reflect.Func:
		function, isFunction := sobek.AssertFunction(value)
		if isFunction {
			out.Set(e.callbackOf(function, out.Type()))
		} else if !sobek.IsNull(value) {
			return mismatch("a function", value)
		}
	case kind == reflect.Interface:
		return e.fillInterface(out, value)
	case kind == reflect.Pointer:
		return e.fillPointer(out, value)
	case kind == reflect.Struct:
		return e.fillStruct(out, value)
	case kind == reflect.Map:
		return e.fillMap(out, value)
	default:
		return e.fillList(out, value)
	}
	return nil
}

func fillNumber(out reflect.Value, value sobek.Value) error {
	if out.Kind() == reflect.Int64 && sobek.IsBigInt(value) && value.Export().(*big.Int).IsInt64() {
		out.SetInt(value.Export().(*big.Int).Int64())
		return nil
	}
	if !sobek.IsNumber(value) || sobek.IsNaN(value) || sobek.IsInfinity(value) {
		return mismatch("a number", value)
	}
	const exact = 1 << 53
	switch n := value.ToFloat(); {
	case out.CanFloat() && !out.OverflowFloat(n):
		out.SetFloat(n)
	case n != math.Trunc(n):
		return mismatch("a whole number", value)
	case out.CanInt() && math.Abs(n) <= exact && !out.OverflowInt(int64(n)):
		out.SetInt(int64(n))
	case out.CanUint() && n >= 0 && n <= exact && !out.OverflowUint(uint64(n)):
		out.SetUint(uint64(n))
	default:
		return fmt.Errorf("%v is out of range", n)
	}
	return nil
}

// fillInterface gives an `any` the value's JSON, and another interface a Go value that fits it.
func (e *engine) fillInterface(out reflect.Value, value sobek.Value) error {
	if out.NumMethod() > 0 {
		o := asObject(value)
		if o == nil || !o.value.Addr().Type().Implements(out.Type()) {
			return mismatch("a "+out.Type().Name(), value)
		}
		out.Set(o.value.Addr())
		return nil
	}
	text := e.must(e.writeJSON(nil, value))
	if !sobek.IsString(text) {
		return mismatch("something that JSON can hold", value)
	}
	out.Set(reflect.ValueOf(json.RawMessage(text.String())))
	return nil
}

func (e *engine) fillPointer(out reflect.Value, value sobek.Value) error {
	o, target := asObject(value), out.Type().Elem()
	switch {
	case sobek.IsNull(value):
		return nil
	case o != nil && o.value.Type() == target:
		out.Set(o.value.Addr())
		return nil
	case target.Kind() == reflect.Struct && len(e.classOf(target).names) == 0:
		return mismatch("a "+target.Name(), value)
	}
	out.Set(reflect.New(target))
	return e.fill(out.Elem(), value)
}

// fillStruct takes an object literal, in which any field may be left out, or a Go
// struct with at least the same fields, such as a location for a point.
func (e *engine) fillStruct(out reflect.Value, value sobek.Value) error {
	c, o := e.classOf(out.Type()), asObject(value)
	literal, isObject := value.(*sobek.Object)
	switch {
	case o != nil && o.class == c:
		out.Set(o.value)
		return nil
	case !isObject || literal.ClassName() != "Object" || o != nil && !o.class.covers(c):
		return mismatch("a "+c.name, value)
	}
	names := c.names
	if o == nil {
		names = literal.Keys()
	}
	for _, name := range names {
		index, exists := c.fields[name]
		if !exists {
			return fmt.Errorf("a %s has no field %s, only %s", c.name, name, strings.Join(c.names, ", "))
		}
		field := literal.Get(name)
		if field == nil || sobek.IsUndefined(field) || sobek.IsNull(field) {
			continue
		}
		err := e.fill(out.FieldByIndex(index), field)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}

func (c *class) covers(other *class) bool {
	for _, name := range other.names {
		if c.fields[name] == nil {
			return false
		}
	}
	return len(other.names) > 0
}

func (e *engine) fillMap(out reflect.Value, value sobek.Value) error {
	record, isObject := value.(*sobek.Object)
	if !isObject || record.ClassName() != "Object" {
		return mismatch("an object", value)
	}
	out.Set(reflect.MakeMap(out.Type()))
	for _, name := range record.Keys() {
		spelled := e.vm.ToValue(name)
		if out.Type().Key().Kind() != reflect.String {
			spelled = spelled.ToNumber()
		}
		key, err := e.toGo(spelled, out.Type().Key())
		if err != nil {
			return fmt.Errorf("the key %s: %w", name, err)
		}
		item, err := e.toGo(record.Get(name), out.Type().Elem())
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		out.SetMapIndex(key, item)
	}
	return nil
}

// fillList leaves the zero value for null and for a hole, so that a list of slots can have gaps.
func (e *engine) fillList(out reflect.Value, value sobek.Value) error {
	if out.Type() == bytesType && value.ExportType() == bytesType {
		out.SetBytes(bytes.Clone(value.Export().([]byte)))
		return nil
	}
	list, isObject := value.(*sobek.Object)
	if !isObject || list.ClassName() != "Array" {
		return mismatch("an array", value)
	}
	const longest = 1 << 20
	length := int(e.length(list))
	if length > longest || out.Kind() == reflect.Array && length > out.Len() {
		return fmt.Errorf("%d items are too many", length)
	}
	e.nesting++
	defer func() { e.nesting-- }()
	if e.nesting > maxNesting {
		return errors.New("it is nested too deeply, or holds itself")
	}
	if out.Kind() == reflect.Slice {
		out.Set(reflect.MakeSlice(out.Type(), length, length))
	}
	for i := range length {
		item := list.Get(strconv.Itoa(i))
		if item == nil || sobek.IsNull(item) {
			continue
		}
		err := e.fill(out.Index(i), item)
		if err != nil {
			return fmt.Errorf("item %d: %w", i, err)
		}
	}
	return nil
}

func mismatch(wanted string, value sobek.Value) error {
	return fmt.Errorf("it takes %s, not %s", wanted, describe(value))
}

func describe(value sobek.Value) string {
	o := asObject(value)
	plain, isObject := value.(*sobek.Object)
	switch {
	case o != nil:
		return "a " + o.class.name
	case isObject:
		return "this " + strings.ToLower(plain.ClassName())
	case sobek.IsString(value):
		return fmt.Sprintf("%.40q", value.String())
	}
	return value.String()
}
