package stat

// The statistics and achievements that animals raise.
var (
	AnimalsBred = mustName("stat.animalsBred")
	BreedCow    = mustName("achievement.breedCow")
)
