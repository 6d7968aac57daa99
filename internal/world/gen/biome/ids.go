package biome

// ID is a biome's number.
type ID uint8

// The biomes, in the order of their ids.
const (
	Ocean ID = iota
	Plains
	Desert
	ExtremeHills
	Forest
	Taiga
	Swampland
	River
	Hell
	End
	FrozenOcean
	FrozenRiver
	IcePlains
	IceMountains
	MushroomIsland
	MushroomIslandShore
	Beach
	DesertHills
	ForestHills
	TaigaHills
	ExtremeHillsEdge
	Jungle
	JungleHills
	JungleEdge
	DeepOcean
	StoneBeach
	ColdBeach
	BirchForest
	BirchForestHills
	RoofedForest
	ColdTaiga
	ColdTaigaHills
	MegaTaiga
	MegaTaigaHills
	ExtremeHillsPlus
	Savanna
	SavannaPlateau
	Mesa
	MesaPlateauF
	MesaPlateau
)

// Mutated is added to an id for the biome's rare form, which not all have.
const Mutated ID = 128

// IsOcean reports whether the biome is open sea.
func (id ID) IsOcean() bool { return id == Ocean || id == FrozenOcean || id == DeepOcean }
