package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"go.uber.org/zap"

	"mc47/internal/durable"
	"mc47/internal/save"
)

// OfClosedWorld backs up a world that no server has open, to the file output or
// else to a new one in a folder, and returns the archive's path.
func OfClosedWorld(ctx context.Context, world, folder, output string, log *zap.Logger) (path string, err error) {
	seed, err := settle(world, log)
	if err != nil {
		return "", err
	}
	reservation, err := save.Reserve(world)
	switch {
	case err == nil:
		defer reservation.Close()
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		// A world that we may only read goes unlocked. Write still notices any change.
	default:
		return "", fmt.Errorf("the world %s: %w", world, err)
	}
	m, err := NewManifest(world, seed)
	if err != nil {
		return "", err
	}
	path = cmp.Or(output, m.Path(folder))
	return path, Write(ctx, m, path)
}

// settle completes the commit that a crash has left, if there is one.
func settle(world string, log *zap.Logger) (seed int64, err error) {
	stored, err := save.OpenReadOnly(world)
	if err != nil {
		return 0, err
	}
	defer stored.Close()
	level, _ := stored.Level()
	if !stored.Unfinished() {
		return level.Seed, nil
	}
	opened, err := save.Open(durable.OS{}, world, log)
	if err != nil {
		return 0, err
	}
	return level.Seed, opened.Close()
}
