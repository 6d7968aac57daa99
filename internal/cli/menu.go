package cli

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/durable"
	"mc47/internal/save"
	"mc47/internal/save/backup"
)

// errNoAnswer is the end of input at a question.
var errNoAnswer = errors.New("no answer")

// menu asks in plain lines, which every terminal and screen reader can show.
type menu struct {
	*cobra.Command
	cfg     config.Config
	answers *bufio.Scanner
}

// chooseWorld returns the folder of the world that the host wants.
func chooseWorld(cmd *cobra.Command) (string, error) {
	cfg, err := config.Load(cmd.Flags())
	if err != nil {
		return "", err
	}
	m := menu{cmd, cfg, bufio.NewScanner(cmd.InOrStdin())}
	saves, unfit := findSaves(cfg)
	fresh := newWorldPath(cfg)
	m.show(saves, unfit, fresh)
	for {
		answer, err := m.ask("Type a number, or n for a new world, and press Enter: ")
		if err != nil {
			return "", err
		}
		if answer == "n" || answer == "new" {
			return fresh, os.MkdirAll(fresh, durable.DirMode) // or its name could be taken for a typo of a save's
		}
		number, _ := strconv.Atoi(answer)
		if 1 <= number && number <= len(saves) {
			world := saves[number-1].folder
			return world, m.offerBackup(world)
		}
	}
}

// newWorldPath is the world of the settings, unless something is there.
func newWorldPath(cfg config.Config) string {
	held, _ := os.ReadDir(cfg.WorldDir())
	if isFolder(cfg.WorldDir()) && len(held) == 0 {
		return cfg.WorldDir()
	}
	return unusedPath(filepath.Clean(cfg.WorldDir()))
}

func (m menu) show(saves, unfit []foundSave, fresh string) {
	m.Printf("mc47, a server for Minecraft 1.8.9. It keeps its files in %s\n\n", absolute(m.cfg.Dir))
	for _, s := range unfit {
		m.Printf("Cannot open %s\n", printable(s.fault.Error()))
	}
	if len(unfit) > 0 {
		m.Println()
	}
	m.Println("Which world shall it open?")
	for i, s := range saves {
		m.Printf("%4d  %-28s  %s  %s\n", i+1, printable(s.name), s.played.Format(time.DateOnly), printable(s.folder))
	}
	m.Printf("%4s  A new world, in %s\n\n", "n", absolute(fresh))
}

func (m menu) ask(question string) (string, error) {
	m.Print(question)
	if !m.answers.Scan() {
		m.Println()
		return "", errNoAnswer
	}
	return strings.ToLower(strings.TrimSpace(m.answers.Text())), nil
}

// offerBackup asks only about a save that mc47 has never locked.
func (m menu) offerBackup(world string) error {
	if exists(filepath.Join(world, save.LockFile)) {
		return nil
	}
	m.Println("Playing changes this save. Leave it in Minecraft, if it is open there.")
	for {
		answer, err := m.ask("Back it up first? [Y/n] ")
		if err != nil {
			return err
		}
		switch answer {
		case "", "y", "yes":
			return m.backUp(world)
		case "n", "no":
			return nil
		}
	}
}

func (m menu) backUp(world string) error {
	ctx, restoreSignals := signal.NotifyContext(m.Context(), stopSignals()...)
	defer restoreSignals()
	path, err := backup.OfClosedWorld(ctx, world, m.cfg.BackupFolder(), "", zap.NewNop())
	if err == nil {
		m.Printf("Backed up the world to %s\n", absolute(path))
		return nil
	}
	if !errors.Is(err, save.ErrLocked) {
		_ = os.Remove(filepath.Join(world, save.LockFile)) // so that the next start offers it again
	}
	return fmt.Errorf("the backup failed, so the save was not opened: %w", err)
}
