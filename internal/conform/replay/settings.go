package replay

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// gameSettings are those that a trace may choose. It may come from a stranger,
// who must not decide which files the server writes or whom it talks to.
var gameSettings = []string{
	"generator", "generator-settings", "generate-structures", "seed", "view-distance", "max-players", "gamemode", "force-gamemode", "difficulty", "pvp",
	"allow-flight", "allow-nether", "enable-command-block", "announce-player-achievements", "spawn-protection", "player-idle-timeout", "op-permission-level", "compression-threshold",
	"spawn-monsters", "spawn-animals", "spawn-npcs", "hardcore", "max-build-height", "max-world-size",
	"rules", "sequence-numbers", "lag-compensation", "check-moves", "check-actions", "mend-tracker", "reconciliation",
	"knockback", "knockback-profiles", "knockback-players",
}

// variablesOf spells a header's settings as MC47_* variables.
func variablesOf(settings map[string]string) (variables []string, _ error) {
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if !slices.Contains(gameSettings, key) {
			return nil, fmt.Errorf("a trace may not choose the setting %q, only %s", key, strings.Join(gameSettings, ", "))
		}
		variables = append(variables, "MC47_"+strings.ToUpper(strings.ReplaceAll(key, "-", "_"))+"="+settings[key])
	}
	return variables, nil
}
