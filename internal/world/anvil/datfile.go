package anvil

import (
	"errors"
	"fmt"
	"io/fs"

	"mc47/internal/durable"
	"mc47/internal/nbt"
)

// readDat reads a file that holds one gzipped tree.
func readDat(disk durable.Disk, path string) (nbt.Compound, error) {
	packed, err := durable.ReadFile(disk, path, maxInflated)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, ErrAbsent)
	}
	if err != nil {
		return nil, err
	}
	root, err := unpack(schemeGzip, packed)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return root, nil
}

// replaceDat puts a tree at path. After a failure or a crash, the file is
// wholly old or wholly new.
func replaceDat(disk durable.Disk, path string, root nbt.Compound) error {
	packed, err := pack(nil, schemeGzip, root)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return durable.Replace(disk, path, packed)
}

// makeWay prepares to replace a file, given the error from reading it. A
// damaged one is set aside.
func makeWay(disk durable.Disk, path string, readErr error) error {
	if readErr == nil || errors.Is(readErr, ErrAbsent) {
		return nil
	}
	if !errors.Is(readErr, ErrDamaged) {
		return readErr
	}
	_, err := durable.SetAside(disk, path, "damaged")
	return err
}
