package inventory

import (
	"slices"

	"mc47/internal/item"
)

const maxBookshelves = 15

// offer is one of an enchanting table's three. The zero value offers nothing.
type offer struct {
	level        int // the least that the player must have
	enchantments []item.Enchanted
	hint         item.Enchanted // the one that the player is shown
}

// makeOffers draws the offers. The player's seed fixes them, so that taking
// the item out and putting it back changes nothing.
func makeOffers(subject item.Stack, bookshelves int, seed int32) (offers [offerCount]offer) {
	if subject.Kind().Enchantability == 0 {
		return offers
	}
	shelves, random := min(bookshelves, maxBookshelves), newJavaRandom(seed)
	for i := range offers {
		base := random.intN(8) + 1 + shelves/2 + random.intN(shelves+1)
		if level := [...]int{max(base/3, 1), base*2/3 + 1, max(base, 2*shelves)}[i]; level > i {
			offers[i] = drawOffer(subject, level, newJavaRandom(seed+int32(i)))
		}
	}
	return offers
}

func drawOffer(subject item.Stack, level int, random *javaRandom) offer {
	drawn := drawAtLevel(subject, level, random)
	if subject.ID == item.Book && len(drawn) > 1 {
		lost := random.intN(len(drawn))
		drawn = slices.Delete(drawn, lost, lost+1)
	}
	if len(drawn) == 0 {
		return offer{level: level}
	}
	return offer{level, drawn, drawn[random.intN(len(drawn))]}
}

func drawAtLevel(subject item.Stack, level int, random *javaRandom) []item.Enchanted {
	power := drawPower(level, subject.Kind().Enchantability, random)
	return drawEnchantments(candidates(subject.ID, power), power, random)
}

// drawPower adds a bonus for the item's material to the level, and varies the sum by up to 15%.
func drawPower(level, enchantability int, random *javaRandom) int {
	sum := level + 1 + random.intN(enchantability/4+1) + random.intN(enchantability/4+1)
	variation := float32((random.float() + random.float() - 1) * 0.15)
	return max(int(float32(float32(sum)*(1+variation))+0.5), 1)
}

// candidates lists what suits an item, each at the highest level that the power gives.
func candidates(subject item.ID, power int) (found []item.Enchanted) {
	for _, kind := range item.EnchantmentKinds {
		if subject != item.Book && !slices.Contains(kind.TableItems, subject) {
			continue
		}
		for i, cost := range slices.Backward(kind.Cost) {
			if power >= cost[0] && power <= cost[1] {
				found = append(found, item.Enchanted{ID: kind.ID, Level: i + 1})
				break
			}
		}
	}
	// Vanilla draws in the order of a Java hash table, which is at most 3/4 full.
	buckets := 16
	for len(found) > buckets*3/4 {
		buckets *= 2
	}
	slices.SortStableFunc(found, func(a, b item.Enchanted) int { return int(a.ID)%buckets - int(b.ID)%buckets })
	return found
}

// drawEnchantments draws one, and more with a chance that halves each time.
func drawEnchantments(pool []item.Enchanted, power int, random *javaRandom) (drawn []item.Enchanted) {
	for more := len(pool) > 0; more; more, power = random.intN(50) <= power, power/2 {
		if len(pool) > 0 {
			e := drawByWeight(pool, random)
			drawn = append(drawn, e)
			pool = slices.DeleteFunc(pool, func(other item.Enchanted) bool { return !e.ID.Kind().Allows(other.ID) })
		}
	}
	return drawn
}

func drawByWeight(pool []item.Enchanted, random *javaRandom) item.Enchanted {
	total := 0
	for _, e := range pool {
		total += e.ID.Kind().Weight
	}
	ticket := random.intN(total)
	return pool[slices.IndexFunc(pool, func(e item.Enchanted) bool {
		ticket -= e.ID.Kind().Weight
		return ticket < 0
	})]
}

// javaRandom is the generator that java.util.Random specifies. With it a saved
// player's seed leads to the draws that it led to in vanilla.
type javaRandom struct{ state int64 }

const javaMultiplier = 0x5DEECE66D

func newJavaRandom(seed int32) *javaRandom { return &javaRandom{int64(seed) ^ javaMultiplier} }

func (r *javaRandom) bits(n int) int64 {
	r.state = (r.state*javaMultiplier + 11) & (1<<48 - 1)
	return r.state >> (48 - n)
}

func (r *javaRandom) float() float32 { return float32(r.bits(24)) / (1 << 24) }

func (r *javaRandom) intN(n int) int {
	bound := int64(n)
	if bound&(bound-1) == 0 {
		return int(bound * r.bits(31) >> 31)
	}
	for {
		if drawn := r.bits(31); drawn-drawn%bound+bound <= 1<<31 {
			return int(drawn % bound)
		}
	}
}
