package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const playerSkull = 3 // the damage of the item, and the type of the block entity

func (b *Set) installSkulls() {
	row := &b.blocks[block.Skull]
	row.put, row.keepsakes = b.putSkull, skullAsItem
	row.blank = func(block.State) nbt.Compound {
		return nbt.Compound{{Name: "SkullType", Tag: nbt.Byte(0)}, {Name: "Rot", Tag: nbt.Byte(0)}}
	}
	row.fits = func(pl *placing) bool {
		return b.world.Block(pl.pos) != air || isSolid(b.beside(pl.pos, pl.aim.Face.Opposite()))
	}
}

func (b *Set) putSkull(pl *placing) {
	b.world.SetBlock(pl.pos, pl.state)
	data := nbt.Compound{{Name: "SkullType", Tag: nbt.Byte(pl.stack.Damage)}, {Name: "Rot", Tag: nbt.Byte(pl.rule.Rotation(pl.aim))}}
	owner := pl.stack.Part("SkullOwner")
	if name, _ := nbt.Get[nbt.String](pl.stack.Tag.Tree(), "SkullOwner"); name != "" {
		owner = nbt.Compound{{Name: "Name", Tag: name}}
	}
	if owner != nil && pl.stack.Damage == playerSkull {
		data.Set("Owner", owner)
	}
	b.LoadData(pl.pos, data)
}

func skullAsItem(data nbt.Compound) []item.Stack {
	skull := item.One(item.Skull)
	skull.Damage, _ = nbt.Number[int16](data, "SkullType")
	if owner, ok := nbt.Get[nbt.Compound](data, "Owner"); ok && skull.Damage == playerSkull {
		skull = skull.With(owner, "SkullOwner")
	}
	return []item.Stack{skull}
}
