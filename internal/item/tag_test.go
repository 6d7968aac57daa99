package item_test

import (
	"math"
	"strconv"
	"testing"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

func TestTagsAreEqualAsTheirTreesAre(t *testing.T) {
	a := func(tag nbt.Tag) nbt.Field { return nbt.Field{Name: "a", Tag: tag} }
	b := nbt.Field{Name: "b", Tag: nbt.Int(2)}
	trees := []nbt.Compound{
		{}, {b}, {a(nbt.Int(1)), b}, {b, a(nbt.Int(1))}, {a(nbt.Int(5)), b, a(nbt.Int(1))}, {a(nbt.Short(1)), b},
		{a(nbt.Compound{b})}, {a(nbt.Compound{}), b}, {a(nbt.List{})}, {a(nbt.List{Of: nbt.TypeInt})},
		{a(nbt.ListOf[nbt.Int](1, 2))}, {a(nbt.ListOf[nbt.Int](2, 1))}, {a(nbt.Ints{1, 2})},
		{a(nbt.ListOf[nbt.String]("x", "y"))}, {a(nbt.ListOf[nbt.String]("xy", ""))},
		{a(nbt.Double(0))}, {a(nbt.Double(math.Copysign(0, -1)))}, {a(nbt.Float(0))},
		{a(nbt.Double(math.NaN()))}, {a(nbt.Double(-math.NaN()))},
	}
	for _, first := range trees {
		if item.NewTag(first).Equal(nil) {
			t.Errorf("%v equals no tag", first)
		}
		for _, second := range trees {
			got := item.NewTag(first).Equal(item.NewTag(second))
			if got != nbt.Equal(first, second) {
				t.Errorf("%v and %v: equal is %v", first, second, got)
			}
		}
	}
}

func BenchmarkCompareTags(b *testing.B) {
	for _, keys := range []int{2, 2000} {
		var tree nbt.Compound
		for i := range keys {
			tree = append(tree, nbt.Field{Name: strconv.Itoa(i), Tag: nbt.Byte(0)})
		}
		first, second := item.NewTag(tree), item.NewTag(tree.Clone())
		b.Run(strconv.Itoa(keys), func(b *testing.B) {
			for b.Loop() {
				if !first.Equal(second) {
					b.Fatal("they differ")
				}
			}
		})
	}
}
