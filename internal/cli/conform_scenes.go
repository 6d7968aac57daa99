package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"mc47/internal/conform/replay"
	"mc47/internal/conform/report"
	"mc47/internal/conform/scenes"
)

func conformScenesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scenes --server 'COMMAND'",
		Short: "Measure a server's mobs against vanilla's ranges",
		Long: `Measure what mobs do at random on a server that has the lockstep control, against the ranges that vanilla keeps to.

Each scene gets a fresh server, on which mobs must be able to spawn. COMMAND is as for conform traces.
A correct server fails about one whole run in a hundred. A measure that is out twice is a real difference.`,
		Args: cobra.NoArgs,
	}
	options := addServerFlags(cmd, "scenes")

	return conformPart(cmd, func(ctx context.Context, _ []string, results *report.Report) error {
		runner, err := replay.NewRunner(*options)
		if err != nil {
			return err
		}
		var names []string
		for _, scene := range scenes.All() {
			names = append(names, scene.Name)
		}
		err = results.Offer(names)
		if err != nil {
			return err
		}
		wanted := slices.DeleteFunc(scenes.All(), func(s scenes.Scene) bool { return !results.Wants(s.Name) })
		return runner.Each(ctx, len(wanted), func(ctx context.Context, i int) error {
			result, err := wanted[i].Judge(ctx, runner.Servers(options.Command))
			if err != nil {
				return err
			}
			results.Add(result)
			return nil
		})
	})
}
