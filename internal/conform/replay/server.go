package replay

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"mc47/internal/conform/lockstep"
	"mc47/internal/net/rcon"
)

const startPoll = 10 * time.Millisecond

// Servers gives fresh servers that a command starts, with variables added to their environment.
func (r *Runner) Servers(command string, variables ...string) lockstep.Fresh {
	return func(ctx context.Context, use func(*lockstep.Session)) (output []string, err error) {
		err = r.withServer(ctx, command, variables, func(session *lockstep.Session, server *process) {
			use(session)
			output = server.output.lines()
		})
		return output, cmp.Or(ctx.Err(), err) // if ctx has ended, the server was killed, which is not its fault
	}
}

// OwnCommand is the command that starts this program's server with the settings that traces assume.
// Each start has another seed: with the same one, it would repeat what is left to chance, as if that were a rule.
func OwnCommand() (string, error) {
	self, err := os.Executable()
	return quote(self) + " serve --dir . --listen 127.0.0.1:{port} --rcon 127.0.0.1:{rcon} --rcon-password {password}" +
		" --generator flat --view-distance 4 --seed {port}", err
}

// withServer runs use on a fresh, frozen server in a new folder, and leaves
// neither behind. An error means that use was not called.
func (r *Runner) withServer(ctx context.Context, command string, variables []string, use func(*lockstep.Session, *process)) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	dir, err := os.MkdirTemp("", "mc47-replay-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // a leftover changes no verdict

	var game, control int
	for _, port := range []*int{&game, &control} {
		*port, err = r.ports.take()
		if err != nil {
			return err
		}
		defer r.ports.giveBack(*port)
	}
	// A password of its own keeps the run from taking control of any other server.
	target := lockstep.Target{Addr: address(game), RconAddr: address(control), Password: rand.Text()}
	line := strings.NewReplacer(
		"{dir}", dir, "{port}", strconv.Itoa(game), "{rcon}", strconv.Itoa(control), "{password}", target.Password,
	).Replace(command)

	server, err := startProcess(ctx, line, dir, variables)
	if err != nil {
		return err
	}
	defer server.stop()
	if err := r.awaitControl(ctx, server, target); err != nil {
		return err
	}
	session, err := lockstep.Open(ctx, target)
	if err != nil {
		return err
	}
	defer func() { _ = session.Close() }()
	use(session, server)
	return nil
}

// awaitControl waits until the server lets an RCON client in.
func (r *Runner) awaitControl(ctx context.Context, server *process, target lockstep.Target) error {
	ctx, cancel := context.WithTimeout(ctx, r.options.StartLimit)
	defer cancel()
	for {
		client, err := rcon.Dial(ctx, target.RconAddr, target.Password)
		if err == nil {
			return client.Close()
		}
		if errors.Is(err, rcon.ErrPassword) {
			return errors.New("the server refused the RCON password: its command must pass on {password}")
		}
		select {
		case <-server.exited:
			return fmt.Errorf("the server ended (%v) before it accepted RCON%s", server.state(), lastWords(server))
		case <-ctx.Done():
			return fmt.Errorf("the server did not accept RCON on {rcon} within %v%s", r.options.StartLimit, lastWords(server))
		case <-time.After(startPoll):
		}
	}
}

func lastWords(server *process) string {
	lines := server.output.lines()
	if len(lines) == 0 {
		return ""
	}
	return "; its last output was: " + lines[len(lines)-1]
}
