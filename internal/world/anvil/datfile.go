package anvil

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"

	"mc47/internal/durable"
	"mc47/internal/nbt"
)

// MaxDatSize bounds a file that holds one gzipped tree, such as a player's.
const MaxDatSize = maxInflated

// ReadDat reads such a file. The error is ErrAbsent if there is none.
func ReadDat(disk durable.Disk, path string) (nbt.Compound, error) {
	packed, err := durable.ReadFile(disk, path, MaxDatSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", path, ErrAbsent)
	}
	if err != nil {
		return nil, err
	}
	root, err := UnpackDat(packed)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return root, nil
}

// PackDat returns the bytes of such a file. Its only error is ErrUnstorable.
func PackDat(root nbt.Compound) ([]byte, error) { return pack(schemeGzip, root, bytes.Clone) }

// UnpackDat undoes PackDat.
func UnpackDat(packed []byte) (nbt.Compound, error) { return unpack(schemeGzip, packed) }
