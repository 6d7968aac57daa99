package inventory

import (
	"slices"
	"strings"
	"testing"

	"mc47/internal/item"
	"mc47/internal/nbt"
)

func TestAddTopsUpFirst(t *testing.T) {
	var p Player
	p.Main[1], p.Main[2] = stack("egg{a:1}"), stack("10*egg")
	eggs := stack("30*egg")
	if !p.Add(&eggs) || !eggs.Empty() {
		t.Errorf("%v is left", eggs)
	}
	expect(t, p.Main[:], "16*egg egg{a:1} 16*egg 8*egg -")
}

func TestLoadAndSaveKeepWhatHasNoPlace(t *testing.T) {
	saved := parse(`{Other:1,SelectedItemSlot:99,XpSeed:5,EnderItems:[{Slot:26b,id:stone,Count:2b}],Inventory:[
		{Slot:1b,id:"mod:wand",Count:1b},{Slot:-106b,id:stone,Count:1b},{Slot:0b,id:dirt,Count:1b},
		{Slot:0b,id:276s,Count:1b,Damage:3s},{Slot:103b,id:"minecraft:skull",Count:1b,Damage:1s,tag:{a:1}}]}`)
	foreign := nbt.Items[nbt.Compound](saved, "Inventory")[:3]
	var p Player
	for range 2 {
		p.Load(saved)
		expect(t, []item.Stack{*p.Held(), p.Main[1], p.Armour[item.Head], p.Ender[26]}, "diamond_sword:3 - skull:1{a:1} 2*stone")
		p.Save(&saved)
	}
	kept := nbt.Items[nbt.Compound](saved, "Inventory")
	if len(kept) != 5 || !nbt.Equal(nbt.ListOf(kept[:3]...), nbt.ListOf(foreign...)) || !saved.Has("Other") || p.EnchantmentSeed != 5 {
		t.Errorf("saved %v", saved)
	}
}

func TestFilter(t *testing.T) {
	var p Player
	p.Main[0], p.Main[5], p.Cursor = stack("5*wool:1"), stack("7*wool:2{l:[{a:1,b:2},{a:3}]}"), stack("9*wool:1")
	for want, f := range map[int]Filter{
		21: {Damage: AnyDamage},
		14: {ID: p.Cursor.ID, Damage: 1},
		7:  {Damage: AnyDamage, Tag: parse("{l:[{a:3},{b:2}]}")},
		0:  {Damage: AnyDamage, Tag: parse("{l:[]}")},
	} {
		if got := p.Count(f); got != want {
			t.Errorf("%+v counts %d, want %d", f, got, want)
		}
	}
	p.Remove(Filter{Damage: 1}, 6)
	expect(t, []item.Stack{p.Main[0], p.Cursor}, "- 8*wool:1")
}

func TestBooks(t *testing.T) {
	draft := func(title string, pages ...nbt.String) item.Stack {
		return item.One(item.WrittenBook).With(nbt.String(title), "title").With(nbt.ListOf(pages...), "pages").With(nbt.String("Z"), "author")
	}
	var p Player
	if p.EditBook(draft("", "a")) == nil {
		t.Error("an empty hand was written in")
	}
	*p.Held() = stack("writable_book")
	for _, bad := range []item.Stack{
		draft("none"), draft("many", slices.Repeat([]nbt.String{""}, 51)...),
		draft("long", nbt.String(strings.Repeat("x", item.MaxTagSize))),
	} {
		if p.EditBook(bad) == nil || p.SignBook(bad, "A") == nil {
			t.Errorf("%v was taken", bad.Tag.Tree()[0])
		}
	}
	expect(t, p.Main[:], "writable_book")

	full := slices.Repeat([]nbt.String{nbt.String(strings.Repeat("x", 256))}, 50)
	if err := p.EditBook(draft("", full...)); err != nil {
		t.Errorf("a full book: %v", err)
	}
	if err := p.SignBook(draft("T", `"a"`, `{"clickEvent":1}`), "A"); err != nil {
		t.Fatal(err)
	}
	want := draft("T", `"a"`, `"{\"clickEvent\":1}"`).With(nbt.String("A"), "author")
	if !p.Held().Equal(want) {
		t.Errorf("got %v, want %v", *p.Held(), want)
	}
}
