package packet

import (
	"slices"
	"strconv"
	"strings"
)

// ParticleNames is in the order of their ids. A name that ends in _ is followed by numbers.
var ParticleNames = strings.Fields(`explode largeexplode hugeexplosion fireworksSpark bubble splash wake suspended
	depthsuspend crit magicCrit smoke largesmoke spell instantSpell mobSpell mobSpellAmbient witchMagic dripWater
	dripLava angryVillager happyVillager townaura note portal enchantmenttable flame lava footstep cloud reddust
	snowballpoof snowshovel slime heart barrier iconcrack_ blockcrack_ blockdust_ droplet take mobappearance`)

// ParticleNamed reads a name as the particle command has it.
func ParticleNamed(name string) (id int, arguments []int32, known bool) {
	stem, numbers, numbered := strings.Cut(name, "_")
	if !numbered {
		id = slices.Index(ParticleNames, name)
		return id, nil, id >= 0
	}
	id = slices.Index(ParticleNames, stem+"_")
	arguments = make([]int32, 1)
	if id == ParticleItemCrack {
		arguments = make([]int32, 2)
	}
	for i, digits := range strings.SplitN(numbers, "_", len(arguments)) {
		n, err := strconv.ParseInt(digits, 10, 32)
		if err != nil {
			return 0, nil, false
		}
		arguments[i] = int32(n)
	}
	return id, arguments, id >= 0
}
