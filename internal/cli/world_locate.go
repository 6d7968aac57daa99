package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/save"
	"mc47/internal/server"
	"mc47/internal/world"
	"mc47/internal/world/gen/locate"
)

func worldLocateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "locate KIND",
		Short: "Find the nearest structure or biome of a kind, changing nothing",
		Long: fmt.Sprintf("Find the nearest structure or biome of a kind, within %d blocks.\n\nKinds: %s",
			locate.Radius, strings.Join(locate.Names(), ", ")),
		Args: cobra.ExactArgs(1), ValidArgs: locate.Names(),
	}
	dimension := dimensionFlag(cmd)
	from := cmd.Flags().IntSlice("from", nil, "search from the column `X,Z`, and not from the spawn")
	return worldPart(cmd, func(cfg config.Config) error {
		log, err := server.NewLogger(cmd.ErrOrStderr(), cfg.LogLevel, cfg.LogFormat)
		if err != nil {
			return err
		}
		folder, err := save.OpenReadOnly(cfg.WorldDir())
		if err != nil {
			return err
		}
		defer folder.Close()
		level, _ := folder.Level()
		start, err := columnOr(*from, dimension.Centre(level.Spawn))
		if err != nil {
			return err
		}
		name := cmd.Flags().Arg(0)
		level = folder.TerrainOf(dimension.Folder, level)
		generator := world.GeneratorOf(&level, dimension.Dimension, world.ReadOnly(folder, dimension.Dimension, log), log)
		pos, err := locate.Nearest(generator, name, start)
		if err != nil {
			return err
		}
		cmd.Printf("The nearest %s is at x %d, z %d\n", name, pos.X, pos.Z)
		return nil
	})
}

func columnOr(given []int, otherwise geom.BlockPos) (geom.BlockPos, error) {
	if given == nil {
		return otherwise, nil
	}
	if len(given) != 2 || !world.Holds(geom.BlockPos{X: given[0], Z: given[1]}) {
		return otherwise, fmt.Errorf("--from: %v is not an X,Z within the world", given)
	}
	return geom.BlockPos{X: given[0], Z: given[1]}, nil
}
