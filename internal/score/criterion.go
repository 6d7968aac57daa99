package score

import (
	"slices"

	"mc47/internal/score/stat"
	"mc47/internal/text"
)

// Criterion says what changes an objective's scores, besides commands.
type Criterion uint16

// The criteria. Those for the colours and for the statistics follow them.
const (
	Dummy Criterion = iota
	Trigger
	Health
	DeathCount
	TotalKillCount
	PlayerKillCount
	firstTeamKill
	firstKilledByTeam = firstTeamKill + Criterion(len(text.Colors))
	firstStat         = firstKilledByTeam + Criterion(len(text.Colors))
)

// criterionNames is indexed by Criterion, up to firstStat.
var criterionNames = slices.Concat(
	[]string{"dummy", "trigger", "health", "deathCount", "totalKillCount", "playerKillCount"},
	eachColor("teamkill."), eachColor("killedByTeam."),
)

func eachColor(prefix string) (names []string) {
	for _, color := range text.Colors {
		names = append(names, prefix+string(color))
	}
	return names
}

// TeamKill counts the players killed of teams with a colour, which is not NoColor.
func TeamKill(color Color) Criterion { return firstTeamKill + Criterion(color) }

// KilledByTeam counts the deaths to players of teams with a colour, which is not NoColor.
func KilledByTeam(color Color) Criterion { return firstKilledByTeam + Criterion(color) }

// OfStat rises with a statistic.
func OfStat(id stat.ID) Criterion { return firstStat + Criterion(id) }

// CriterionNamed finds a criterion by any of vanilla's names for it.
func CriterionNamed(name string) (Criterion, bool) {
	index := slices.Index(criterionNames, name)
	if index >= 0 {
		return Criterion(index), true
	}
	id := max(stat.Named(name), stat.Numbered(name))
	return OfStat(id), id != stat.None
}

// CriterionNames lists all criteria.
func CriterionNames() []string { return slices.Concat(criterionNames, stat.Names()) }

func (c Criterion) String() string {
	if c < firstStat {
		return criterionNames[c]
	}
	return stat.ID(c - firstStat).String()
}

// ReadOnly reports whether commands cannot set its scores.
func (c Criterion) ReadOnly() bool { return c == Health }
