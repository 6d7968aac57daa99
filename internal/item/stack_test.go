package item

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/nbt"
)

func TestIDsMatchTheTable(t *testing.T) {
	for name, want := range map[string]ID{
		"minecraft:iron_shovel": IronShovel, "banner": Banner, "dark_oak_door": DarkOakDoor, "2267": RecordWait, "wool": OfBlock(block.Wool),
	} {
		if got, ok := Named(name); !ok || got != want {
			t.Errorf("%s is %d, want %d", name, got, want)
		}
	}
	for _, name := range []string{"", "air", "0", "-1", "426", "water", "70000"} {
		if _, ok := Named(name); ok {
			t.Errorf("%q names an item", name)
		}
	}
}

func TestWithLeavesTheOriginalAlone(t *testing.T) {
	named := One(Bow).With(nbt.String("a"), "display", "Name")
	renamed := named.With(nbt.String("b"), "display", "Name")
	if name, _ := named.CustomName(); name != "a" || named.Alike(renamed) {
		t.Errorf("the original is now %v", named)
	}
	if plain := named.With(nil, "display", "Name"); !plain.Equal(One(Bow)) || named.Part("display") == nil {
		t.Errorf("removing the name of %v leaves %v", named, plain)
	}
}

func TestWear(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	unbreaking := []Enchanted{{Unbreaking, 3}}
	for _, c := range []struct {
		stack       Stack
		least, most int // uses until it breaks
	}{
		{One(DiamondPickaxe), 1562, 1562},
		{One(DiamondPickaxe).WithEnchantments(unbreaking), 5900, 6600},
		{One(DiamondChestplate).WithEnchantments(unbreaking), 700, 810},
		{One(Bow).With(nbt.Bool(true), "Unbreakable"), 9999, 9999},
	} {
		s, uses := c.stack, 1
		for ; uses < 9999 && !s.Wear(1, random); uses++ {
		}
		if uses < c.least || uses > c.most || s.Empty() == (uses == 9999) {
			t.Errorf("%v lasts %d uses and leaves %v", c.stack, uses, s)
		}
	}
}

func TestCheck(t *testing.T) {
	atLimit := One(Book).With(make(nbt.Bytes, MaxTagSize-12), "a")
	if err := atLimit.Check(); err != nil || atLimit.Tag.Size() != MaxTagSize {
		t.Errorf("%d bytes: %v", atLimit.Tag.Size(), err)
	}
	for name, s := range map[string]Stack{
		"unknown": One(426),
		"large":   atLimit.With(nbt.Byte(0), "b"),
		"deep":    One(Book).With(nbt.Byte(0), slices.Repeat([]string{"a"}, maxTagDepth)...),
		"many":    One(Book).With(nbt.ListOf(make([]nbt.Compound, maxTagCount)...), "a"),
	} {
		if s.Check() == nil {
			t.Errorf("%s passes", name)
		}
	}
}
