package stat

// The achievements of going through portals.
var (
	Portal  = mustName("achievement.portal")
	TheEnd  = mustName("achievement.theEnd")
	TheEnd2 = mustName("achievement.theEnd2")
)
