package script

import (
	"reflect"

	"github.com/grafana/sobek"
)

// class is a struct type as one script sees it.
type class struct {
	engine    *engine
	name      string
	names     []string         // of the fields, in order
	fields    map[string][]int // the index of each
	prototype *sobek.Object    // with the methods
}

func (e *engine) classOf(t reflect.Type) *class {
	c := e.classes[t]
	if c != nil {
		return c
	}
	c = &class{engine: e, name: t.Name(), fields: map[string][]int{}, prototype: e.vm.NewObject()}
	e.classes[t] = c
	for _, field := range fieldsOf(t) {
		name := scriptName(field.Name)
		c.names, c.fields[name] = append(c.names, name), field.Index
	}
	for _, method := range methodsOf(t) {
		c.define(method)
	}
	return c
}

func (c *class) define(method reflect.Method) {
	e, name := c.engine, scriptName(method.Name)
	bound := &goFunction{c.name + "." + name, method.Func, signatureOf(method.Type, 1)}
	call := e.vm.ToValue(func(call sobek.FunctionCall) sobek.Value {
		this := asObject(call.This)
		if this == nil || this.class != c {
			e.throw("%s was called without its %s", bound.name, c.name)
		}
		return e.invoke(bound, call.Arguments, this.value.Addr())
	})
	_ = c.prototype.DefineDataProperty(name, call, sobek.FLAG_TRUE, sobek.FLAG_TRUE, sobek.FLAG_FALSE)
	if name == "string" {
		_ = c.prototype.DefineDataProperty("toString", call, sobek.FLAG_TRUE, sobek.FLAG_TRUE, sobek.FLAG_FALSE)
	}
}

// object shows a script a struct, whose fields it reads and writes in place.
type object struct {
	class *class
	value reflect.Value // addressable
	event *object       // of which it is a part, or the whole; nil for all else
	over  bool          // of an event whose listener has returned
}

func (c *class) wrap(value reflect.Value, event *object) *sobek.Object {
	return c.show(&object{class: c, value: value, event: event})
}

func (c *class) show(o *object) *sobek.Object {
	shown := c.engine.vm.NewDynamicObject(o)
	_ = shown.SetPrototype(c.prototype)
	return shown
}

// asObject is nil for all but Go's structs.
func asObject(value sobek.Value) *object {
	shown, isObject := value.(*sobek.Object)
	if !isObject || shown.ExportType() != reflect.TypeFor[*object]() {
		return nil
	}
	return shown.Export().(*object)
}

func (o *object) Get(name string) sobek.Value {
	index, exists := o.class.fields[name]
	if !exists {
		return nil
	}
	e, field := o.class.engine, o.value.FieldByIndex(index)
	switch field.Kind() {
	case reflect.Struct:
		return e.classOf(field.Type()).wrap(field, o.event)
	case reflect.Slice, reflect.Array, reflect.Map:
		if field.Type() != bytesType {
			return e.must(e.freeze(nil, e.toScript(field))) // a change to this copy would be lost
		}
	}
	return e.toScript(field)
}

func (o *object) Set(name string, value sobek.Value) bool {
	e := o.class.engine
	index, exists := o.class.fields[name]
	if !exists {
		e.throw("a %s has no field %s", o.class.name, name)
	}
	if o.event != nil && o.event.over {
		e.throw("%s is set too late: this %s was over when its listener returned or first awaited", name, o.event.class.name)
	}
	err := e.replace(o.value.FieldByIndex(index), value)
	if err != nil {
		e.throw("%s.%s: %v", o.class.name, name, err)
	}
	return true
}

func (o *object) Has(name string) bool {
	_, exists := o.class.fields[name]
	return exists
}

func (o *object) Delete(name string) bool { return !o.Has(name) }

func (o *object) Keys() []string { return o.class.names }
