package script

import (
	"maps"
	"reflect"
	"weak"

	"github.com/grafana/sobek"
)

const fewHandles = 256

// handles give a Go pointer the same object for as long as the script holds that,
// so that === and Map work, and keep nothing alive themselves.
type handles struct {
	objects map[address]weak.Pointer[sobek.Object]
	sweepAt int
}

// An object holds its pointer, so an address cannot be used again while its object lives.
type address struct {
	class *class
	at    uintptr
}

func (e *engine) handleOf(pointer reflect.Value) *sobek.Object {
	h := &e.handles
	key := address{e.classOf(pointer.Type().Elem()), pointer.Pointer()}
	known := h.objects[key].Value()
	if known != nil {
		return known
	}
	if len(h.objects) >= h.sweepAt {
		h.sweep()
	}
	made := key.class.wrap(pointer.Elem(), nil)
	h.objects[key] = weak.Make(made)
	return made
}

func (h *handles) sweep() {
	if h.objects == nil {
		h.objects = map[address]weak.Pointer[sobek.Object]{}
	}
	maps.DeleteFunc(h.objects, func(_ address, object weak.Pointer[sobek.Object]) bool { return object.Value() == nil })
	h.sweepAt = fewHandles + 2*len(h.objects)
}
