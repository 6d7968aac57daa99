package save_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/save"
)

// folderWith makes empty files, and a folder for each path that ends in a slash.
func folderWith(t *testing.T, paths ...string) string {
	root := t.TempDir()
	for _, path := range paths {
		folder, file := filepath.Split(root + "/" + path)
		err := os.MkdirAll(folder, 0o755)
		if err == nil && file != "" {
			err = os.WriteFile(folder+file, nil, 0o644)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func TestWhichFoldersMayBeAWorld(t *testing.T) {
	root := folderWith(t,
		"mc/saves/Home/level.dat", "mc/saves/New World/level.dat_old", "mc/saves/Lost/region/r.0.0.mca", "mc/saves/a/level.dat",
		"mc/saves/Homer/", "mc/saves/notes.txt", "photos/2015/cat.png",
		"dropped/.DS_Store", "dropped/lost+found/#12", "dropped/Thumbs.db", "dropped/Desktop.ini",
		"killed/mc47.lock", "killed/session.lock", "killed/region/", "killed/level.dat.tmp", "killed/mc47.journal",
		"reset/world1/level.dat")
	for path, want := range map[string][]string{
		"mc/saves/Home": nil, "mc/saves/Lost": nil, "mc/saves/Homer": nil, "mc/saves/Arena": nil, "mc/saves/Game": nil,
		"mc/saves/b": nil, "mc/saves/Arena/": nil, "dropped": nil, "killed": nil, "reset/world": nil, "photo": nil,

		"mc/saves":                {"is no save", "Home", "New World", "Lost", "empty folder"},
		"mc":                      {"is no save", "Home"},
		"photos":                  {"not empty", `"2015"`, "empty folder"},
		"mc/saves/Home/level.dat": {"is a file"},
		"mc/svaes/Home":           {"no folder", "svaes", "an empty folder may always become one"},
		"mc/saves/Hmoe":           {"did you mean", "Home", "an empty folder may always become one"},
		"mc/saves/Home2/":         {"did you mean", "Home"},
		"mc/saves/new_wrld":       {"did you mean", "New World"},
	} {
		err := save.CheckFolder(root + "/" + path)
		if (err == nil) != (want == nil) {
			t.Errorf("%s: got %v, want %q", path, err, want)
			continue
		}
		for _, part := range want {
			if !strings.Contains(err.Error(), part) {
				t.Errorf("%s: %q does not say %q", path, err, part)
			}
		}
	}
}

func TestALinkToAMissingDiskMakesNoWorld(t *testing.T) {
	link := filepath.Join(t.TempDir(), "world")
	err := os.Symlink(filepath.Join(t.TempDir(), "unplugged"), link)
	if err != nil {
		t.Skip(err)
	}
	err = save.CheckFolder(link)
	if err == nil || !strings.Contains(err.Error(), "unplugged, which is missing") {
		t.Error(err)
	}
}
