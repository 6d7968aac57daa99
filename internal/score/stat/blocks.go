package stat

// The statistics of cauldrons and beacons.
var (
	CauldronFilled = mustName("stat.cauldronFilled")
	CauldronUsed   = mustName("stat.cauldronUsed")
	ArmourCleaned  = mustName("stat.armorCleaned")
	BannerCleaned  = mustName("stat.bannerCleaned")
	FullBeacon     = mustName("achievement.fullBeacon")
)
