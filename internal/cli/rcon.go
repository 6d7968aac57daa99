package cli

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"mc47/internal/config"
	"mc47/internal/net/rcon"
	"mc47/internal/server"
)

func rconCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rcon [COMMAND]",
		Short:   "Run a command on a running server, or open its console",
		Example: "  mc47 rcon --dir lobby list\n  mc47 rcon \"tp Steve -20 70 5\"",
		RunE:    runRcon,
	}
	config.AddFlags(cmd.Flags())
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		f.Hidden = !slices.Contains([]string{"config", "dir", "rcon", "rcon-password"}, f.Name)
	})
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		return fmt.Errorf("%w (put quotes around a command that has a minus sign)", err)
	})
	return cmd
}

func runRcon(cmd *cobra.Command, words []string) error {
	cfg, err := config.Load(cmd.Flags())
	if err != nil {
		return err
	}
	if cfg.RconPassword == "" {
		return fmt.Errorf("RCON is off: set rcon-password in %s and restart the server, or name its folder with --dir", cfg.File())
	}
	client, err := rcon.Dial(cmd.Context(), dialable(cfg.Rcon), cfg.RconPassword)
	if err != nil {
		return err
	}
	defer func() { _ = client.Close() }()

	screen, lines := cmd.OutOrStdout(), server.Lines(cmd.InOrStdin())
	if len(words) > 0 {
		return runRemotely(client, strings.Join(words, " "), screen)
	}
	terminal := server.OpenRemoteTerminal(os.Stdin, os.Stdout)
	if terminal != nil {
		defer terminal.Close()
		screen, lines = terminal, terminal.Lines()
	}
	for line := range lines {
		err = runRemotely(client, line, screen)
		if err != nil {
			return err
		}
	}
	return nil
}

func runRemotely(client *rcon.Client, line string, screen io.Writer) error {
	reply, err := client.Run(line)
	if errors.Is(err, io.EOF) {
		return errors.New("the server has closed the connection")
	}
	if err != nil || reply == "" {
		return err
	}
	_, err = fmt.Fprintln(screen, server.Harmless(reply))
	return err
}

// dialable turns "every interface" into loopback.
func dialable(listening string) string {
	host, port, _ := net.SplitHostPort(listening) // the settings have checked it
	ip, _ := netip.ParseAddr(host)
	if host == "" || ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port)
}
