package server

import (
	"fmt"
	"os"
	"strconv"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/net/wire"
	"mc47/internal/trace"
	"mc47/internal/world"
)

// startRecording returns nil if the settings ask for no recording.
func startRecording(cfg config.Config, w *world.World, log *zap.Logger) (*trace.Recorder, error) {
	if cfg.Record == "" {
		return nil, nil
	}
	file, err := os.OpenFile(cfg.Record, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, fmt.Errorf("cannot start a recording (setting record): %w", err)
	}
	if w.Age > 0 {
		log.Warn("the world is not new, so the recording can be read but will not replay")
	}
	// Only what decides the packets: a recording is made to be passed around.
	settings := map[string]string{
		"generator":                    cfg.Generator,
		"seed":                         strconv.FormatInt(w.Seed, 10),
		"view-distance":                strconv.Itoa(cfg.ViewDistance),
		"max-players":                  strconv.Itoa(cfg.MaxPlayers),
		"gamemode":                     strconv.Itoa(w.GameMode),
		"difficulty":                   strconv.Itoa(int(w.Difficulty)),
		"pvp":                          strconv.FormatBool(cfg.PVP),
		"allow-flight":                 strconv.FormatBool(cfg.AllowFlight),
		"spawn-monsters":               strconv.FormatBool(cfg.SpawnMonsters),
		"spawn-animals":                strconv.FormatBool(cfg.SpawnAnimals),
		"spawn-npcs":                   strconv.FormatBool(cfg.SpawnNPCs),
		"enable-command-block":         strconv.FormatBool(cfg.EnableCommandBlock),
		"announce-player-achievements": strconv.FormatBool(cfg.AnnounceAchievements),
		"force-gamemode":               strconv.FormatBool(cfg.ForceGamemode),
		"spawn-protection":             strconv.Itoa(cfg.SpawnProtection),
		"player-idle-timeout":          strconv.Itoa(cfg.PlayerIdleTimeout),
		"op-permission-level":          strconv.Itoa(cfg.OpPermissionLevel),
		"compression-threshold":        strconv.Itoa(cfg.CompressionThreshold),

		"rules":              cfg.Rules,
		"sequence-numbers":   cfg.SequenceNumbers.String(),
		"lag-compensation":   cfg.LagCompensation.String(),
		"check-moves":        cfg.CheckMoves.String(),
		"check-actions":      cfg.CheckActions.String(),
		"mend-tracker":       cfg.MendTracker.String(),
		"reconciliation":     cfg.Reconciliation.String(),
		"report-only":        strconv.FormatBool(cfg.ReportOnly),
		"knockback":          cfg.Knockback,
		"knockback-profiles": config.Spell(cfg.KnockbackProfiles),
		"knockback-players":  config.Spell(cfg.KnockbackPlayers),
	}
	if cfg.GeneratorSettings != "" {
		settings["generator-settings"] = cfg.GeneratorSettings
	}
	if !cfg.GenerateStructures {
		settings["generate-structures"] = "false"
	}
	recorder := trace.NewRecorder(file, settings, wire.Threshold(cfg.CompressionThreshold), func(err error) {
		log.Error("the recording has ended early", zap.Error(err))
	})
	return recorder, nil
}
