package server

import (
	"os"
	"path/filepath"

	"mc47/internal/config"
	"mc47/internal/net/packet"
)

// worldPack is a resource pack that comes with a map.
const worldPack = "resources.zip"

// resourcePackOf prefers the world's own, which a client looks for among its saves.
func resourcePackOf(cfg config.Config) packet.ResourcePack {
	path, _ := filepath.Abs(filepath.Join(cfg.WorldDir(), worldPack)) // without a working directory there is no such file
	info, err := os.Stat(path)
	if err == nil && !info.IsDir() {
		return packet.ResourcePack{URL: "level://" + filepath.Base(filepath.Dir(path)) + "/" + worldPack}
	}
	return packet.ResourcePack{URL: cfg.ResourcePack, Hash: cfg.ResourcePackHash}
}
