package inventory

import (
	"mc47/internal/block"
	"mc47/internal/item"
	"mc47/internal/score/stat"
)

var craftingAchievements = map[item.ID]stat.ID{
	item.ID(block.CraftingTable): stat.BuildWorkBench, item.ID(block.Furnace): stat.BuildFurnace,
	item.ID(block.EnchantingTable): stat.Enchantments, item.ID(block.Bookshelf): stat.Bookcase,
	item.Bread: stat.MakeBread, item.Cake: stat.BakeCake,
}

var toolAchievements = map[string]stat.ID{"pickaxe": stat.BuildPickaxe, "hoe": stat.BuildHoe, "sword": stat.BuildSword}

var smeltingAchievements = map[item.ID]stat.ID{item.IronIngot: stat.AcquireIron, item.CookedFish: stat.CookFish}

func countCrafted(user User, made item.Stack) {
	const enchantedApple = 1
	class := made.Kind().Tool.Class
	user.Count(stat.CraftItem[int(made.ID)], made.Size())
	user.Count(max(craftingAchievements[made.ID], toolAchievements[class]), 1)
	if class == "pickaxe" && made.ID != item.WoodenPickaxe {
		user.Count(stat.BuildBetterPickaxe, 1)
	}
	if made.ID == item.GoldenApple && made.Damage == enchantedApple {
		user.Count(stat.Overpowered, 1)
	}
}

func countSmelted(user User, made item.Stack) {
	user.Count(stat.CraftItem[int(made.ID)], made.Size())
	user.Count(smeltingAchievements[made.ID], 1)
}

func countBrewed(user User, made item.Stack) {
	if made.ID == item.Potion && made.Damage != 0 {
		user.Count(stat.Potion, 1)
	}
}
