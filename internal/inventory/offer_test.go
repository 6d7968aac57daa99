package inventory

import (
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"testing"

	check "mc47/internal/expect"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

func TestOffersEqualVanillas(t *testing.T) {
	file, err := os.Open("testdata/enchanting-samples.json.gz")
	check.NoError(t, err)
	defer file.Close()
	text, err := gzip.NewReader(file)
	check.NoError(t, err)
	var samples []struct {
		Seed         int32
		Item         item.ID
		Shelves      int
		Costs, Hints [offerCount]int
		Results      [offerCount][][2]int
	}
	check.NoError(t, json.NewDecoder(text).Decode(&samples))
	check.Equal(t, "samples", len(samples), 300)
	for _, sample := range samples {
		for i, o := range makeOffers(item.One(sample.Item), sample.Shelves, sample.Seed) {
			hint, results := noHint, [][2]int{}
			for _, e := range o.enchantments {
				hint, results = int(o.hint.ID)|o.hint.Level<<8, append(results, [2]int{int(e.ID), e.Level})
			}
			check.Equal(t, fmt.Sprintf("seed %d, offer %d", sample.Seed, i),
				fmt.Sprint(o.level, hint, results), fmt.Sprint(sample.Costs[i], sample.Hints[i], sample.Results[i]))
		}
	}
}

func TestTreasureBooksKeepAllThatIsDrawn(t *testing.T) {
	for seed := range int32(50) {
		book := item.One(item.Book)
		check.Equal(t, "enchantments", Treasure(book, 30, seed).Enchantments(), drawAtLevel(book, 30, newJavaRandom(seed)))
	}
}

func TestNamingAloneRewritesTheEnchantments(t *testing.T) {
	named, _ := planJob(stack("iron_sword{ench:[{id:16,lvl:2},{id:200,lvl:1}]}"), item.Stack{}, "Sting", false)
	check.Equal(t, "the list", nbt.Format(nbt.ListOf(nbt.Items[nbt.Compound](named.product.Tag.Tree(), "ench")...)), "[0:{lvl:2s,id:16s}]")
}
