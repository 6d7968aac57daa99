package server_test

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

func TestAnIconIsReadByItsContent(t *testing.T) {
	env := servertest.StartParallel(t)
	picture := image.NewGray(image.Rect(0, 0, 64, 64))
	var asJPEG, asGIF bytes.Buffer
	expect.NoError(t, jpeg.Encode(&asJPEG, picture, nil))
	expect.NoError(t, gif.Encode(&asGIF, picture, nil))
	for _, file := range []string{asJPEG.String(), asGIF.String()} {
		putServerFile(t, env, "server-icon.png", file)
		env.Restart()
		status, err := dial.Query(t.Context(), env.Addr())
		expect.NoError(t, err)
		encoded, _ := strings.CutPrefix(status.Favicon, "data:image/png;base64,")
		sent, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
		expect.NoError(t, err)
		expect.Equal(t, "the size", sent.Bounds(), picture.Bounds())
	}
}

func TestABackendOfAProxyDoesNotStartWithoutForwarding(t *testing.T) {
	env := servertest.StartParallel(t)
	putServerFile(t, env, "spigot.yml", "settings:\n  bungeecord: false\n")
	env.Restart()
	env.Stop()
	for text, cause := range map[string]string{
		"\uFEFFconfig-version: 8\r\nsettings:\r\n  debug: false\r\n  bungeecord: true\r\n": "set forwarding: legacy",
		"settings:\n\tbungeecord: true": "spigot.yml whether a proxy",
	} {
		putServerFile(t, env, "spigot.yml", text)
		s, err := server.Start(env.Config, zap.NewNop())
		if err == nil {
			t.Fatal("the server started", s.Close())
		}
		expect.Contains(t, "the error", err.Error(), cause)
	}
	forwarded := env.Config
	forwarded.Forwarding, forwarded.ForwardingTokens = config.LegacyForwarding, []string{"secret"}
	s, err := server.Start(forwarded, zap.NewNop())
	expect.NoError(t, err)
	expect.NoError(t, s.Close())
}
