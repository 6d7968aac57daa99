package watch

import (
	_ "embed"
	"encoding/json"
	"fmt"
)

// kind is what a client knows about a sort of entity.
type kind struct {
	Name        string
	ID          uint8 // what S0F calls it
	SpawnPacket string
	NetworkType uint8
	ObjectData  int32
	Attributes  map[string]float64 // only the living have any
	Metadata    [][2]int           // each an index and a type
}

func (k *kind) living() bool { return len(k.Attributes) > 0 }

//go:embed entities.json
var kindsJSON []byte

var kinds = func() (kinds []*kind) {
	err := json.Unmarshal(kindsJSON, &kinds)
	if err != nil {
		panic(fmt.Sprintf("watch: the built-in table is broken: %v", err))
	}
	return kinds
}()

var (
	playerKind   = kindNamed("Player")
	orbKind      = kindNamed("XPOrb")
	paintingKind = kindNamed("Painting")
	itemKind     = kindNamed("Item")
	arrowKind    = kindNamed("Arrow")
	hookKind     = kindNamed("FishHook")
	guardianKind = kindNamed("Guardian")
	horseKind    = kindNamed("EntityHorse")
	cartKind     = kindNamed("MinecartRideable")
)

func findKind(matches func(*kind) bool) *kind {
	for _, k := range kinds {
		if matches(k) {
			return k
		}
	}
	return nil
}

func kindNamed(name string) *kind { return findKind(func(k *kind) bool { return k.Name == name }) }

func mobKind(id uint8) *kind {
	return findKind(func(k *kind) bool { return k.ID == id && k.living() && k != playerKind })
}

// objectKind tells minecarts apart by their data.
func objectKind(networkType uint8, data int32) *kind {
	isCart := networkType == cartKind.NetworkType
	found := findKind(func(k *kind) bool {
		return k.SpawnPacket == "object" && k.NetworkType == networkType && (!isCart || k.ObjectData == data)
	})
	if found == nil && isCart {
		return cartKind
	}
	return found
}
