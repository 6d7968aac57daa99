package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"mc47/internal/config"
	"mc47/internal/save"
)

// launcherSaves are the launcher's usual folders within a home. No system has another's, so all are tried.
var launcherSaves = []string{
	"AppData/Roaming/.minecraft/saves",
	"Library/Application Support/minecraft/saves",
	".minecraft/saves",
	".var/app/com.mojang.Minecraft/.minecraft/saves",
}

// foundSave is a folder with a level.dat.
type foundSave struct {
	folder, name string
	played       time.Time
	fault        error // why it cannot be opened
}

// findSaves lists the saves of the server and of the launcher, the last played first.
func findSaves(cfg config.Config) (saves, unfit []foundSave) {
	folders := []string{absolute(cfg.WorldDir())}
	for _, parent := range savesFolders(cfg) {
		entries, _ := os.ReadDir(parent) // most of them are not there
		for _, entry := range entries {
			if !strings.HasPrefix(entry.Name(), ".") {
				folders = append(folders, absolute(filepath.Join(parent, entry.Name())))
			}
		}
	}
	slices.Sort(folders)
	for _, folder := range slices.Compact(folders) {
		if !exists(filepath.Join(folder, "level.dat")) {
			continue
		}
		found := describeSave(folder)
		if found.fault == nil {
			saves = append(saves, found)
		} else {
			unfit = append(unfit, found)
		}
	}
	slices.SortStableFunc(saves, func(a, b foundSave) int { return b.played.Compare(a.played) })
	return saves, unfit
}

func savesFolders(cfg config.Config) []string {
	folders := []string{cfg.Dir}
	appData := os.Getenv("APPDATA") // Windows can keep it outside the home
	if appData != "" {
		folders = append(folders, filepath.Join(appData, ".minecraft", "saves"))
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return folders
	}
	for _, within := range launcherSaves {
		folders = append(folders, filepath.Join(home, within))
	}
	return folders
}

func describeSave(folder string) foundSave {
	stored, err := save.OpenReadOnly(folder)
	if err != nil {
		return foundSave{folder: folder, fault: err}
	}
	defer stored.Close()
	level, _ := stored.Level()
	name := fmt.Sprintf("%.60s", cmp.Or(level.Name, filepath.Base(folder)))
	return foundSave{folder: folder, name: name, played: time.UnixMilli(level.LastPlayed)}
}

// unprintable matches colour codes, and what could steer a terminal. A downloaded map chooses its own name.
var unprintable = regexp.MustCompile(`§.|\p{Cc}|\p{Cf}`)

func printable(text string) string {
	return unprintable.ReplaceAllString(strings.ToValidUTF8(text, "?"), "")
}
