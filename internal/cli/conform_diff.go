package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"mc47/internal/conform/diff"
	"mc47/internal/conform/replay"
	"mc47/internal/conform/report"
)

const maxDiffSeeds = 100_000

func conformDiffCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "diff --server 'COMMAND' [--reference 'COMMAND']",
		Short: "Play random scenes on two servers, and shrink each difference to a trace",
		Long: `Play random scenes on two servers that have the lockstep control, and shrink each difference to a trace.

Each seed gives one scene of moves, fights, building, windows, items, redstone, vehicles and commands.
The reference, by default this program's own server, says what is right. Each COMMAND is as for
conform traces, which replays what is found.`,
		Args: cobra.NoArgs,
	}
	options := addServerFlags(cmd, "scenes")
	reference := cmd.Flags().String("reference", "", "the shell `COMMAND` that starts the server to compare with (default: our own)")
	first := cmd.Flags().Uint64("seed", 1, "begin with the seed `N`")
	seeds := cmd.Flags().Uint64("seeds", 10, "play `N` seeds")
	folder := cmd.Flags().String("out", "differences", "write the traces below `DIR`")

	return conformPart(cmd, func(ctx context.Context, _ []string, results *report.Report) error {
		runner, err := replay.NewRunner(*options)
		if err != nil {
			return err
		}
		if *reference == "" {
			*reference, err = replay.OwnCommand()
		}
		if err != nil {
			return err
		}
		scenes, err := chooseDiffScenes(*first, *seeds, results)
		if err != nil {
			return err
		}
		pair := diff.Pair{Reference: runner.Servers(*reference), Server: runner.Servers(options.Command)}
		return runner.Each(ctx, len(scenes), func(ctx context.Context, i int) error {
			result, err := pair.Judge(ctx, scenes[i], *folder)
			if err != nil {
				return fmt.Errorf("%s: %w", scenes[i].Name(), err)
			}
			results.Add(result)
			return nil
		})
	})
}

func chooseDiffScenes(first, seeds uint64, results *report.Report) (wanted []diff.Scene, _ error) {
	if seeds < 1 || seeds > maxDiffSeeds {
		return nil, fmt.Errorf("--seeds is %d, and must be from 1 to %d", seeds, maxDiffSeeds)
	}
	var names []string
	for i := range seeds {
		for _, scene := range diff.Scenes(first + i) {
			names = append(names, scene.Name())
			if results.Wants(scene.Name()) {
				wanted = append(wanted, scene)
			}
		}
	}
	return wanted, results.Offer(names)
}
