package loot

import (
	"slices"

	"mc47/internal/item"
	"mc47/internal/world/gen/random"
)

// enchantedBook is a book as a table would enchant it at level 30.
func enchantedBook(r *random.Stream) item.Stack {
	r.Intn(1) // a book's enchantability adds nothing, but is drawn
	r.Intn(1)
	power := int(float32(31*(1+float32((r.Float()+r.Float()-1)*0.15))) + 0.5)
	weight := func(e item.Enchanted) int { return e.ID.Kind().Weight }
	candidates := candidatesAt(power)
	chosen := []item.Enchanted{random.Weighted(r, candidates, weight)}
	for ; r.Intn(50) <= power; power /= 2 {
		last := chosen[len(chosen)-1].ID.Kind()
		candidates = slices.DeleteFunc(candidates, func(e item.Enchanted) bool { return !last.Allows(e.ID) })
		if len(candidates) > 0 {
			chosen = append(chosen, random.Weighted(r, candidates, weight))
		}
	}
	return item.Stack{ID: item.EnchantedBook, Count: 1}.WithEnchantments(chosen)
}

// candidatesAt has each enchantment at the highest level that a power gives, in
// the order of the hash table in which vanilla keeps them.
func candidatesAt(power int) (candidates []item.Enchanted) {
	const buckets = 32 // until it grows, which takes all 25 enchantments
	for _, kind := range item.EnchantmentKinds {
		for i, cost := range slices.Backward(kind.Cost) {
			if power >= cost[0] && power <= cost[1] {
				candidates = append(candidates, item.Enchanted{ID: kind.ID, Level: i + 1})
				break
			}
		}
	}
	if len(candidates) < len(item.EnchantmentKinds) {
		slices.SortStableFunc(candidates, func(a, b item.Enchanted) int { return int(a.ID%buckets - b.ID%buckets) })
	}
	return candidates
}
