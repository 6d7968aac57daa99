package save

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"mc47/internal/world/anvil"
)

const (
	// searchDepth reaches the saves from .minecraft, and leftovers from a save's folder.
	searchDepth   = 2
	maxSavesNamed = 10

	// usualName is the folder that a server uses when nobody has typed one.
	usualName = "world"
)

// litter is what systems put in any folder, and the locks of a start that made nothing.
var litter = []string{".ds_store", "lost+found", "thumbs.db", "desktop.ini", LockFile, SessionFile}

// CheckFolder refuses a path that is no save and was hardly meant to become one.
// It changes nothing.
func CheckFolder(dir string) error {
	info, err := os.Stat(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return checkMissing(filepath.Clean(dir))
	case err != nil:
		return fmt.Errorf("the world: %w", err)
	case !info.IsDir():
		return fmt.Errorf("the world %s is a file: name the folder that holds level.dat, and unpack an archive first", dir)
	case isSave(dir):
		return nil
	}
	stranger, err := firstStranger(dir, searchDepth)
	if err != nil {
		return fmt.Errorf("the world: %w", err)
	}
	if stranger == "" {
		return nil
	}
	saves := savesIn(dir, searchDepth)
	if len(saves) == 0 {
		return fmt.Errorf("the world %s is no save and is not empty: it holds %q, but no level.dat; "+
			"name a save, or an empty folder for a new world", dir, stranger)
	}
	return fmt.Errorf("the world %s is no save, but holds these: %s; name one of them, or an empty folder for a new world",
		dir, quoteFirst(saves, maxSavesNamed))
}

func checkMissing(dir string) error {
	const otherwise = "for a new world there, make the folder first: an empty folder may always become one"
	target, err := os.Readlink(dir)
	if err == nil {
		return fmt.Errorf("the world %s is a link to %s, which is missing; %s", dir, target, otherwise)
	}
	parent := filepath.Dir(dir)
	siblings, err := os.ReadDir(parent)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no world %s, and no folder %s; %s", dir, parent, otherwise)
	}
	// A parent need not be readable.
	var meant []string
	for _, sibling := range siblings {
		path := filepath.Join(parent, sibling.Name())
		if nearlySpells(filepath.Base(dir), sibling.Name()) && isSave(path) {
			meant = append(meant, path)
		}
	}
	if len(meant) > 0 {
		return fmt.Errorf("there is no world %s: did you mean %s? If not, %s", dir, quoteFirst(meant, maxSavesNamed), otherwise)
	}
	return nil
}

// nearlySpells allows for capitals, for two letters swapped, and for one wrong
// letter from three letters up and two from seven up.
func nearlySpells(typed, name string) bool {
	if typed == usualName { // so that moving it to world1 still starts a new one
		return strings.EqualFold(typed, name)
	}
	typed, name = strings.ToLower(typed), strings.ToLower(name)
	typedLetters, letters := slices.Sorted(slices.Values([]rune(typed))), slices.Sorted(slices.Values([]rune(name)))
	allowed := min((len(letters)+1)/4, 2)
	if slices.Equal(typedLetters, letters) {
		allowed = 2
	}
	return levenshtein.ComputeDistance(typed, name) <= allowed
}

// isSave is also true of a save that has lost its level.dat, whose opening says what to do.
func isSave(dir string) bool {
	for _, name := range []string{levelFile, oldLevelFile} {
		_, err := os.Lstat(filepath.Join(dir, name))
		if err == nil {
			return true
		}
	}
	regions, _ := os.ReadDir(filepath.Join(dir, anvil.RegionDir))
	return slices.ContainsFunc(regions, func(region fs.DirEntry) bool {
		return strings.HasSuffix(region.Name(), ".mca") || strings.HasSuffix(region.Name(), ".mcr")
	})
}

// firstStranger names something in a folder that is neither litter nor left by a
// first start that was killed. It returns "" if the folder counts as empty.
func firstStranger(dir string, depth int) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		if isLeftover(entry.Name()) {
			continue
		}
		if !entry.IsDir() || depth == 0 {
			return entry.Name(), nil
		}
		inside, err := firstStranger(filepath.Join(dir, entry.Name()), depth-1)
		if inside != "" || err != nil {
			return entry.Name(), nil
		}
	}
	return "", nil
}

func isLeftover(name string) bool {
	return slices.Contains(litter, strings.ToLower(name)) || strings.HasPrefix(name, JournalFile) || strings.HasSuffix(name, ".tmp")
}

func savesIn(dir string, depth int) (saves []string) {
	entries, _ := os.ReadDir(dir) // what cannot be listed holds no save to offer
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		switch {
		case entry.Type().IsRegular():
		case isSave(path):
			saves = append(saves, path)
		case depth > 1 && entry.IsDir():
			saves = append(saves, savesIn(path, depth-1)...)
		}
	}
	return saves
}

func quoteFirst(paths []string, most int) string {
	list := `"` + strings.Join(paths[:min(len(paths), most)], `", "`) + `"`
	if len(paths) > most {
		list += " and " + strconv.Itoa(len(paths)-most) + " more"
	}
	return list
}
