package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"mc47/internal/config"
	"mc47/internal/save"
	"mc47/internal/save/backup"
	"mc47/internal/server"
)

func worldBackupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup",
		Short: "Pack a world that is not open into one archive",
		Long: `Pack a world that is not open into one zip archive, with a manifest of hashes.

Only a running server knows when its folder is of one moment, so this refuses a world that is open.
Give that server the command backup, or set backup-every.`,
		Args: onlyFlags,
	}
	output := cmd.Flags().StringP("output", "o", "", "write this new `FILE`, in place of one in the backup folder")
	return worldPart(cmd, func(cfg config.Config) error {
		log, err := server.NewLogger(cmd.ErrOrStderr(), cfg.LogLevel, cfg.LogFormat)
		if err != nil {
			return err
		}
		path, err := backup.OfClosedWorld(cmd.Context(), cfg.WorldDir(), cfg.BackupFolder(), *output, log)
		_ = log.Sync() // so that its lines come first
		if errors.Is(err, save.ErrLocked) {
			return fmt.Errorf("%w, or give it the command backup, in its console or by RCON", err)
		}
		if err != nil {
			return err
		}
		cmd.Printf("Backed up the world to %s\n", path)
		return nil
	}, "backup-dir")
}

func worldRestoreCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "restore ARCHIVE",
		Short: "Put a backup in the world's place, and keep what was there",
		Long: `Put a backup in the world's place, once all of it is verified. The world must not be open.

What the world's folder held is moved to its subfolder mc47-replaced-N.`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one archive to restore")
			}
			return nil
		},
	}
	return worldPart(cmd, func(cfg config.Config) error {
		archive := cmd.Flags().Arg(0)
		kept, err := backup.Restore(cmd.Context(), archive, cfg.WorldDir())
		if kept != "" {
			cmd.Printf("What was there is kept in %s\n", kept)
		}
		if err != nil {
			return err
		}
		cmd.Printf("Restored %s from %s\n", cfg.WorldDir(), archive)
		return nil
	})
}
