package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"mc47/internal/config"
)

const (
	loopback = "127.0.0.1"
	anyPort  = loopback + ":0"
)

// reservedFlags keep the server on this machine, out of real worlds, and in step with the bots.
var reservedFlags = []string{"dir", "world", "config", "listen", "view-distance", "online-mode", "session-server"}

// ownServer is `mc47 serve` in a folder that is removed afterwards.
type ownServer struct {
	*child
	dir     string
	metrics string // a URL, or "" without HTTP
}

func startServer(ctx context.Context, o Options, sessions *mockSessions) (*ownServer, error) {
	httpAddr, err := checkServeFlags(o.ServeFlags)
	if err == nil && httpAddr == "" && o.Scene == Churn {
		httpAddr, err = freeAddress()
	}
	if err != nil {
		return nil, err
	}
	s := &ownServer{}
	if httpAddr != "" {
		s.metrics = "http://" + httpAddr + "/metrics"
	}
	s.dir, err = os.MkdirTemp("", "mc47-bench-")
	if err != nil {
		return nil, err
	}
	args := []string{"serve", "--dir", s.dir, "--listen", anyPort, "--rcon", anyPort, "--http", httpAddr}
	if sessions != nil {
		args = append(args, "--online-mode", "--session-server", sessions.url)
	}
	if o.Scene == Practice {
		err = installPractice(s.dir)
	}
	if err == nil {
		s.child, err = startChild(ctx, o.Program, slices.Concat(args, sceneFlags(o), o.ServeFlags)...)
	}
	if err != nil {
		_ = os.RemoveAll(s.dir)
		return nil, err
	}
	return s, nil
}

// sceneFlags are the settings that a scene wants, unless the user says otherwise.
func sceneFlags(o Options) []string {
	flags := []string{"--view-distance", strconv.Itoa(o.View), "--max-players", strconv.Itoa(2 * MaxBots)}
	if o.Scene == Survival {
		return append(flags, "--generator", "default", "--seed", "47", "--difficulty", "normal")
	}
	flags = append(flags, "--difficulty", "peaceful", "--spawn-monsters=false", "--spawn-animals=false")
	if o.Scene == Flight {
		return append(flags, "--generator", "default", "--seed", "47", "--gamemode", "creative")
	}
	return append(flags, "--generator", "flat")
}

// checkServeFlags returns the HTTP address among the user's flags, if there is one.
func checkServeFlags(args []string) (httpAddr string, err error) {
	flags := pflag.NewFlagSet("serve", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	config.AddFlags(flags)
	if err := flags.Parse(args); errors.Is(err, pflag.ErrHelp) {
		return "", errors.New("the server's flags are listed by: mc47 serve --help")
	} else if err != nil {
		return "", fmt.Errorf("the server's flags: %w", err)
	}
	for _, name := range reservedFlags {
		if flags.Changed(name) {
			return "", fmt.Errorf("the server's flags: bench decides --%s itself; see --view, --online and --addr", name)
		}
	}
	httpAddr = flags.Lookup("http").Value.String()
	if httpAddr != "" && !strings.Contains(httpAddr, ":") {
		httpAddr = ":" + httpAddr // a bare port, which a URL would take for a host
	}
	return httpAddr, nil
}

func freeAddress() (string, error) {
	l, err := net.Listen("tcp", anyPort)
	if err != nil {
		return "", err
	}
	return l.Addr().String(), l.Close()
}

func (s *ownServer) stop() {
	s.child.stop()
	_ = os.RemoveAll(s.dir) // a leftover changes no figure
}
