package api_test

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/expect"
)

func TestSettingsAreReadAsEditorsSaveThem(t *testing.T) {
	type options struct {
		Size, Kept int
		Title      string
	}
	const clean = "size: 2\ntitle: Café\n"
	s := apitest.Start(t).API()
	expect.NoError(t, os.MkdirAll(s.Folder(), 0o777))
	for name, text := range map[string]string{
		"clean":           clean,
		"Notepad":         "\ufeffsize: 2\r\ntitle: Café",
		"PowerShell":      must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"Latin-1":         "size: 2\ntitle: Caf\xe9\n",
		"from a web page": "size:\u00a02\ntitle:\u00a0Café\n",
		"with dashes":     "---\nsize: 2\n---\ntitle: Café\n---\n",
	} {
		expect.NoError(t, os.WriteFile(filepath.Join(s.Folder(), "config.yaml"), []byte(text), 0o666))
		got := options{Kept: 7}
		expect.NoError(t, s.Settings(&got))
		expect.Equal(t, name, got, options{Size: 2, Kept: 7, Title: "Café"})
	}
}

func TestAnItemThatIsReadAndPutBackLosesNothing(t *testing.T) {
	server := apitest.Start(t)
	server.Join("A")
	p := server.API().Player("A")
	server.Command(`give A written_book 1 0 {title:T,author:A,pages:["a \"b\""],ench:[{id:99s,lvl:1s}],display:{Name:Diary}}`)
	server.Ticks(2)
	book := p.Item(0)
	expect.Equal(t, "its name", book.Name, "Diary")
	expect.NoError(t, p.SetKit(api.Kit{Items: []api.Item{{}, book}}))
	expect.Equal(t, "put back", p.Item(1), book)
	book.Name = "Notes"
	expect.NoError(t, p.SetItem(1, book))
	expect.Contains(t, "renamed", server.Command(`testfor A {Inventory:[{tag:{author:A,display:{Name:Notes}}}]}`), "Found")
}
