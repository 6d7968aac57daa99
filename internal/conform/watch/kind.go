package watch

import "mc47/internal/entity"

// The kinds that rules name. Their table is measured on vanilla.
var (
	playerKind   = entity.PlayerKind
	orbKind      = entity.OrbKind
	paintingKind = entity.PaintingKind
	itemKind     = entity.ItemKind
	arrowKind    = entity.ArrowKind
	hookKind     = entity.HookKind
	guardianKind = entity.KindNamed("Guardian")
	horseKind    = entity.KindNamed("EntityHorse")
	cartKind     = entity.KindNamed("MinecartRideable")
)

func lives(k *entity.Kind) bool { return len(k.Attributes) > 0 }

func findKind(matches func(*entity.Kind) bool) *entity.Kind {
	kinds := entity.Kinds()
	for i := range kinds {
		if matches(&kinds[i]) {
			return &kinds[i]
		}
	}
	return nil
}

func mobKind(id uint8) *entity.Kind {
	return findKind(func(k *entity.Kind) bool { return k.ID == id && lives(k) && k != playerKind })
}

// objectKind tells minecarts apart by their data.
func objectKind(networkType uint8, data int32) *entity.Kind {
	isCart := networkType == cartKind.NetworkType
	found := findKind(func(k *entity.Kind) bool {
		return k.SpawnPacket == entity.SpawnObject && k.NetworkType == networkType && (!isCart || k.ObjectData == data)
	})
	if found == nil && isCart {
		return cartKind
	}
	return found
}
