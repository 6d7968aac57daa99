package server

import (
	"maps"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/net/wire"
	"mc47/internal/play"
	"mc47/internal/strict"
)

func settingsOf(cfg config.Config, policy play.Policy) play.Settings {
	return play.Settings{
		MOTD:                 cfg.MOTD,
		MaxPlayers:           cfg.MaxPlayers,
		ViewDistance:         cfg.ViewDistance,
		Policy:               policy,
		Rules:                rulesOf(cfg),
		PVP:                  cfg.PVP,
		AllowNether:          cfg.AllowNether,
		AllowFlight:          cfg.AllowFlight,
		Mobs:                 mob.Allowed{Monsters: cfg.SpawnMonsters, Animals: cfg.SpawnAnimals, Villagers: cfg.SpawnNPCs},
		CommandBlocks:        cfg.EnableCommandBlock,
		AnnounceAchievements: cfg.AnnounceAchievements,
		BuildHeight:          cfg.MaxBuildHeight,
		ResourcePack:         resourcePackOf(cfg),
		BroadcastConsole:     cfg.BroadcastConsole,
		BroadcastRcon:        cfg.BroadcastRcon,
		Threshold:            wire.Threshold(cfg.CompressionThreshold),
	}
}

func rulesOf(cfg config.Config) strict.Rules {
	return strict.Rules{
		SequenceNumbers: cfg.Sequenced(),
		LagCompensation: cfg.Has(cfg.LagCompensation),
		CheckMoves:      cfg.Has(cfg.CheckMoves),
		CheckActions:    cfg.Has(cfg.CheckActions) && !cfg.ReportOnly,
		MendTracker:     cfg.Has(cfg.MendTracker),
		Reconciliation:  cfg.Has(cfg.Reconciliation),
		ReportOnly:      cfg.ReportOnly,
	}
}

func knockbackOf(cfg config.Config) play.Knockback {
	k := play.Knockback{
		Profiles: map[string]entity.Knockback{config.VanillaProfile: entity.VanillaKnockback()},
		Default:  cfg.Knockback,
		Players:  map[string]string{},
	}
	for name, profile := range cfg.KnockbackProfiles {
		k.Profiles[name] = entity.Knockback(profile)
	}
	maps.Copy(k.Players, cfg.KnockbackPlayers)
	return k
}
