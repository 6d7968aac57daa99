package stat

// The statistics that the game raises by name.
var (
	LeaveGame      = mustName("stat.leaveGame")
	PlayOneMinute  = mustName("stat.playOneMinute") // in steps
	TimeSinceDeath = mustName("stat.timeSinceDeath")

	Walk     = mustName("stat.walkOneCm")
	Crouch   = mustName("stat.crouchOneCm")
	Sprint   = mustName("stat.sprintOneCm")
	Swim     = mustName("stat.swimOneCm")
	Fall     = mustName("stat.fallOneCm")
	Climb    = mustName("stat.climbOneCm")
	Fly      = mustName("stat.flyOneCm")
	Dive     = mustName("stat.diveOneCm")
	Minecart = mustName("stat.minecartOneCm")
	Pig      = mustName("stat.pigOneCm")
	Horse    = mustName("stat.horseOneCm")
	Boat     = mustName("stat.boatOneCm")
	Jump     = mustName("stat.jump")
	Drop     = mustName("stat.drop")

	DamageDealt = mustName("stat.damageDealt")
	DamageTaken = mustName("stat.damageTaken")
	Deaths      = mustName("stat.deaths")
	MobKills    = mustName("stat.mobKills")
	PlayerKills = mustName("stat.playerKills")

	FishCaught     = mustName("stat.fishCaught")
	JunkFished     = mustName("stat.junkFished")
	TreasureFished = mustName("stat.treasureFished")

	CakeSlicesEaten          = mustName("stat.cakeSlicesEaten")
	BrewingStandInteraction  = mustName("stat.brewingstandInteraction")
	BeaconInteraction        = mustName("stat.beaconInteraction")
	DropperInspected         = mustName("stat.dropperInspected")
	HopperInspected          = mustName("stat.hopperInspected")
	DispenserInspected       = mustName("stat.dispenserInspected")
	NoteBlockPlayed          = mustName("stat.noteblockPlayed")
	NoteBlockTuned           = mustName("stat.noteblockTuned")
	FlowerPotted             = mustName("stat.flowerPotted")
	TrappedChestTriggered    = mustName("stat.trappedChestTriggered")
	EnderChestOpened         = mustName("stat.enderchestOpened")
	ItemEnchanted            = mustName("stat.itemEnchanted")
	RecordPlayed             = mustName("stat.recordPlayed")
	FurnaceInteraction       = mustName("stat.furnaceInteraction")
	CraftingTableInteraction = mustName("stat.craftingTableInteraction")
	ChestOpened              = mustName("stat.chestOpened")
)

// The achievements that can be earned by playing.
var (
	OpenInventory      = mustName("achievement.openInventory")
	MineWood           = mustName("achievement.mineWood")
	BuildWorkBench     = mustName("achievement.buildWorkBench")
	BuildPickaxe       = mustName("achievement.buildPickaxe")
	BuildFurnace       = mustName("achievement.buildFurnace")
	AcquireIron        = mustName("achievement.acquireIron")
	BuildHoe           = mustName("achievement.buildHoe")
	MakeBread          = mustName("achievement.makeBread")
	BakeCake           = mustName("achievement.bakeCake")
	BuildBetterPickaxe = mustName("achievement.buildBetterPickaxe")
	CookFish           = mustName("achievement.cookFish")
	OnARail            = mustName("achievement.onARail")
	BuildSword         = mustName("achievement.buildSword")
	KillEnemy          = mustName("achievement.killEnemy")
	SnipeSkeleton      = mustName("achievement.snipeSkeleton")
	FlyPig             = mustName("achievement.flyPig")
	KillCow            = mustName("achievement.killCow")
	Diamonds           = mustName("achievement.diamonds")
	DiamondsToYou      = mustName("achievement.diamondsToYou")
	Ghast              = mustName("achievement.ghast")
	SpawnWither        = mustName("achievement.spawnWither")
	KillWither         = mustName("achievement.killWither")
	BlazeRod           = mustName("achievement.blazeRod")
	Potion             = mustName("achievement.potion")
	Enchantments       = mustName("achievement.enchantments")
	Overkill           = mustName("achievement.overkill")
	Bookcase           = mustName("achievement.bookcase")
	ExploreAllBiomes   = mustName("achievement.exploreAllBiomes")
	Overpowered        = mustName("achievement.overpowered")
)

func mustName(name string) ID {
	id := Named(name)
	if id == None {
		panic("stat: the built-in table lacks " + name)
	}
	return id
}
