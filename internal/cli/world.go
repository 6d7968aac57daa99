package cli

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"mc47/internal/atlas"
	"mc47/internal/config"
)

func worldCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "world", Short: "Check, back up, restore, pregenerate, map, search or claim a world", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(worldCheckCommand(), worldBackupCommand(), worldRestoreCommand(), worldPregenCommand(), worldMapCommand(), worldLocateCommand(), worldClaimCommand())
	return cmd
}

// worldPart has a command find its world as serve does, with flags for some more
// settings. An interrupt ends the command's context.
func worldPart(cmd *cobra.Command, run func(config.Config) error, settings ...string) *cobra.Command {
	all := pflag.NewFlagSet(cmd.Name(), pflag.ContinueOnError)
	config.AddFlags(all)
	for _, name := range append(settings, "dir", "world", "config") {
		cmd.Flags().AddFlag(all.Lookup(name))
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		cfg, err := config.Load(all)
		if err != nil {
			return err
		}
		ctx, restoreSignals := signal.NotifyContext(cmd.Context(), stopSignals()...)
		defer restoreSignals()
		cmd.SetContext(ctx)
		return run(cfg)
	}
	return cmd
}

// chunkProgress draws a bar, if errors go to a terminal.
func chunkProgress(cmd *cobra.Command, doing string) atlas.Progress {
	screen := cmd.ErrOrStderr()
	if !isTerminal(screen) {
		return func(int, int) {}
	}
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		if bar == nil {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(screen), progressbar.OptionSetDescription(doing),
				progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		}
		_ = bar.Set(done) // a broken terminal is no reason to stop
	}
}

func worldCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [ARCHIVE]",
		Short: "Say what is in a save or a backup and what is damaged, changing nothing",
		Long: `Say what is in a save and what is damaged, changing nothing. The exit status is 1 if there is damage.

A backup is verified against its manifest, and unpacked into a temporary folder to be read.

On a running server, use save-off first: a chunk that is being moved may read as damaged.`,
		Args: func(cmd *cobra.Command, args []string) error {
			if len(args) > 0 && namesArchive(args[0]) {
				args = args[1:]
			}
			return onlyFlags(cmd, args)
		},
	}
	return worldPart(cmd, func(cfg config.Config) error {
		path, check := cmp.Or(cmd.Flags().Arg(0), cfg.WorldDir()), atlas.Check
		if cmd.Flags().NArg() > 0 || isFile(path) {
			check = atlas.CheckArchive
		}
		report, err := check(cmd.Context(), path, chunkProgress(cmd, "Checking chunks"))
		if err != nil {
			return err
		}
		report.Print(cmd.OutOrStdout())
		if len(report.Damage) > 0 {
			return fmt.Errorf("the world %s is damaged (faults: %d)", path, len(report.Damage))
		}
		return nil
	})
}

func namesArchive(arg string) bool { return filepath.Ext(arg) == ".zip" || isFile(arg) }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
