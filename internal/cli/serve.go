package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/hugepage"
	"mc47/internal/server"
)

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "serve", Short: "Run the server", Args: onlyFlags, RunE: serve}
	config.AddFlags(cmd.Flags())
	return cmd
}

func serve(cmd *cobra.Command, _ []string) error {
	cfg, err := config.Load(cmd.Flags())
	if err != nil {
		return err
	}
	server.KeepRunning()
	began, signals := time.Now(), catchSignals()
	defer signals.release()

	var screen io.Writer = os.Stdout
	var terminal *server.Terminal
	if cfg.LogFormat != server.JSONLog {
		terminal = server.OpenTerminal(os.Stdin, os.Stdout)
	}
	if terminal != nil {
		screen = terminal
		defer terminal.Close()
	}
	output, err := server.NewOutput(screen, cfg)
	if err != nil {
		return err
	}
	defer output.Close()
	log, replies := output.Log, output.Replies
	for _, notice := range cfg.Notices {
		log.Warn(notice)
	}

	s, err := server.Start(cfg, log, builtIn(cmd)...)
	if err != nil {
		return err
	}
	context.AfterFunc(cmd.Context(), s.Stop)
	signals.passTo(s)
	output.OpenFile()
	announce(s, cfg, replies, log)
	// Hosting panels wait for these words of vanilla's.
	_, _ = fmt.Fprintf(replies, "Done (%.3fs)! For help, type \"help\" or \"?\"\n", time.Since(began).Seconds())
	go debug.FreeOSMemory() // an idle server would never collect what reading its tables left
	go hugepage.Keep(cmd.Context(), s.TickEnds())
	if terminal != nil {
		go terminal.Serve(s, replies)
	} else {
		go s.Console(os.Stdin, replies)
	}
	defer log.Info("stopped")
	return s.Wait()
}

func announce(s *server.Server, cfg config.Config, output io.Writer, log *zap.Logger) {
	_, _ = fmt.Fprintf(output, "mc47 is ready. Join with Minecraft 1.8.9 at %s\n", strings.Join(s.JoinAddresses(), " or "))
	_, _ = fmt.Fprintln(output, friendsLine(cfg, s.JoinAddresses()))
	addr := s.RconAddr()
	if addr != nil {
		log.Info("RCON is on", zap.Stringer("address", addr))
	}
}
