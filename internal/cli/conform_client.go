package cli

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"mc47/internal/conform/judge"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
)

func conformClientCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "client",
		Short: "Judge the client or bot that joins against the vanilla client",
		Long: `Be a server that judges whoever joins against the vanilla client.

The scene "movement" has teleports, knockback, falls, slabs, a ladder, water and ice. A person is
told in chat what happens. The scene "survival" sends every kind of packet with its legal edge
values, and names those that the client dies of. For that it joins again until the judge ends.`,
		Args: onlyFlags,
	}
	var options judge.Options
	flags := cmd.Flags()
	name := flags.String("scene", "movement", "the `SCENE` to play: movement or survival")
	flags.StringVar(&options.Listen, "listen", "127.0.0.1:25565", "the `HOST:PORT` to join; port 0 picks a free one")
	flags.DurationVar(&options.Wait, "wait", 2*time.Minute, "how long to wait for somebody to join")
	flags.DurationVar(&options.Timeout, "timeout", judge.Patience, "how long the client may stay silent, or owe an answer")
	flags.Float64Var(&options.Tolerance, "tolerance", judge.Exact, "let each position be off by so many `BLOCKS`")
	saving := addSessionFlags(cmd)
	return conformPart(cmd, func(ctx context.Context, _ []string, results *report.Report) error {
		scene, known := map[string]judge.Scene{"movement": judge.Movement(), "survival": judge.Survival()}[*name]
		if !known {
			return fmt.Errorf("--scene is %q, and must be movement or survival", *name)
		}
		err := cmp.Or(checkDuration("wait", options.Wait), checkDuration("timeout", options.Timeout),
			checkTolerance(options.Tolerance), results.Offer(scene.Rules()))
		if err != nil {
			return err
		}
		return saving.run(nil, func(log *session.Log) error {
			options.Log = log
			host, err := judge.Listen(options, results)
			if err != nil {
				return err
			}
			return host.Run(ctx, scene)
		})
	})
}

func checkDuration(flag string, d time.Duration) error {
	if d <= 0 {
		return fmt.Errorf("--%s is %v, and must be above zero", flag, d)
	}
	return nil
}
