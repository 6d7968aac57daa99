package bench

import (
	"io/fs"
	"os"
	"path/filepath"

	"mc47/examples"
	"mc47/internal/durable"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// The practice plugin keeps its lobby in adventure mode, and its duels in survival.
const (
	survivalMode  = 0
	adventureMode = 2
)

// installPractice puts the example into a server's folder, with duels that outlast any window.
func installPractice(serverDir string) error {
	dir := filepath.Join(serverDir, "plugins", "practice")
	files, _ := fs.Sub(examples.Scripts, "practice") // the name is valid
	err := os.CopyFS(dir, files)
	if err != nil {
		return err
	}
	return durable.Replace(durable.OS{}, filepath.Join(dir, "config.yaml"), []byte("time-limit: 1000000\n"))
}

// noteMode follows a bot between the lobby and its arena.
func (b *bot) noteMode(p *packet.GameState) {
	switch {
	case p.Reason != packet.GameModeChanged:
	case p.Value == adventureMode:
		b.inLobby, b.queued = true, false
	case p.Value == survivalMode && b.queued:
		b.inLobby, b.queued = false, false
		b.reach(stationed)
	}
}

func (b *bot) queue() physics.Keys {
	if b.inLobby && !b.queued {
		b.queued = true
		b.link.send(&packet.Say{Message: "/queue sword"})
	}
	return physics.Keys{}
}

// spar fights whoever else is in the arena, since the plugin decides the pairs.
func (b *bot) spar() physics.Keys {
	if b.swarm.console != nil && !b.duel.healing {
		b.duel.healing = true
		b.swarm.console.order("effect %s regeneration 1000000 5 true", b.name)
	}
	for _, opponent := range b.sight {
		defer opponent.shown.Tick()
		return b.attack(opponent)
	}
	return b.wander()
}
