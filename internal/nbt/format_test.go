package nbt_test

import (
	"testing"

	"mc47/internal/expect"
	"mc47/internal/nbt"
)

func TestFormat(t *testing.T) {
	tree, err := nbt.Parse(`{a:1b,b:2s,c:3,d:4l,e:.5f,f:15000000d,g:"q\"",h:[1,2],i:[{},{j:4d}]}`)
	expect.NoError(t, err)
	expect.Equal(t, "the text", nbt.Format(tree), `{a:1b,b:2s,c:3,d:4L,e:0.5f,f:1.5E7d,g:"q\"",h:[1,2,],i:[0:{},1:{j:4.0d}]}`)
}

func TestMergedDeeplyReplacesAllButCompounds(t *testing.T) {
	old, _ := nbt.Parse(`{a:{b:1,c:{d:2}},list:[x,y],kept:1}`)
	changes, _ := nbt.Parse(`{a:{c:{e:3}},list:[z]}`)
	expect.Equal(t, "merged", nbt.Format(old.MergedDeeply(changes)), `{a:{b:1,c:{d:2,e:3}},list:[0:"z"],kept:1}`)
	expect.Equal(t, "the original", nbt.Format(old), `{a:{b:1,c:{d:2}},list:[0:"x",1:"y"],kept:1}`)
}
