package item

import (
	"fmt"
	"slices"
	"sync"

	"mc47/internal/nbt"
)

// MaxTagSize is the most bytes that a new item's tag may take. The 90 slots of
// the largest window then fit one packet of 2 MiB, even if nothing compresses.
const MaxTagSize = 23_000

// Tags beyond these limits could, within that size, keep a chunk from being read again.
const (
	maxTagDepth = 64
	maxTagCount = 2048
)

// Tag is an item's data. It never changes, so stacks share it, and what follows
// from it is worked out once. A nil *Tag is that of an item without data.
type Tag struct {
	tree   nbt.Compound
	extent nbt.Extent

	// These wait for their first use, since most tags of a chunk never have one.
	hashing, encoding sync.Once
	digest            nbt.Digest
	encoded           []byte
	unencodable       error
}

// NewTag takes over a tree, which nobody may change afterwards. That of nil is nil.
func NewTag(tree nbt.Compound) *Tag {
	if tree == nil {
		return nil
	}
	return &Tag{tree: tree, extent: nbt.Measure(tree)}
}

// Tree is the tag's contents, for reading only.
func (t *Tag) Tree() nbt.Compound {
	if t == nil {
		return nil
	}
	return t.tree
}

// Digest is the same for equal tags, and so can be a key. That of nil is zero.
func (t *Tag) Digest() nbt.Digest {
	if t == nil {
		return nbt.Digest{}
	}
	t.hashing.Do(func() { t.digest = nbt.DigestOf(t.tree) })
	return t.digest
}

// Equal ignores the order of keys, as vanilla does.
func (t *Tag) Equal(other *Tag) bool {
	return t == other || t != nil && other != nil && t.Digest() == other.Digest()
}

// Encoded is the tag as a packet holds it, for reading only.
func (t *Tag) Encoded() ([]byte, error) {
	if t == nil {
		return []byte{byte(nbt.TypeEnd)}, nil
	}
	t.encoding.Do(func() { t.encoded, t.unencodable = nbt.Append(nil, t.tree) })
	return t.encoded, t.unencodable
}

// Size is the number of bytes that the tag takes in a packet or a save.
func (t *Tag) Size() int {
	if t == nil {
		return 0
	}
	encoded, _ := t.Encoded()
	return len(encoded)
}

// Extent is how large the tag's tree is.
func (t *Tag) Extent() nbt.Extent {
	if t == nil {
		return nbt.Extent{}
	}
	return t.extent
}

// Memory is about how many bytes the tag occupies, with its encoded form.
func (t *Tag) Memory() int { return t.Extent().Memory() + t.Extent().Payload }

// Heavy reports whether the tag is larger than those of names, lore and enchantments get.
func (t *Tag) Heavy() bool { return t.Memory() > 8<<10 }

// Check tells why a stack that a client or a command made up may not enter the game.
func (s Stack) Check() error {
	if !s.ID.Known() {
		return fmt.Errorf("there is no item %d", s.ID)
	}
	extent := s.Tag.Extent()
	if extent.Tags > maxTagCount || extent.Depth > maxTagDepth {
		return fmt.Errorf("the item's data has %d tags, %d deep, and the limits are %d and %d", extent.Tags, extent.Depth, maxTagCount, maxTagDepth)
	}
	encoded, err := s.Tag.Encoded()
	if err != nil {
		return fmt.Errorf("the item's data cannot be saved: %w", err)
	}
	if len(encoded) > MaxTagSize {
		return fmt.Errorf("the item's data takes %d bytes, and the limit is %d", len(encoded), MaxTagSize)
	}
	return nil
}

// With returns the stack with a tag set, or removed if tag is nil. The path
// leads through compounds, which are made where they are missing.
func (s Stack) With(tag nbt.Tag, path ...string) Stack {
	s.Tag = NewTag(with(s.Tag.Tree(), tag, path))
	return s
}

func with(c nbt.Compound, tag nbt.Tag, path []string) nbt.Compound {
	if len(path) > 1 {
		inner, _ := nbt.Get[nbt.Compound](c, path[0])
		inner = with(inner, tag, path[1:])
		if inner != nil {
			tag = inner
		}
	}
	c = slices.Clone(c)
	if tag != nil {
		c.Set(path[0], tag)
		return c
	}
	c.Delete(path[0])
	if len(c) == 0 {
		return nil
	}
	return c
}

// Part is a compound in the stack's tag, such as display or BlockEntityTag, or nil.
func (s Stack) Part(name string) nbt.Compound {
	part, _ := nbt.Get[nbt.Compound](s.Tag.Tree(), name)
	return part
}

// CustomName is the name that the stack was given, if any.
func (s Stack) CustomName() (name string, ok bool) {
	tag, ok := nbt.Get[nbt.String](s.Part("display"), "Name")
	return string(tag), ok
}
