package stat

// The statistics of trading.
var (
	TalkedToVillager   = mustName("stat.talkedToVillager")
	TradedWithVillager = mustName("stat.tradedWithVillager")
)
