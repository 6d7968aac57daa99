package cli

import (
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"mc47/internal/conform/replay"
	"mc47/internal/conform/report"
)

func conformTracesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "traces --server 'COMMAND' [FILE|DIR...]",
		Short: "Replay traces against a server that has the lockstep control",
		Long: `Replay traces, by default the built-in ones, against a server that has the lockstep control.

Each trace gets a fresh server. COMMAND runs in a shell in a new folder, so use absolute paths.
In it, {dir}, {port}, {rcon} and {password} become that folder, the game port, the RCON port
and the RCON password. The settings in a trace's header reach the server as MC47_* variables,
which flags in COMMAND override.`,
		Example: "  mc47 conform traces --server '/usr/local/bin/mc47 serve --dir {dir} --listen 127.0.0.1:{port}" +
			" --rcon 127.0.0.1:{rcon} --rcon-password {password} --generator flat --view-distance 4'",
	}
	options := addServerFlags(cmd, "traces")

	return conformPart(cmd, func(ctx context.Context, paths []string, results *report.Report) error {
		cases, err := replay.Load(paths)
		if err != nil {
			return err
		}
		var names []string
		for _, c := range cases {
			names = append(names, c.Name)
		}
		err = results.Offer(names)
		if err != nil {
			return err
		}
		cases = slices.DeleteFunc(cases, func(c replay.Case) bool { return !results.Wants(c.Name) })
		return replay.Run(ctx, *options, cases, results)
	})
}

// addServerFlags gives cmd the flags that say how to start a fresh server for each of its cases.
func addServerFlags(cmd *cobra.Command, cases string) *replay.Options {
	var options replay.Options
	flags := cmd.Flags()
	flags.StringVar(&options.Command, "server", "", "the shell `COMMAND` that starts the server")
	flags.IntVar(&options.Jobs, "jobs", 1, "play `N` "+cases+" at a time")
	flags.StringVar(&options.Ports, "ports", replay.DefaultPorts, "take the servers' ports from the range `A-B`")
	flags.DurationVar(&options.StartLimit, "start-timeout", 90*time.Second, "how long a server may take to accept RCON")
	_ = cmd.MarkFlagRequired("server") // it fails only for a flag that does not exist
	return &options
}
