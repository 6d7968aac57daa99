package behaviour_test

var plainBlocks = excuses{
	"its shape, light, hardness, drops and burning are all that it has, and come from the tables": `
		air barrier brick_block brown_mushroom_block clay coal_block coal_ore cobblestone cobblestone_wall diamond_ore
		double_stone_slab double_stone_slab2 double_wooden_slab emerald_ore end_stone glass glass_pane glowstone gold_ore
		hardened_clay hay_block iron_bars iron_ore lapis_block lapis_ore melon_block mossy_cobblestone nether_brick planks
		prismarine quartz_block quartz_ore red_mushroom_block red_sandstone sandstone sea_lantern stained_hardened_clay
		stone stonebrick wool`,
	"its turning and merging come from the tables of placement and shapes": `
		acacia_stairs birch_stairs brick_stairs dark_oak_stairs jungle_stairs nether_brick_stairs oak_stairs quartz_stairs
		red_sandstone_stairs sandstone_stairs spruce_stairs stone_brick_stairs stone_stairs stone_slab stone_slab2 wooden_slab`,
	"clients predict what it does to a body, so that is in package physics": "packed_ice slime soul_sand web",
	"its silverfish is one of its drops":                                    "monster_egg",
	"beacons and golems look for it":                                        "diamond_block emerald_block gold_block iron_block",
	"enchanting tables look for it":                                         "bookshelf",
	"fire looks for it":                                                     "bedrock netherrack obsidian",
	"grass, mycelium and hoes act on it":                                    "dirt",
}

var stillBlocks = excuses{
	"vanilla gives it random ticks, and does nothing in them": `
		cake carpet lit_pumpkin pumpkin torch redstone_torch unlit_redstone_torch detector_rail tripwire tripwire_hook
		stone_button wooden_button stone_pressure_plate wooden_pressure_plate
		heavy_weighted_pressure_plate light_weighted_pressure_plate`,
}

var storedBlocks = excuses{
	"its tags hold only its name, which its window reads": "enchanting_table",
	"its tags hold only its record, which its row reads":  "jukebox",
	"its block entity only has clients draw the stars":    "end_portal",
}

var passiveItems = excuses{
	"it is only an ingredient, a fuel or a payment": `
		blaze_powder blaze_rod book brick clay_ball coal diamond emerald feather fermented_spider_eye firework_charge flint
		ghast_tear glowstone_dust gold_ingot gold_nugget gunpowder iron_ingot leather magma_cream nether_star netherbrick
		paper prismarine_crystals prismarine_shard quartz rabbit_foot rabbit_hide slime_ball speckled_melon stick sugar`,
	"it is used on a mob, whose species answers": `
		bone bowl name_tag saddle shears wheat diamond_horse_armor golden_horse_armor iron_horse_armor`,
	"a bow or a dispenser shoots it":                   "arrow",
	"an anvil takes it":                                "enchanted_book",
	"the client works it out":                          "clock compass",
	"it acts while it is carried, in a player's steps": "filled_map",
}

var endlessUses = excuses{
	"blocking lessens damage while it lasts, and nothing follows": "diamond_sword golden_sword iron_sword stone_sword wooden_sword",
}

var unsavedKinds = excuses{
	"a session makes it":                            "Player",
	"a rod casts it, and vanilla does not save it":  "FishHook",
	"a lead makes it, and vanilla does not save it": "LeashKnot",
	"its level keeps it apart from other entities":  "LightningBolt",
}
