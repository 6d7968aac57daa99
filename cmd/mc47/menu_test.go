//go:build unix

package main

import (
	"archive/zip"
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/creack/pty"

	"mc47/internal/expect"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

// doubleClick runs the binary without a subcommand, in a folder of its own.
func doubleClick(t *testing.T, home string, args ...string) *exec.Cmd {
	cmd := serveIn(t, builtBinary(t))
	cmd.Args = append(cmd.Args[:1], args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{
		"HOME=" + home, "APPDATA=" + filepath.Join(home, "Redirected"), "TERM=xterm",
		"MC47_LISTEN=127.0.0.1:0", "MC47_LAN_ANNOUNCE=false", "MC47_GENERATOR=flat", "MC47_VIEW_DISTANCE=3",
	}
	return cmd
}

func inWindow(t *testing.T, cmd *exec.Cmd) *serveProcess {
	terminal, err := pty.Start(cmd)
	expect.NoError(t, err)
	t.Cleanup(func() { _, _ = cmd.Wait(), terminal.Close() })
	return &serveProcess{t: t, cmd: cmd, input: terminal, output: bufio.NewScanner(terminal)}
}

// putSave makes a flat save, which its seed tells from others and dates.
func putSave(t *testing.T, folder, name string, seed int64) {
	level := anvil.NewLevel(name, seed)
	level.Generator, level.LastPlayed = "flat", seed
	expect.NoError(t, os.MkdirAll(folder, 0o750))
	savetest.WriteDat(t, filepath.Join(folder, "level.dat"), level.Encode())
}

// playsSeed has a bot join, and stops the server.
func (s *serveProcess) playsSeed(seed string) {
	s.t.Helper()
	player := s.join(strings.TrimSpace(s.address()))
	s.typeIn("seed\r")
	s.expect("Seed: " + seed)
	_ = player.Close()
	s.typeIn("stop\r")
	expect.Equal(s.t, "the exit status", s.exitCode(), 0)
}

func backupsIn(dir string) []string {
	archives, _ := filepath.Glob(filepath.Join(dir, "backups", "*.zip"))
	return archives
}

func TestASaveIsPickedFromTheList(t *testing.T) {
	for system, saves := range map[string]string{
		"Windows": "AppData/Roaming/.minecraft/saves", "Windows with APPDATA elsewhere": "Redirected/.minecraft/saves",
		"macOS": "Library/Application Support/minecraft/saves", "Linux": ".minecraft/saves",
	} {
		t.Run(system, func(t *testing.T) {
			home := t.TempDir()
			putSave(t, filepath.Join(home, saves, "A"), "§6Old \x1btown", 11)
			putSave(t, filepath.Join(home, saves, "B"), "Castle", 22)
			s := inWindow(t, doubleClick(t, home))
			s.expect("1  Castle")
			s.expect("2  Old town")
			s.typeIn("3\r 2\r\r")
			archive := strings.TrimSpace(s.expect("Backed up the world to "))
			s.playsSeed("11")
			runBinary(t, []string{"world", "check", archive}, 0, "Old", "Damage none")
		})
	}
}

func TestABackupIsOfferedOnce(t *testing.T) {
	home := t.TempDir()
	putSave(t, filepath.Join(home, ".minecraft/saves/A"), "Town", 11)
	for _, answers := range []string{"1\rNo\r", "1\r"} {
		s := inWindow(t, doubleClick(t, home))
		s.typeIn(answers)
		s.playsSeed("11")
		expect.Equal(t, "asked", strings.Contains(s.printed.String(), "Back it up"), answers != "1\r")
		expect.Equal(t, "backups", len(backupsIn(s.cmd.Dir)), 0)
	}
}

func TestANewWorldReplacesNone(t *testing.T) {
	cmd := doubleClick(t, t.TempDir())
	cmd.Env = append(cmd.Env, "MC47_SEED=33")
	putSave(t, filepath.Join(cmd.Dir, "world"), "First", 11)
	putSave(t, filepath.Join(cmd.Dir, "broken"), "Broken", 22)
	expect.NoError(t, os.Truncate(filepath.Join(cmd.Dir, "broken", "level.dat"), 20))
	first := savetest.Files(t, filepath.Join(cmd.Dir, "world"))
	s := inWindow(t, cmd)
	expect.Contains(t, "the fault", s.expect("Cannot open"), "broken")
	s.expect("1  First")
	s.typeIn("n\r")
	s.playsSeed("33")
	runBinary(t, []string{"world", "check", "--world", filepath.Join(cmd.Dir, "world-2")}, 0, "Players 1")
	expect.Equal(t, "the first world's files", savetest.Files(t, filepath.Join(cmd.Dir, "world")), first)
}

func TestAFolderOrAMapIsDroppedOnTheProgram(t *testing.T) {
	downloads := t.TempDir()
	folder, archive := filepath.Join(downloads, "Sky Map"), filepath.Join(t.TempDir(), "Sky Map.ZIP")
	putSave(t, folder, "Sky", 44)
	file, err := os.Create(archive)
	expect.NoError(t, err)
	packer := zip.NewWriter(file)
	expect.NoError(t, packer.AddFS(os.DirFS(downloads)))
	expect.NoError(t, packer.Close())
	expect.NoError(t, file.Close())

	inWindow(t, doubleClick(t, t.TempDir(), folder)).playsSeed("44")

	cmd := doubleClick(t, t.TempDir(), archive, "--max-players", "1")
	putSave(t, filepath.Join(cmd.Dir, "Sky Map"), "Played", 55)
	s := launchPiped(t, cmd)
	s.expect("Sky Map-2")
	s.join(s.address())
	s.typeIn("seed\nlist\n")
	s.expect("Seed: 44")
	s.expect("1/1 players")
}

func TestTheWindowStaysOpenOnAnError(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "no", "world")
	s := inWindow(t, doubleClick(t, t.TempDir(), missing))
	s.expect("there is no world")
	s.typeIn("\r")
	expect.Equal(t, "the exit status", s.exitCode(), 1)
	expect.Contains(t, "the window", s.printed.String(), "Press Enter to close")

	s = inWindow(t, doubleClick(t, t.TempDir(), "serve", "--world", missing))
	expect.Equal(t, "the exit status under a panel, with no key pressed", s.exitCode(), 1)
}
