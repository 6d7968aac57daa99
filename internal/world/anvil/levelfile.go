package anvil

import (
	"fmt"

	"mc47/internal/durable"
	"mc47/internal/nbt"
)

const (
	versionMcRegion = 19132
	versionAnvil    = 19133
)

// ErrMcRegion is the ErrUnsupported of a world that is too old.
var ErrMcRegion = fmt.Errorf("%w: it is in the McRegion format of versions before 1.2; "+
	"open it once in Minecraft 1.8 to convert it", ErrUnsupported)

// ReadLevel reads a level.dat. The error is ErrUnsupported for that of another version of the game.
func ReadLevel(disk durable.Disk, path string) (Level, error) {
	root, err := ReadDat(disk, path)
	if err != nil {
		return Level{}, err
	}
	data, ok := nbt.Get[nbt.Compound](root, "Data")
	if !ok {
		return Level{}, fmt.Errorf("%s: %w", path, damaged("no Data tag"))
	}
	return decodeLevel(root), checkVersion(data)
}

func checkVersion(data nbt.Compound) error {
	if data.Has("DataVersion") || data.Has("Version") {
		version, _ := nbt.Get[nbt.Compound](data, "Version")
		name, ok := nbt.Get[nbt.String](version, "Name")
		if ok {
			return fmt.Errorf("%w: it was saved by the later Minecraft version %.40q", ErrUnsupported, name)
		}
		return fmt.Errorf("%w: it was saved by Minecraft 1.9 or later", ErrUnsupported)
	}
	version, _ := nbt.Number[int](data, "version")
	switch version {
	case versionAnvil:
		return nil
	case versionMcRegion:
		return ErrMcRegion
	default:
		return fmt.Errorf("%w: its save format is %d, and Anvil is %d", ErrUnsupported, version, versionAnvil)
	}
}
