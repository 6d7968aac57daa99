package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"mc47/internal/atlas"
	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/geom"
	"mc47/internal/jobs"
	"mc47/internal/server"
	"mc47/internal/world"
)

// maxPregenRadius is some 600 GB of default terrain.
const maxPregenRadius = 5000

func worldPregenCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "pregen --radius N",
		Short: "Generate the missing chunks around the spawn, and the world if there is none",
		Args:  onlyFlags,
	}
	radius := cmd.Flags().Int32("radius", 0, "fill the square that reaches `N` chunks from the spawn")
	dimension := dimensionFlag(cmd)
	_ = cmd.MarkFlagRequired("radius") // it fails only for a flag that does not exist
	return worldPart(cmd, func(cfg config.Config) error {
		if *radius < 0 || *radius > maxPregenRadius {
			return fmt.Errorf("--radius: %d is not a number of chunks from 0 to %d", *radius, maxPregenRadius)
		}
		return pregenerate(cmd, cfg, dimension.Dimension, *radius)
	}, "generator", "generator-settings", "generate-structures", "seed")
}

func pregenerate(cmd *cobra.Command, cfg config.Config, dimension world.Dimension, radius int32) error {
	log, err := server.NewLogger(cmd.ErrOrStderr(), cfg.LogLevel, cfg.LogFormat)
	if err != nil {
		return err
	}
	defer func() { _ = log.Sync() }()
	pool := jobs.NewPool()
	defer pool.Close()
	folder, w, err := server.OpenWorld(durable.OS{}, cfg, pool, log)
	if err != nil {
		return err
	}
	if dimension != world.Overworld {
		w = world.OpenDimension(folder, w.Shared, dimension, w.Jobs, log)
	}
	commit := func() error {
		folder.Commit()
		return folder.Flush()
	}
	centre, side := dimension.Centre(w.Spawn).Chunk(), int(2*radius+1)
	square := atlas.Extent{
		Lo: geom.ChunkPos{X: centre.X - radius, Z: centre.Z - radius},
		Hi: geom.ChunkPos{X: centre.X + radius, Z: centre.Z + radius},
	}
	progress, done := chunkProgress(cmd, "Generating chunks"), 0
	progress(0, side*side)
	made, err := w.Pregenerate(cmd.Context(), square.Lo, square.Hi, commit, func(chunks int) {
		done += chunks
		progress(done, side*side)
	})
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted after %d new chunks; the same command carries on from there", made)
	}
	pool.Close()
	folder.PutLevel(w.LevelDat())
	folder.Commit()
	err = errors.Join(err, folder.Close())
	if err != nil {
		return err
	}
	cmd.Printf("Generated %d of the %d chunks in %v, with seed %d\n", made, side*side, square, w.Seed)
	return nil
}
