package server

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif"  // Java goes by a file's content, whatever its name
	_ "image/jpeg" // likewise
	"image/png"
	"os"
	"path/filepath"

	"go.uber.org/zap"

	"mc47/internal/access"
	"mc47/internal/config"
	"mc47/internal/play"
)

const (
	iconFile    = "server-icon.png"
	iconSide    = 64
	maxIconFile = 16 << 20
)

// policyOf also reads the icon in the server's folder.
func policyOf(cfg config.Config, lists *access.Lists, log *zap.Logger) play.Policy {
	path := filepath.Join(cfg.Dir, iconFile)
	favicon, err := readIcon(path)
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		log.Warn("the server list will show no icon", zap.String("file", path), zap.Error(err))
	}
	return play.Policy{
		Lists: lists, SpawnProtection: cfg.SpawnProtection, IdleMinutes: cfg.PlayerIdleTimeout,
		ForceGameMode: cfg.ForceGamemode, LogCommands: cfg.LogCommands, Favicon: favicon,
	}
}

// readIcon encodes the picture anew. An editor's metadata, or 16 bits a colour,
// could make the status reply longer than a client reads.
func readIcon(path string) (dataURL string, err error) {
	data, err := config.ReadFile(path, maxIconFile)
	if err != nil {
		return "", err
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return "", errors.New("it is no PNG, JPEG or GIF picture")
	}
	if err != nil {
		return "", err
	} else if size.Width != iconSide || size.Height != iconSide {
		return "", fmt.Errorf("it is %dx%d pixels, and must be %dx%d", size.Width, size.Height, iconSide, iconSide)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return "", err
	}
	plain := image.NewNRGBA(image.Rect(0, 0, iconSide, iconSide))
	draw.Draw(plain, plain.Rect, picture, image.Point{}, draw.Src)
	var encoded bytes.Buffer
	err = png.Encode(&encoded, plain)
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(encoded.Bytes()), err
}
