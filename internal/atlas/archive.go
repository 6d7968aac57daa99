package atlas

import (
	"context"
	"errors"
	"fmt"
	"os"

	"mc47/internal/save/backup"
)

// CheckArchive verifies a backup against its manifest, and then checks the world
// in it, which it unpacks into a temporary folder.
func CheckArchive(ctx context.Context, path string, progress Progress) (*Report, error) {
	archive, err := backup.Open(path)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	dir, err := os.MkdirTemp("", "mc47-check-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	faults, err := archive.Unpack(ctx, dir)
	if err != nil {
		return nil, fmt.Errorf("unpacking %s into a temporary folder: %w", path, err)
	}
	report, err := Check(ctx, dir, progress)
	if err != nil {
		return nil, errors.Join(append(faults, err)...)
	}
	report.Backup = &archive.Manifest
	report.Damage = append(faults, report.Damage...)
	return report, nil
}
