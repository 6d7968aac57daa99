package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"mc47/internal/conform/proxy"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/net/packet"
)

func conformProxyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "proxy HOST:PORT",
		Short: "Show and judge the packets between any client and an offline-mode server",
		Long: `Sit between any client and the offline-mode server at HOST:PORT, and show both directions decoded.

Every byte is passed on unchanged. A packet that would make vanilla throw, crash, disconnect or
kick is marked with !!, whatever the filters say. Ctrl-C ends the run, and gives the verdict.`,
		Example:     "  mc47 conform proxy 127.0.0.1:25565 --hide S00,C00,C03 --save session.jsonl",
		Annotations: map[string]string{untilInterrupted: "true"},
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("conform proxy takes the server's address, such as 127.0.0.1:25565")
			}
			return nil
		},
	}
	listen := cmd.Flags().String("listen", "127.0.0.1:25566", "the `HOST:PORT` for clients to join; port 0 picks a free one")
	once := cmd.Flags().Bool("once", false, "end when the first player's connection does")
	quiet := cmd.Flags().Bool("quiet", false, "print the verdict, but no packets")
	saving := addSessionFlags(cmd)
	return conformPart(cmd, func(ctx context.Context, args []string, results *report.Report) error {
		err := results.Offer(slices.Concat(session.Rules(packet.Server), session.Rules(packet.Client)))
		if err != nil {
			return err
		}
		listener, err := proxy.Listen(*listen, args[0])
		if err != nil {
			return err
		}
		defer listener.Close()
		screen := results.Note
		if *quiet {
			screen = nil
		}
		return saving.run(screen, func(log *session.Log) error {
			results.Note(fmt.Sprintf("listening on %v, for %s", listener.Addr(), args[0]))
			err := proxy.Run(ctx, listener, proxy.Options{Server: args[0], Once: *once, Log: log, Note: results.Note})
			results.AddAll(slices.Concat(log.Results(packet.Server, results), log.Results(packet.Client, results)))
			return err
		})
	})
}

// sessionFlags are those of the parts that can save their session.
type sessionFlags struct {
	path    string
	options session.Options
}

func addSessionFlags(cmd *cobra.Command) *sessionFlags {
	f := new(sessionFlags)
	cmd.Flags().StringVar(&f.path, "save", "", "write the packets to `FILE`, as JSON lines")
	cmd.Flags().BoolVar(&f.options.Raw, "raw", false, "give each packet's bytes too")
	cmd.Flags().StringSliceVar(&f.options.Filter.Show, "show", nil, "keep only these `PACKETS`: kinds such as S3E, client, server, or a state")
	cmd.Flags().StringSliceVar(&f.options.Filter.Hide, "hide", nil, "leave out these `PACKETS`")
	return f
}

// run gives check a session that is saved as the flags say. The screen may be nil.
func (f *sessionFlags) run(screen func(line string), check func(*session.Log) error) error {
	options := f.options
	options.Screen = screen
	err := options.Filter.Check()
	if err != nil {
		return err
	}
	if f.path == "" {
		return check(session.NewLog(options))
	}
	file, err := os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600) // chat can hold passwords
	if err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	options.File = file
	log := session.NewLog(options)
	checkErr := check(log)
	err = errors.Join(log.Err(), file.Close())
	if err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	return checkErr
}
