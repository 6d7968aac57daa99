package server_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

func putServerFile(t *testing.T, env *servertest.Env, name, text string) {
	t.Helper()
	expect.NoError(t, os.WriteFile(filepath.Join(env.Config.Dir, name), []byte(text), 0o600))
}

func serverFile(t *testing.T, env *servertest.Env, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(env.Config.Dir, name))
	expect.NoError(t, err)
	return string(data)
}

func TestRefusalsComeInVanillasOrder(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.MaxPlayers = 1 })
	env.Command("ban Apple 100%% \"rude\"")
	env.Command("whitelist on")
	env.Command("ban-ip 127.0.0.1")
	refused := func(want string) {
		t.Helper()
		_, err := env.LogIn("Apple")
		expect.Equal(t, "the refusal", servertest.Refusal(err), want)
	}
	refused("You are banned from this server!\nReason: 100% \"rude\"")
	env.Command("pardon APPLE")
	refused("You are not white-listed on this server!")
	env.Command("whitelist add Apple")
	expect.Contains(t, "the file", serverFile(t, env, "whitelist.json"), "5862580e-aa1b-3ba2-82db-40e501c08259")
	refused("Your IP address is banned from this server!\nReason: Banned by an operator.")
	env.Command("pardon-ip 127.0.0.1")
	env.Command("op Owner")
	env.Connect("Owner") // an operator needs no place on the whitelist
	refused("The server is full!")
	expect.Equal(t, "server.properties", serverFile(t, env, "server.properties"), "white-list=true\n")
}

func TestKicksAndBans(t *testing.T) {
	env := servertest.StartParallel(t)
	owner := env.JoinOperator("Owner", servertest.Here)
	a, b, c := env.Connect("A"), env.Connect("B"), env.Connect("C")
	env.Command("kick a go away")
	owner.Send(&packet.Say{Message: "/ban B"})
	env.Ticks(2) // the reply waits for the file
	expect.Contains(t, "the reply", strings.Join(owner.Messages(), "\n"), "commands.ban.success(B)")
	expect.Contains(t, "the file", serverFile(t, env, "banned-players.json"), `"source": "Owner"`)
	env.ExpectReplies([2]string{"ban-ip C", "Banned IP address 127.0.0.1 belonging to Owner, C"})
	env.Tick()
	expect.Equal(t, "the reasons", []string{a.Kicked(), b.Kicked(), c.Kicked()},
		[]string{"go away", "You are banned from this server.", "You have been IP banned."})

	env.Restart()
	env.ExpectReplies([][2]string{
		{"banlist", "1 banned players:\nB"}, {"banlist ips", "127.0.0.1"}, {"deop owner", "De-opped"}, {"deop owner", "not an operator"},
		{"pardon A", "not banned"}, {"pardon-ip nonsense", "invalid IP"}, {"ban-ip Nobody", "invalid IP"}, {"kick Nobody", "Nobody"},
		{"op SeventeenLetters1", "cannot be a player's name"}, {"ban §cRed", "cannot be a player's name"}, {"ban", "Usage: /ban"},
		{"whitelist", "Usage: /whitelist"}, {"whitelist remove A", "not on the whitelist"}, {"op A B", "Usage: /op"},
	}...)
}

func TestABrokenListIsNeverOverwritten(t *testing.T) {
	env := servertest.StartParallel(t)
	putServerFile(t, env, "whitelist.json", `[{"name": "Typed"}]`)
	env.ExpectReplies([][2]string{{"whitelist add A", "Added A"}, {"whitelist reload", "Reloaded"}, {"whitelist list", "Typed, A"}}...)

	const broken = "[\n{\"name\": \"B\"},\n]"
	putServerFile(t, env, "whitelist.json", broken)
	env.ExpectReplies([][2]string{
		{"whitelist reload", "whitelist.json: line 3"}, {"whitelist add C", "could not be saved"}, {"whitelist list", "Typed, A, C"},
	}...)
	expect.Contains(t, "the error of the stop", fmt.Sprint(takeServer(env).Close()), "cannot save whitelist.json")
	s, err := server.Start(env.Config, zap.NewNop())
	if err == nil {
		t.Fatal("the server started", s.Close())
	}
	expect.Contains(t, "the error", err.Error(), "whitelist.json: line 3")
	expect.Equal(t, "the file", serverFile(t, env, "whitelist.json"), broken)
}

func TestServerIcon(t *testing.T) {
	env := servertest.StartParallel(t)
	shown := func(side int) string {
		picture := image.NewNRGBA(image.Rect(0, 0, side, side))
		picture.Set(1, 2, color.White)
		var file bytes.Buffer
		expect.NoError(t, png.Encode(&file, picture))
		putServerFile(t, env, "server-icon.png", file.String()+strings.Repeat("metadata", 10_000))
		env.Restart()
		status, err := dial.Query(t.Context(), env.Addr())
		expect.NoError(t, err)
		return status.Favicon
	}
	expect.Equal(t, "an icon of the wrong size", shown(128), "")
	expect.Equal(t, "warnings", env.Logs.FilterMessageSnippet("no icon").Len(), 1)

	encoded, _ := strings.CutPrefix(shown(64), "data:image/png;base64,")
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	expect.NoError(t, err)
	expect.Equal(t, "a pixel", color.GrayModel.Convert(picture.At(1, 2)), color.Color(color.Gray{Y: 255}))
}
