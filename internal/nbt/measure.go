package nbt

// Extent is how large a tree is.
type Extent struct {
	Tags, Depth int
	Payload     int // bytes of names, strings and arrays
}

// Memory is about how many bytes the tree occupies.
func (e Extent) Memory() int { return e.Tags*tagCost + e.Payload }

// Measure walks a tree.
func Measure(tag Tag) Extent {
	var e Extent
	e.add(tag, 1)
	return e
}

func (e *Extent) add(tag Tag, depth int) {
	e.Tags++
	e.Depth = max(e.Depth, depth)
	switch v := tag.(type) {
	case Bytes:
		e.Payload += len(v)
	case Ints:
		e.Payload += 4 * len(v)
	case String:
		e.Payload += len(v)
	case List:
		for _, item := range v.Items {
			e.add(item, depth+1)
		}
	case Compound:
		for _, field := range v {
			e.Payload += len(field.Name)
			e.add(field.Tag, depth+1)
		}
	}
}
