// Package replay judges a server by traces. It starts a fresh server process
// for each, and plays the trace on it with package lockstep.
package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/report"
	"mc47/internal/trace"
)

// Options say how to start the servers.
type Options struct {
	// Command is a shell line in which {dir}, {port}, {rcon} and {password} are filled in.
	Command    string
	Jobs       int           // servers at a time
	Ports      string        // a range, such as DefaultPorts
	StartLimit time.Duration // for a server to accept RCON
}

// Runner starts servers, each on ports of its own.
type Runner struct {
	options Options
	ports   *portPool
}

// NewRunner checks the options.
func NewRunner(options Options) (*Runner, error) {
	ports, err := newPortPool(options.Ports)
	switch {
	case err != nil:
		return nil, err
	case strings.TrimSpace(options.Command) == "":
		return nil, errors.New("there is no server command")
	case options.Jobs < 1:
		return nil, fmt.Errorf("there must be at least 1 job, not %d", options.Jobs)
	case options.StartLimit <= 0:
		return nil, fmt.Errorf("no server can start within %v", options.StartLimit)
	}
	return &Runner{options: options, ports: ports}, nil
}

// Each does a job for every number below count, several at a time. The first error ends them all.
func (r *Runner) Each(ctx context.Context, count int, job func(ctx context.Context, i int) error) error {
	jobs, running := errgroup.WithContext(ctx)
	jobs.SetLimit(r.options.Jobs)
	for i := 0; i < count && running.Err() == nil; i++ {
		jobs.Go(func() error { return job(running, i) })
	}
	return cmp.Or(jobs.Wait(), ctx.Err())
}

// Run adds a result for each case. A server that does not start is an error,
// and ends the run. Every server has been ended when Run returns.
func Run(ctx context.Context, options Options, cases []Case, results *report.Report) error {
	r, err := NewRunner(options)
	if err != nil {
		return err
	}
	return r.Each(ctx, len(cases), func(ctx context.Context, i int) error { return r.play(ctx, cases[i], results) })
}

func (r *Runner) play(ctx context.Context, c Case, results *report.Report) error {
	ticks := comparedTicks(c.trace)
	if ticks == 0 {
		results.Add(report.Skip(c.Name, "the trace compares nothing"))
		return nil
	}
	var failure error
	fresh := r.Servers(r.options.Command, c.variables...)
	output, err := fresh(ctx, func(session *lockstep.Session) { failure = session.Replay(c.trace) })
	if err != nil {
		return fmt.Errorf("%s: %w", c.Name, err)
	}
	result := report.Check(c.Name, true, fmt.Sprintf("%d ticks as recorded", ticks), "no difference")
	if failure != nil {
		result = Failed(result, failure, output)
	}
	results.Add(result)
	return nil
}

func comparedTicks(t *trace.Trace) (ticks int) {
	for i := range t.Steps {
		if step := &t.Steps[i]; !step.Unchecked && len(t.Compare) > 0 {
			ticks += step.Times() * step.Ticks()
		}
	}
	return ticks
}

// Failed makes a result tell of the error that ended a session, given the server's last output.
func Failed(result report.Result, err error, output []string) report.Result {
	lines := strings.Split(err.Error(), "\n")
	result.Status, result.Observed, result.Detail = report.Failed, lines[0], lines[1:]

	var failure *lockstep.Failure
	if errors.As(err, &failure) && len(failure.Differences) > 0 {
		first := failure.Differences[0]
		result.Expected = fmt.Sprintf("%s to get %s in tick %d", first.Receiver, spell(first.Expected), failure.Tick)
		result.Observed, result.Detail = spell(first.Got), lines
		return result
	}
	// Where nothing differs, the server has usually crashed and said why.
	result.Detail = append(result.Detail, "the server's last output:")
	for _, line := range output {
		result.Detail = append(result.Detail, "  "+line)
	}
	return result
}

func spell(packets []trace.Packet) string {
	if len(packets) == 0 {
		return "nothing"
	}
	return strings.Trim(fmt.Sprint(packets), "[]")
}
