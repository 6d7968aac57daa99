// Package prefetch asks the processor for memory before it is needed. A tick finds
// little of the last one in the caches, and waits for one miss after another.
// Misses that are asked for together take about as long as one.
//
// Nothing here changes a result, and on processors other than amd64 it does nothing.
package prefetch

import (
	"reflect"
	"unsafe"
)

// Span is a stretch of memory. The assembly knows its layout.
type Span struct {
	start unsafe.Pointer
	size  uintptr
}

// Of is the memory of a value, without what that points to. The pointer may be nil.
//
// Of(&p.field) belongs behind a test that p is not nil. Otherwise the compiler
// tests it by reading from p, and so waits for the very miss that was to be hidden.
func Of[T any](value *T) Span { return Span{unsafe.Pointer(value), unsafe.Sizeof(*value)} }

// OfPointee is Of for the pointer in an interface. For anything else there it is empty.
func OfPointee(pointer any) Span {
	value := reflect.ValueOf(pointer)
	if value.Kind() != reflect.Pointer {
		return Span{}
	}
	return Span{value.UnsafePointer(), value.Type().Elem().Size()}
}

// OfSlice is the memory of a slice's elements.
func OfSlice[T any](elements []T) Span {
	return Span{unsafe.Pointer(unsafe.SliceData(elements)), uintptr(len(elements)) * unsafe.Sizeof(elements[0])}
}

// Head is the span's first byte, and so its first cache line.
func (s Span) Head() Span { return Span{s.start, 1} }

// Fetch begins to load the span into the caches.
func (s Span) Fetch() { fetch(&s, 1) }

// List is the spans that one piece of work reads. Kept from tick to tick, it spares
// following the pointers to them. A span that has gone out of use does no harm.
type List []Span

// Add appends spans.
func (l *List) Add(spans ...Span) { *l = append(*l, spans...) }

// Fetch begins to load all its spans.
func (l List) Fetch() {
	if len(l) > 0 {
		fetch(&l[0], len(l))
	}
}
