package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/config"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/servertest"
	"mc47/internal/trace"
)

func TestARecordingKeepsAKickAndItsCause(t *testing.T) {
	for cause, frame := range map[string]string{
		`{"from":"A","id":"C04","hex":"0102"}`:  "\x04\x00\x04\x01\x02",
		`{"from":"A","id":"C7F","hex":""}`:      "\x02\x00\x7F",
		`{"from":"A","id":"C01","message":"§"}`: "\x05\x00\x01\x02§",
		`{"from":"A","frame":"020080"}`:         "\x02\x00\x80",
		`{"from":"A","frame":"ffffff"}`:         "\xFF\xFF\xFF\xFF",
		`{"from":"A","frame":"0580027a6970"}`:   "\x05\x80\x02zip",
	} {
		t.Run(cause, func(t *testing.T) {
			folder := t.TempDir()
			env := servertest.StartParallel(t, func(c *config.Config) { c.Record = filepath.Join(folder, "game.jsonl") })
			env.Command("tick unfreeze")
			c, err := watchtest.Join(t.Context(), t, env.Addr(), "A")
			expect.NoError(t, err)
			expect.NoError(t, c.SendRaw([]byte(frame)))
			reason := servertest.ReadKick(t, c)
			env.Command("tick freeze")
			env.Tick()
			env.Stop()

			recording, err := trace.ReadFile(os.DirFS(folder), "game.jsonl")
			expect.NoError(t, err)
			var kept bool
			for _, step := range recording.Steps {
				kept = kept || strings.Contains(step.String(), cause) && strings.Contains(step.String(), `{"id":"S40","reason":"`+reason)
			}
			if !kept {
				t.Fatalf("no tick has the cause and the kick %q:\n%v", reason, recording.Steps)
			}
			expect.NoError(t, servertest.FreshSession(t, recording.Settings).Replay(recording))
		})
	}
}
